"""A title in lights, and under it a picture beside some words."""

from arcade import layout
from arcade.art.boxes import boxed
from arcade.art.creatures import sized
from arcade.art.lettering import in_lights
from arcade.art.sprites import sprite


def poster(title: str, picture: layout.Part, text: layout.Part) -> layout.Part:
    def with_text(part: layout.Part) -> layout.Part:
        return layout.column(in_lights(title), layout.row_or_column(picture, part, gap=3))

    # In a very large window, bare words would look lost beside the picture.
    framed = with_text(boxed(text, ink="cyan", padding=(4, 2)))
    return layout.either(
        with_text(text), layout.at_least(framed, width=130, height=36), priority=layout.DETAIL
    )


def paragraphs(text: str) -> layout.Part:
    """In short lines, unless the window is short."""
    wide, narrow = (layout.scrolling(layout.prose(text, most=most)) for most in (100, 52))
    return layout.either(wide, layout.at_least(narrow, width=46, height=14), priority=layout.DETAIL)


def trophies(title: str) -> layout.Part:
    """A title in lights, between two trophies."""
    lights = in_lights(title, "magenta")
    small, large = sized(sprite, "things", "trophy", width=11, height=5)
    rows = (
        layout.at_least(layout.row(small, lights, small), width=70),
        layout.at_least(layout.row(large, lights, large), width=110),
    )
    return layout.either(lights, *rows, priority=layout.TRIM)
