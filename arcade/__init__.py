"""Pocket Arcade. Only the names in `__all__` are offered to other programs."""

__all__ = ["__version__"]
__version__ = "2.0.0"
