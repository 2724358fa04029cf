"""Tricks, the twist of Bop-it."""
