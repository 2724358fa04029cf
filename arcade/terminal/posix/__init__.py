"""A terminal on Linux and macOS."""
