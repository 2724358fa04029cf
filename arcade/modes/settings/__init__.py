"""The settings of a game or a mode, and the screen that changes them."""
