"""The command line: read it, and then print something or open the arcade."""
