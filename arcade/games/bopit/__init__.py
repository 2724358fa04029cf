"""Bop-it: press the key before time runs out."""
