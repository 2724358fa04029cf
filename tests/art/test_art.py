import pytest

from arcade.art.confetti import confetti
from arcade.art.lettering import LARGE, lettering
from arcade.frame import Span
from arcade.text import clip, width


def test_every_key_has_its_own_large_letter_that_fits_the_cap():
    keys = ["␣", *map(chr, range(33, 127))]
    drawings = {lettering(43, 2, key, LARGE) for key in keys}
    assert len(drawings) == 95
    assert all(29 < s.x < 58 - len(s.text) and s.y < 15 for each in drawings for s in each)


def test_confetti_falls_around_text_and_stops():
    text = [Span(10, y, "x" * 30) for y in range(1, 20)]
    pieces = [piece for step in range(120) for piece in confetti(step / 100, text)]
    assert pieces and not any(10 <= piece.x < 40 for piece in pieces)
    assert not confetti(1.2, [])


@pytest.mark.parametrize(
    ("text", "cells"), [("Zoë", 3), ("Zoe\u0308", 3), ("名前", 4), ("a\x1bb", 3)]
)
def test_text_is_measured_in_cells(text, cells):
    assert width(text) == cells


def test_clipping_never_halves_a_wide_character():
    assert clip("名前名前", 4) == "名…"
