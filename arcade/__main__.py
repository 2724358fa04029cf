"""`python -m arcade`, and the `pocket-arcade` command."""

import gc
import sys


def main() -> int:
    """Returns the exit status."""
    gc.disable()  # imports make many objects and no garbage; `commands.py` turns it on again
    try:
        from arcade.cli.commands import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
