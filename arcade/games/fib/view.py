"""How a round of Fib looks: an arrow for each reply, and no conclusion drawn from them."""

from typing import NamedTuple

from arcade.art.creatures import speaking, the_surfer
from arcade.art.surfer import Pose
from arcade.drawing import Drawing, Ink, Inked, Span, centred, flush_right, in_line, moved
from arcade.frame import Frame, moving_until, progress
from arcade.games.fib.rules import LIES, TOP, FibRound
from arcade.games.shared.guessing.numberline import Zoom
from arcade.games.shared.guessing.view import display, finale, reply
from arcade.games.shared.hints import hint
from arcade.layout import (
    ANY,
    CLUES,
    DETAIL,
    NOTHING,
    Part,
    at_least,
    canvas,
    clickable,
    column,
    described,
    either,
    row_or_column,
    undescribed,
)
from arcade.scene import Event, click_event
from arcade.text import shorten

_MARGIN = 9  # cells for a reply's number and its guess
_GROWING_TIME = 0.2
_LINES = ("Trust me, dude", "Honest!", "Cross my board", "Would I fib?", "No fooling")


class Arrows(NamedTuple):
    replies: tuple[tuple[int, bool], ...]
    grown: float = 1  # how much of the latest arrow shows, from 0 to 1
    possible: frozenset[int] = frozenset()  # only a hint shows these
    unmasked: tuple[int, int] | None = None  # only a result shows which reply lied, and the number


def _column(number: int, width: int) -> int:
    return _MARGIN + (number - 1) * (width - _MARGIN - 1) // (TOP - 1)


def _in_view(count: int, room: int) -> list[int]:
    """The first five always stay, since any of them may be the lie. Then come the latest."""
    return [*range(LIES), *range(LIES, count)[LIES - room :]] if room > LIES else [*range(LIES)]


def _number(n: int) -> str:
    return f"{n + 1:>2}?" if n < LIES else f"{n + 1:>2} "


def _label(n: int, guess: int, higher: bool) -> list[Inked]:
    return [
        (_number(n), "magenta"),
        (f" {'>' if higher else '<'}{guess}", "bold"),
    ]


def _draw_arrows(width: int, height: int, arrows: Arrows) -> Drawing:
    replies, spans = arrows.replies, list[Span]()
    step = 2 if height >= 19 else 1
    rows = (height - 1) // step
    for row, n in enumerate(_in_view(max(len(replies), rows), rows)):
        y = row * step
        spans.append(Span(_MARGIN, y, "·" * (width - _MARGIN)))
        if n >= len(replies):
            spans.append(Span(0, y, _number(n), "magenta"))
            continue
        guess, higher = replies[n]
        is_the_lie = arrows.unmasked is not None and n == arrows.unmasked[0]
        x = _column(guess, width)
        reach = width - 1 - x if higher else x - _MARGIN
        shaft = "═" * round(max(0, reach - 1) * (arrows.grown if n == len(replies) - 1 else 1))
        ink: Ink = "red" if is_the_lie else "green"
        arrow = (
            Span(x, y, f"╞{shaft}►", ink) if higher else flush_right(x + 1, y, f"◄{shaft}╡", ink)
        )
        spans += [
            arrow if reach else Span(x, y, "►" if higher else "◄", ink),
            *in_line(0, y, *_label(n, guess, higher)),
        ]
        if is_the_lie:
            spans.append(Span(0, y, "fib", "reverse"))
    return [*spans, *moved(_scale(width, arrows), 0, height - 1)]


def _scale(width: int, arrows: Arrows) -> Drawing:
    spans = [Span(_MARGIN, 0, "─" * (width - _MARGIN))]
    if arrows.possible:
        size = 1 + (width - _MARGIN) // TOP  # in a wide window, a number is wider than a cell
        blocks = [Span(_column(n, width), 0, "█" * size, "magenta") for n in arrows.possible]
        return [Span(0, 0, "possible", "magenta"), *spans, *blocks]
    every = 10 if width >= 70 else 25
    labels = [centred(_column(n, width), 0, str(n), "magenta") for n in range(every, TOP, every)]
    labels += [Span(_MARGIN, 0, "1", "magenta"), flush_right(width, 0, str(TOP), "magenta")]
    if arrows.unmasked:
        flag = f" {arrows.unmasked[1]} "
        x = min(width - len(flag), _column(arrows.unmasked[1], width) - 1)
        labels = [each for each in labels if not x - len(each.text) <= each.x <= x + len(flag)]
        labels.append(Span(x, 0, flag, "reverse"))
    return spans + labels


