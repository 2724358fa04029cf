"""Warmer: limited guesses, and a thermometer."""
