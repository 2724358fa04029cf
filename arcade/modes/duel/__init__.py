"""The duel: Bop-it for two at once."""
