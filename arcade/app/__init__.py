"""The order of screens, as straight-line code: a file for each way to play."""
