"""Which games a program can play. The command line needs only this of the package."""

from arcade.settings import Flags

# By name, with the flags that a program gets if none are given.
FOR_PROGRAMS: dict[str, Flags] = {
    "hilo": {"max": 100},
    "warmer": {"level": "medium"},
    "cracker": {},
}
