import pytest

from arcade.art.lettering import SIZES, lettering
from arcade.art.sprites import doubled
from arcade.layout.drawing import Span
from arcade.text import clip, shorten, width


@pytest.mark.parametrize("size", SIZES)
def test_every_key_has_its_own_large_letter_that_fits_the_room_of_a_w(size):
    drawings = {lettering(50, 0, key, size=size) for key in ["␣", *map(chr, range(33, 127))]}
    [(left, right)] = {(s.x, s.x + len(s.text)) for s in lettering(50, 0, "W", size=size)}
    assert len(drawings) == 95
    assert all(
        left <= s.x <= right - len(s.text) and s.y < size.rows(tail=True)
        for each in drawings
        for s in each
    )


def test_a_sprite_doubles_by_rule():
    assert [span.text for span in doubled([Span(0, 0, "▀╭╯═a")])] == ["██╭─╯ ══a ", "  │       "]


@pytest.mark.parametrize(
    ("text", "cells"), [("Zoë", 3), ("Zoe\u0308", 3), ("名前", 4), ("a\x1bb", 3)]
)
def test_text_is_measured_in_cells(text, cells):
    assert width(text) == cells


def test_clipping_never_halves_a_wide_character():
    assert clip("名前名前", 4) == "名…"


def test_shortening_never_cuts_a_word():
    assert shorten("from 1 s, down to 0.5 s", 12) == "from 1 s…"
