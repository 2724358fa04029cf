"""The Scores screen, and the history behind each of its lines."""
