"""Riddle, the twist of Cracker."""
