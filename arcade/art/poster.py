"""A title in lights, and under it a picture beside some words."""

from arcade.art.lettering import in_lights
from arcade.art.shapes import boxed
from arcade.layout import DETAIL, Part, column, either, flow, prose, roomy, scrolling, told


def poster(title: str, picture: Part, text: Part) -> Part:
    def with_text(part: Part) -> Part:
        return column(told(in_lights(title), title), flow(picture, part, gap=3))

    # In a very large window, bare words would look lost beside the picture.
    framed = with_text(boxed(text, ink="cyan", padding=(4, 2)))
    return either(with_text(text), roomy(framed, width=130, height=36), adds=DETAIL)


def paragraphs(text: str) -> Part:
    """In short lines, unless the window is short."""
    wide, narrow = (scrolling(prose(text, left=True, most=most)) for most in (100, 52))
    return either(wide, roomy(narrow, width=46, height=14), adds=DETAIL)
