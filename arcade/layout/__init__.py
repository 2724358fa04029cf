"""A view says what is on the screen, and the layout says where.

    column(row(optional(surfer, CREATURE), display), words("Too low"), number_line)

Each part knows the least and the most room that it can use. A screen starts in its plainest form,
and takes each richer one that the window has room for.
"""

from arcade.layout.parts import NOTHING, canvas, column, described, row, row_or_column
from arcade.layout.words import prose, words

# The parts that the kit is made from. `art/ui.py` has them all.
__all__ = ["NOTHING", "canvas", "column", "described", "prose", "row", "row_or_column", "words"]
