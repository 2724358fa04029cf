"""The ways to play. A flow is a function that shows a mode's screens in order."""
