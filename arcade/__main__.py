"""`python -m arcade`, and the `pocket-arcade` command."""

import gc
import sys


def main() -> int:
    gc.disable()  # importing makes many objects and no garbage; `app` turns it back on
    try:
        from arcade import cli

        return cli.run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
