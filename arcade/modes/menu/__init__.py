"""The menu, and the player's name."""
