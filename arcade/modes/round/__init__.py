"""One round of any game: its start screen, play, pause, saving and result."""
