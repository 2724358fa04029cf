"""A title in lights, and under it a picture beside some words."""

from arcade.art.boxes import boxed
from arcade.art.creatures import sized
from arcade.art.lettering import in_lights
from arcade.art.sprites import sprite
from arcade.layout.parts import Part, at_least, column, either, row, row_or_column, scrolling
from arcade.layout.shapes import DETAIL, TRIM
from arcade.layout.words import prose


def poster(title: str, picture: Part, text: Part) -> Part:
    def with_text(part: Part) -> Part:
        return column(in_lights(title), row_or_column(picture, part, gap=3))

    # In a very large window, bare words would look lost beside the picture.
    framed = with_text(boxed(text, ink="cyan", padding=(4, 2)))
    return either(with_text(text), at_least(framed, width=130, height=36), priority=DETAIL)


def paragraphs(text: str) -> Part:
    """In short lines, unless the window is short."""
    wide, narrow = (scrolling(prose(text, most=most)) for most in (100, 52))
    return either(wide, at_least(narrow, width=46, height=14), priority=DETAIL)


def trophies(title: str) -> Part:
    """A title in lights, between two trophies."""
    lights = in_lights(title, "magenta")
    small, large = sized(sprite, "things", "trophy", width=11, height=5)
    rows = (
        at_least(row(small, lights, small), width=70),
        at_least(row(large, lights, large), width=110),
    )
    return either(lights, *rows, priority=TRIM)
