"""Scenes and the events that move them.

A scene is an immutable value. It never reads a clock, sleeps, prints or saves: `now` is
handed to it, in seconds since the scene began.
"""

import unicodedata
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from arcade.frame import NEVER, Frame

# `-> Self` says that a method returns its own class. Python 3.10 has no such name, so there it is
# only for the type checker.
if TYPE_CHECKING:
    from typing_extensions import Self as Self
else:
    Self = "Self"

# An event is the character typed, or one of the longer names below.
Event = str

ENTER, ESC, TAB = "Enter", "Esc", "Tab"
UP, DOWN, LEFT, RIGHT, HOME, END = "Up", "Down", "Left", "Right", "Home", "End"
BACKSPACE, DELETE = "Backspace", "Delete"
ERASE_WORD, ERASE_TO_START, ERASE_TO_END = "Erase word", "Erase to start", "Erase to end"
OTHER = "Other"  # any other key, or one with Ctrl or Alt

WHEEL_UP, WHEEL_DOWN = "Wheel up", "Wheel down"
NOISE = "Noise"  # input that is no key: a paste, a stray click, an unknown sequence
TICK = "Tick"  # the scene's deadline has come
AWAY = "Away"  # the player put the game out of sight: Ctrl-Z, a tiny window
UNFOCUSED = "Unfocused"  # another window has the keyboard
STALLED = "Stalled"  # the program stood still, through no fault of the player's
COPIED, NOT_COPIED = "Copied", "Not copied"  # how an offer to the clipboard ended

INTERRUPTIONS = (AWAY, UNFOCUSED, STALLED)
SCROLL_STEPS = {UP: -1, WHEEL_UP: -1, DOWN: 1, WHEEL_DOWN: 1}
LIST_STEPS = {**SCROLL_STEPS, "k": -1, "j": 1}
ARROW_FOR = {"h": LEFT, "j": DOWN, "k": UP, "l": RIGHT}  # a screen reader may keep the arrows

_PICKED = "Picked "
# What the keys 1 to 9 type without Shift on French, Belgian, Czech and Slovak keyboards.
_NUMBER_ROWS = ("&é\"'(-è_ç", "&é\"'(§è", "+ěščřžýáí", "+ľščťžýáí")
_UNSHIFTED = {key: n for row in _NUMBER_ROWS for n, key in enumerate(row, 1)}


class Paste(str):
    """Equal to NOISE, so that it is never a key. Only a text field looks at its `text`."""

    text: str

    def __new__(cls, text: str) -> Self:
        paste = super().__new__(cls, NOISE)
        paste.text = text
        return paste


class RightClick(str):
    """Equal to NOISE too. Only a pencil looks at what a plain click there would have been."""

    on: Event = ""


class Click(str):
    """Equal to "Click". It says which cell of a grid was clicked, counting from 0."""

    row: int
    column: int

    def __new__(cls, row: int, column: int) -> Self:
        click = super().__new__(cls, "Click")
        click.row = row
        click.column = column
        return click

    def __getnewargs__(self) -> tuple[Any, ...]:  # so that a round which keeps one can be copied
        return self.row, self.column

    @property
    def in_words(self) -> str:
        return f"Click {self.row},{self.column}"


def click_event(number: int) -> Event:
    """A click on something that no key stands for, such as a number on the number line."""
    return f"{_PICKED}{number}"


def clicked_number(event: Event) -> int | None:
    return int(event.removeprefix(_PICKED)) if event.startswith(_PICKED) else None


def is_character(event: Event) -> bool:
    return len(event) == 1


def is_key(event: Event) -> bool:
    return event not in (NOISE, TICK, WHEEL_UP, WHEEL_DOWN, *INTERRUPTIONS)


def is_non_latin(event: Event) -> bool:
    """Whether this is a letter from a keyboard layout that cannot type a to z."""
    if not is_character(event) or event.isascii():
        return False
    is_letter = unicodedata.category(event) in ("Ll", "Lu", "Lo", "Mn", "Mc")
    return is_letter and not unicodedata.name(event, "").startswith(("LATIN", "COMBINING"))


def number_key(event: Event) -> int | None:
    """Which number key this is, however the player's keyboard types it."""
    return unicodedata.decimal(event, _UNSHIFTED.get(event)) if is_character(event) else None


class Scene(ABC):
    @abstractmethod
    def update(self, event: Event, now: float) -> Self: ...

    @abstractmethod
    def view(self, now: float) -> Frame: ...

    @property
    @abstractmethod
    def done(self) -> bool:
        """True once the loop should hand this scene back."""

    @property
    def deadline(self) -> float:
        """When the scene wants a TICK."""
        return NEVER

    @property
    def esc_quits(self) -> bool:
        """Whether Esc ends something for good, such as a match or the program.

        An arrow key begins with the same byte as Esc, so we then wait longer to tell them apart.
        """
        return False

    def may_repeat(self, key: Event) -> bool:
        """Whether holding this key counts again and again, as in a text field."""
        return False

    @property
    def takes_typing(self) -> bool:
        """Whether many keys at once may be real, as in a text field. Elsewhere they are a paste."""
        return self.may_repeat("a")

    @property
    def likely_keys(self) -> tuple[Event, ...]:
        """What these would show is worked out while we wait, and so is drawn sooner."""
        return ()

    @property
    def needs_latin(self) -> bool:
        """Whether a letter of another alphabet can only mean that the wrong layout is on."""
        return False
