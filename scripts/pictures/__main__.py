"""Remake what is generated under docs/: all of it, or the parts that are named."""

import sys

from scripts.pictures import browser, film, manual, stills

_PARTS = {
    "manual": manual.write,
    "stills": stills.take,
    "film": film.shoot,
    "browser": browser.take,
}

names = sys.argv[1:] or list(_PARTS)
if not set(names) <= set(_PARTS):
    sys.exit(f"usage: scripts/screenshots [{'] ['.join(_PARTS)}]")
for name in names:
    _PARTS[name]()
