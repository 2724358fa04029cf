"""`python -m arcade`, and the `pocket-arcade` command."""

import gc
import sys


def main() -> int:
    """Returns the exit status."""
    # Python looks for garbage after every 700 new objects, which is hundreds of times in a launch.
    gc.set_threshold(20_000)
    try:
        from arcade.cli.commands import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
