"""Message, the twist of ASCII Bop-it."""
