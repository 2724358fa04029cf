"""What the daily and the tour play, and what each of their rounds earns."""
