"""Dig, the twist of Warmer."""
