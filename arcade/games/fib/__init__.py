"""Fib, the twist of Hi-Lo."""