def _draw_list(width: int, height: int, replies: tuple[tuple[int, bool], ...]) -> Drawing:
    """For a window with no room for arrows."""
    per_row, spans = max(LIES, width // 8), list[Span]()
    for place, n in enumerate(_in_view(len(replies), per_row * height)):
        y, x = divmod(place, per_row)
        fact = f"{'>' if replies[n][1] else '<'}{replies[n][0]}" if n < len(replies) else ""
        spans += in_line(x * (width // per_row), y, (f"{n + 1}:", "magenta"), (fact, "bold"))
    return spans


def _guess_at(x: int, y: int, width: int) -> Event:
    number = 1 + round((x - _MARGIN) * (TOP - 1) / (width - _MARGIN - 1))
    return click_event(number) if x >= _MARGIN else ""


def _arrows(arrows: Arrows, rows: int) -> Part:
    return canvas(_draw_arrows, arrows, width=(36, ANY), height=rows + 1)


class FibView(FibRound):
    def view(self, now: float) -> Frame:
        replies, way = self.replies, ""
        if replies:
            way = "up" if replies[-1][1] else "down"
        grown = progress(now, self.guessed_at, _GROWING_TIME)
        arrows = Arrows(replies, grown, self.known[-1].numbers if self.shows_hint else frozenset())
        listed = canvas(_draw_list, replies, width=(36, ANY), height=2)
        drawn = [
            clickable(_arrows(arrows, rows), _guess_at)
            for rows in (max(LIES, min(9, len(replies))), 9, 18)
        ]
        record = either(
            either(listed, drawn[0], priority=CLUES),
            drawn[1],
            at_least(drawn[2], width=130),
            priority=DETAIL,
        )
        said = [
            f"Reply {n}: {'higher' if up else 'lower'} than {guess}"
            for n, (guess, up) in enumerate(replies, 1)
        ]
        pose, speech = self._reaction(way)
        board = row_or_column(display(self), reply(self, par=9, way=way))
        top = row_or_column(speaking(the_surfer(pose), speech, room=18), board, gap=1)
        return Frame(
            column(top, described(record, *said), self._hint()),
            status=f"Guesses: {len(self.moves)}",
            until=moving_until(self.guessed_at + _GROWING_TIME, now),
        )

    def _hint(self) -> Part:
        if not self.shows_hint:
            return NOTHING
        numbers = self.known[-1].numbers
        starts = sorted(n for n in numbers if n - 1 not in numbers)
        ends = sorted(n for n in numbers if n + 1 not in numbers)
        left = Zoom(tuple(zip(starts, ends, strict=True)), (1, TOP)).in_figures
        return hint(self, f"narrows it most. {shorten(left, 44)}.")

    def _reaction(self, way: str) -> tuple[Pose, str]:
        if self.typing.complaint:
            return "sorry", "Wipeout. No harm!"
        if not way:
            return "waiting", "Got a number, dude"
        # What he says must not depend on whether he is lying.
        speech = _LINES[len(self.moves) - 1] if len(self.moves) <= LIES else "All true from here"
        return "higher" if way == "up" else "lower", speech

    def finale(self, now: float) -> Frame:
        was_told = self.lie < len(self.replies)
        news = f"Reply {self.lie + 1} was the fib" if was_told else "You won before he could fib"
        surfer = speaking(
            the_surfer("sorry" if was_told else "pleased"),
            "Busted, dude" if was_told else "Too quick, dude",
        )
        arrows = Arrows(self.replies, unmasked=(self.lie, self.secret))
        return finale(self, surfer, news=news, answer=undescribed(_arrows(arrows, LIES)))
