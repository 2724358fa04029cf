"""`python -m arcade`, and the `pocket-arcade` command."""

import sys

from arcade.cli import main

if __name__ == "__main__":
    sys.exit(main())
