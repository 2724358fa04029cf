"""A view says what is on the screen, and the layout says where.

    column(row(optional(surfer, CREATURE), display), words("Too low"), number_line)

Each part knows the least and the most room that it can use. A screen starts in its plainest form,
and takes each richer one that the window has room for.
"""

from arcade.layout.parts import (
    NOTHING,
    Part,
    around,
    at_least,
    blank,
    by_hand,
    canvas,
    clickable,
    column,
    described,
    either,
    in_focus,
    left_column,
    optional,
    reflowing,
    row,
    row_or_column,
    scroller,
    scrolling,
    tight_column,
    tight_row,
    undescribed,
    wide_if_short,
)
from arcade.layout.priorities import (
    BOX,
    CHART,
    CLUES,
    CREATURE,
    DETAIL,
    LARGER_ART,
    LETTERING,
    LUXURY,
    ORNAMENT,
    SPEAKER,
    TRIM,
    Priority,
)
from arcade.layout.shapes import ANY, Margins
from arcade.layout.table import Column, Row, table
from arcade.layout.words import CHOSEN, inked_words, prose, text_field, unbroken, with_caret, words
