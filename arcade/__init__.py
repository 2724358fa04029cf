"""Pocket Arcade. Only the names in `__all__` are offered to other programs."""

__all__ = ["__version__"]
__version__ = "3.0.0"
