"""Cracker: Secret Code by deduction."""
