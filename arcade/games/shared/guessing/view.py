"""The parts of the screen that both guessers have: the display, the facts and the result."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.art.lettering import MEDIUM, SMALL, SQUAT, can_letter, headline, lettering, measure
from arcade.art.shapes import box, caption
from arcade.art.sprites import sprite
from arcade.frame import Drawing, Frame, Ink, Span, centred, in_line
from arcade.games.shared.guessing.numberline import answer_line
from arcade.games.shared.guessing.rules import Entry, Hunt, P
from arcade.text import clip, counted

CREATURE_MIDDLE = 14
DISPLAY_X = 28
_FACTS_X, _FACTS_END = 4, 78


@lru_cache(maxsize=4)
def display(entry: Entry, top: int, last: int | None, columns: int) -> Drawing:
    """What is being typed, or else the last guess, as large as will fit."""
    middle = DISPLAY_X + columns // 2
    shown = entry.field.text.strip() or ("?" if last is None or entry.complaint else str(last))
    ink: Ink = "plain" if entry.field.text.strip() else "magenta"
    figures: Drawing = [centred(middle, 6, shown, "bold")]
    if can_letter(shown):
        for size, y in ((SMALL, 5), (MEDIUM, 3)):
            if measure(shown, size) <= columns - 4:
                figures = lettering(middle, y, shown, size, ink)
    return [
        *box(DISPLAY_X, 1, columns, 11),
        *caption(middle, 1, f"1 to {top}", "bold"),
        *figures,
        *caption(
            middle, 11, clip(f"Your guess: {entry.field.before}_{entry.field.after}", columns - 6)
        ),
    ]


def reply(entry: Entry, columns: int, direction: int, lines: Sequence[str]) -> Drawing:
    """Under the display: the complaint, or else the latest hint. `direction` is where to go."""
    middle = DISPLAY_X + columns // 2
    if entry.complaint:
        return [
            centred(middle, 13, entry.complaint, "bold"),
            centred(middle, 14, "That one was free."),
        ]
    if not direction:
        return [centred(middle, 14 + row, line, "bold") for row, line in enumerate(lines)]
    arrow = sprite("things", "arrow.up" if direction > 0 else "arrow.down", middle - 12, 13)
    words = ["Too low" if direction > 0 else "Too high", *lines]
    return [*arrow, *(Span(middle - 1, 14 + row, line, "bold") for row, line in enumerate(words))]


def facts(entries: Sequence[str]) -> Drawing:
    """As many of the latest entries as fit on two rows."""
    if not entries:
        return []
    pitch = max(map(len, entries)) + 1
    pitch += pitch != 9  # a second space, unless sixteen seven-digit facts need the room
    per_row = (_FACTS_END - _FACTS_X + 1) // pitch
    shown = entries[-2 * per_row :]
    rows = [shown[:per_row], shown[per_row:]]
    return [
        Span(_FACTS_X, 21 + n, "".join(entry.ljust(pitch) for entry in row).rstrip())
        for n, row in enumerate(rows)
    ]


def finale(ended: Hunt[P], creature: Drawing) -> Frame:
    x, columns = 29, 49
    count = len(ended.guesses)
    large, phrase, detail = "All out", "Out of guesses", f"The number was {ended.secret}"
    if ended.won:
        large = phrase = "You win"
        detail = f"{ended.secret}, in {counted(count, 'guess', 'guesses')}"
    body = [
        *creature,
        *headline(x + columns // 2, 1, large, size=SQUAT),
        *in_line(x, 5, (phrase, "bold"), (f"  {detail}", "plain")),
        *answer_line(ended.top, ended.guesses, ended.secret),
    ]
    return Frame(body, status=f"Guesses: {count}")
