"""ASCII Bop-it: press the key for an ASCII code."""
