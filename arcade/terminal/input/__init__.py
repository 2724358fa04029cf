"""From what the keyboard and mouse send to presses: tokens, then strokes, then presses."""
