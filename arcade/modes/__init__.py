"""The ways to play. Each is a coroutine that awaits its screens in order."""
