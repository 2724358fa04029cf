"""A view says what is on the screen, and the layout says where.

    column(row(optional(surfer, CREATURE), display), words("Too low"), number_line)

Each part knows the least and the most room that it can use. A screen starts in its plainest form,
and takes each richer one that the window has room for.
"""

from arcade.layout.parts import (
    CREATURE,
    DETAIL,
    LETTERING,
    NOTHING,
    ORNAMENT,
    Part,
    around,
    art,
    blank,
    by_hand,
    canvas,
    clickable,
    column,
    either,
    flow,
    in_focus,
    line,
    optional,
    reflowing,
    roomy,
    row,
    scrolling,
    stack,
    told,
    unless_in_a_panel,
    whole_if_possible,
)
from arcade.layout.reuse import reused
from arcade.layout.shapes import ANY
from arcade.layout.table import Column, Row, table
from arcade.layout.words import field, prose, runs, typed, unbroken, words

__all__ = [
    "ANY",
    "CREATURE",
    "DETAIL",
    "LETTERING",
    "NOTHING",
    "ORNAMENT",
    "Column",
    "Part",
    "Row",
    "around",
    "art",
    "blank",
    "by_hand",
    "canvas",
    "clickable",
    "column",
    "either",
    "field",
    "flow",
    "in_focus",
    "line",
    "optional",
    "prose",
    "reflowing",
    "reused",
    "roomy",
    "row",
    "runs",
    "scrolling",
    "stack",
    "table",
    "told",
    "typed",
    "unbroken",
    "unless_in_a_panel",
    "whole_if_possible",
    "words",
]
