"""Drawing the poles, and the suns that slide on them."""

from functools import lru_cache
from typing import Literal, NamedTuple

from arcade.art.sprites import sprite
from arcade.frame import NEVER, Button, Drawing, Span, centred, progress, stacked
from arcade.games.shared.poles.rules import ups

SLIDE_TIME = 0.15
_SUN_SIZES = {"large": (13, 4), "medium": (7, 4), "small": (5, 3)}


class Slide(NamedTuple):
    """The latest move. The next one cuts it short."""

    pole: int = -1
    at: float = -NEVER


class Board(NamedTuple):
    xs: tuple[int, ...]  # where each pole stands
    top: int  # the first row of a sun that is up
    ground: int  # the row of the grass
    size: Literal["large", "medium", "small"]

    def suns(self, position: int, slide: Slide, now: float) -> Drawing:
        done = progress(now, slide.at, SLIDE_TIME)
        # Easing out from a head start, so that even the first frame shows the move.
        eased = 1 - 0.85 * (1 - done) ** 2
        lowest = self.ground - 1 - _SUN_SIZES[self.size][1]
        spans: list[Span] = []
        for pole, up in enumerate(ups(position, len(self.xs))):
            start, end = (lowest, self.top) if up else (self.top, lowest)
            y = round(start + (end - start) * eased) if pole == slide.pole else end
            spans += _pole(self, self.xs[pole], y, up, y == end)
        return spans

    def numbers(self) -> Drawing:
        return [centred(x, self.ground + 1, f"[{n}]", "bold") for n, x in enumerate(self.xs, 1)]

    def words(self, position: int) -> Drawing:
        """The answer, a word under each pole."""
        words = ["Up" if up else "Down" for up in ups(position, len(self.xs))]
        return [
            centred(x, self.ground + 1, word, "bold")
            for x, word in zip(self.xs, words, strict=True)
        ]

    def buttons(self) -> list[Button]:
        columns, rows = _SUN_SIZES[self.size][0], self.ground + 3 - self.top
        return [
            Button(x - columns // 2, self.top - 1, columns, rows, str(n))
            for n, x in enumerate(self.xs, 1)
        ]

    def grass(self, columns: int) -> Span:
        return Span(1, self.ground, "▀" * columns, "green")


@lru_cache(maxsize=128)
def _pole(board: Board, x: int, y: int, awake: bool, resting: bool) -> Drawing:
    columns, rows = _SUN_SIZES[board.size]
    spans = [
        *stacked(x, board.top, ["╥"] + ["║"] * (board.ground - board.top - 2)),
        Span(x - 1, board.ground - 1, "═╩═"),
    ]
    reach = 5 if board.size == "large" else columns // 2
    if resting and awake:
        spans += [
            Span(x - reach, y - 1, "|".center(2 * reach - 1).join("\\/"), "yellow"),
            Span(x - reach, y + rows, "/", "yellow"),
            Span(x + reach, y + rows, "\\", "yellow"),
        ]
    elif resting and board.size == "large":
        spans += [Span(x + 6, y - 1, "Z"), Span(x + 5, y, "z")]
    name = f"sun.{board.size}.{'awake' if awake else 'asleep'}"
    return [*spans, *sprite("things", name, x - columns // 2, y)]
