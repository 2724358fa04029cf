"""`python -m arcade`, and the `pocket-arcade` command."""

import contextlib
import gc
import os
import sys


def main() -> int:
    """Returns the exit status."""
    # Imports make no garbage, and looking for some takes a fifth of the launch. `commands.py`
    # turns this on again.
    gc.disable()
    try:
        from arcade.cli.commands import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    # `python -m` looks in the working folder first, where a student may have a random.py.
    with contextlib.suppress(OSError):  # that folder may have been deleted
        if sys.path[0] == os.getcwd() and not sys.flags.isolated:
            del sys.path[0]
    sys.exit(main())
