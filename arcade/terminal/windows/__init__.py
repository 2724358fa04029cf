"""A console on Windows."""
