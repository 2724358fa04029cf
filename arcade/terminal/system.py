"""The Console for the system that we are running on."""

import sys

if sys.platform == "win32":
    from arcade.terminal.windows.console import WindowsConsole as SystemConsole
else:
    from arcade.terminal.posix.console import PosixConsole as SystemConsole

__all__ = ["SystemConsole"]
