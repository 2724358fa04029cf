"""Players' names."""

import unicodedata

from arcade.text import UsageError, composed, is_showable, quoted, width

DEFAULT_NAME = "Player"
NAME_CELLS = 20
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def fits(name: str) -> bool:
    # Accents take no cells, so the characters need a bound of their own.
    return len(name) <= 8 * NAME_CELLS and width(name) <= NAME_CELLS


def read_name(text: str) -> str:
    name = composed(text)
    if not all(map(is_showable, name)):
        raise UsageError("a name cannot hold control characters")
    if not any(unicodedata.category(c)[0] not in "CMZ" and c not in _BLANK_LETTERS for c in name):
        raise UsageError("a name needs something visible in it")
    if not fits(name):
        raise UsageError(f"{quoted(name)} is too long; a name has room for {NAME_CELLS} cells")
    return name


def read_players(text: str) -> tuple[str, ...]:
    names = tuple(read_name(name) for name in text.split(","))
    if not 2 <= len(names) <= 8:
        raise UsageError("a match takes 2 to 8 names, with commas between them")
    for name in names:
        if names.count(name) > 1:
            raise UsageError(f"{quoted(name)} is named twice")
    return names
