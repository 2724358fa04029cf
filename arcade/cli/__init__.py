"""The command line: read it, and then print something or open the arcade."""

import sys

from arcade.cli import startup


def main() -> int:
    """Returns the exit status."""
    try:
        return startup.load("arcade.cli.commands").run(sys.argv[1:])  # type: ignore[no-any-return]
    except KeyboardInterrupt:
        return 130
