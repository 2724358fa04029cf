"""Saved rounds: the file, the bests that come from it, and the reports."""
