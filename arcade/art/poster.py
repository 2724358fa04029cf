"""A title in lights, a picture under it on the left, and words on the right."""

from arcade.art.cabinet import MIDDLE
from arcade.art.lettering import headline
from arcade.frame import Drawing, stacked
from arcade.text import wrap

TEXT_X, TEXT_WIDTH = 30, 47
TOP, ROWS = 7, 13


def poster(title: str, picture: Drawing, words: str) -> Drawing:
    """The picture belongs in columns 2 to 28, rows 6 to 19."""
    lines = wrap(words, TEXT_WIDTH)
    top = TOP + max(0, ROWS - len(lines)) // 2
    return [*headline(MIDDLE, 1, title), *picture, *stacked(TEXT_X, top, lines)]
