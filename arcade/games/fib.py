"""Fib: Hi-Lo, with one reply that is a lie.

To the coach, an answer is a case: a number together with which reply lies.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from arcade.art import ui
from arcade.chance import draw_secret
from arcade.frame import moving_until, progress
from arcade.games.shared.coach import Notation
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.guessing import Guesser, GuessingRound, answer_line, display, finale, reply
from arcade.games.shared.numberline import Zoom
from arcade.games.shared.puzzle import hint
from arcade.games.shared.scripted import HIGH, LOW, WIN, Script
from arcade.kit import Deal, Frame, draw
from arcade.layout.drawing import Drawing, Ink, Span, centred, flush_right, in_line, moved
from arcade.scene import Event, Self, click_event
from arcade.text import read_number, shorten

TOP = 100
LIES = 5
SEED_FOR_EACH_LIE = "fib2", "fib6", "fib4", "fib9", "fib1"  # so that `check` can try all five
_ALL = 2**TOP - 1  # a bit for each number, with 1 the lowest
_EVERY_CASE = 2 ** (TOP * LIES) - 1
_IN_EACH_LIE = _EVERY_CASE // _ALL  # multiplying by this copies some numbers into all five
_MARGIN = 9  # cells for a reply's number and its guess
_GROWING_TIME = 0.2
_LINES = ("Trust me, dude", "Honest!", "Cross my board", "Would I fib?", "No fooling")


class Cases(NamedTuple):
    """The cases still possible. Each is a bit: TOP of them for the first reply lying, and so on."""

    bits: int = _EVERY_CASE
    replies: int = 0  # so far, of those that may be the lie

    @property
    def size(self) -> int:
        return self.bits.bit_count()

    @property
    def numbers(self) -> frozenset[int]:
        return frozenset(n % TOP + 1 for n in range(TOP * LIES) if self.bits >> n & 1)

    def _by_reply(self, guess: int) -> tuple[int, int]:
        """The cases in which he says to go higher, and those in which he says to go lower."""
        above = _ALL >> guess << guess
        below = 2 ** (guess - 1) - 1
        # Where this very reply is the lie, the numbers above and below change places.
        swap = (above | below) << TOP * self.replies if self.replies < LIES else 0
        return self.bits & (above * _IN_EACH_LIE ^ swap), self.bits & (below * _IN_EACH_LIE ^ swap)

    def after(self, move: int, secret: int) -> "Cases":
        left = next((cases for cases in self._by_reply(move) if cases >> secret & 1), 0)
        return Cases(left, min(LIES, self.replies + 1))

    def moves(self) -> range:
        return range(1, TOP + 1)

    def split(self, move: int) -> list[int]:
        return [cases.bit_count() for cases in self._by_reply(move)]


@dataclass(frozen=True)
class FibRound(GuessingRound[Cases]):
    lie: int = 0  # how many replies come before it

    top = secrets = TOP
    notation = Notation(
        answer=("possibility", "possibilities"), note="500 = 100 numbers x 5 turns to fib"
    )

    @property
    def truth(self) -> int:
        return self.lie * TOP + self.secret - 1

    @property
    def replies(self) -> tuple[tuple[int, bool], ...]:
        """Each guess that missed, and whether he said to go higher."""
        missed = self.moves[:-1] if self.won else self.moves
        return tuple([(guess, self.says_higher(guess, n)) for n, guess in enumerate(missed)])

    def says_higher(self, guess: int, earlier: int) -> bool:
        return (guess < self.secret) != (earlier == self.lie)

    @property
    def script(self) -> Script:
        return self._script("fib")

    def reply_to(self, move: int, earlier: int) -> str:
        if move == self.secret:
            return WIN
        return LOW if self.says_higher(move, earlier) else HIGH

    @property
    def about_secret(self) -> str:
        return f"The secret was {self.secret}, and reply {self.lie + 1} was to be the lie."

    def view(self, now: float) -> Frame:
        replies = self.replies
        way = ""
        if replies:
            way = "up" if replies[-1][1] else "down"
        grown = progress(now, self.guessed_at, _GROWING_TIME)
        arrows = Arrows(replies, grown, self.known[-1].numbers if self.shows_hint else frozenset())
        listed = ui.canvas(_draw_list, replies, width=(36, ui.ANY), height=2)
        few, usual, tall = (
            ui.clickable(_arrows(arrows, rows), _guess_at)
            for rows in (max(LIES, min(9, len(replies))), 9, 18)
        )
        small = ui.either(listed, few, priority=ui.CLUES)
        record = ui.either(small, usual, ui.at_least(tall, width=130), priority=ui.DETAIL)
        said = [
            f"Reply {n}: {'higher' if up else 'lower'} than {guess}"
            for n, (guess, up) in enumerate(replies, 1)
        ]
        pose, speech = self._reaction(way)
        board = ui.row_or_column(display(self), reply(self, par=9, way=way))
        top = ui.row_or_column(ui.speaking(ui.the_surfer(pose), speech, room=18), board, gap=1)
        body = ui.column(top, ui.described(record, *said), self._hint())
        return Frame(body, until=moving_until(self.guessed_at + _GROWING_TIME, now))

    def _hint(self) -> ui.Part:
        if not self.shows_hint:
            return ui.NOTHING
        numbers = self.known[-1].numbers
        starts = sorted(n for n in numbers if n - 1 not in numbers)
        ends = sorted(n for n in numbers if n + 1 not in numbers)
        left = Zoom(tuple(zip(starts, ends, strict=True)), (1, TOP)).in_figures
        return hint(self, f"narrows it most. {shorten(left, 44)}.")

    def _reaction(self, way: str) -> tuple[ui.Pose, str]:
        if self.typing.complaint:
            return "sorry", "Wipeout. No harm!"
        if not way:
            return "waiting", "Got a number, dude"
        # What he says must not depend on whether he is lying.
        speech = _LINES[len(self.moves) - 1] if len(self.moves) <= LIES else "All true from here"
        return "higher" if way == "up" else "lower", speech

    def finale(self, now: float) -> Frame:
        if self.lie < len(self.replies):
            news = f"Reply {self.lie + 1} was the fib"
            surfer = ui.speaking(ui.the_surfer("sorry"), "Busted!")
        else:
            news = "He never fibbed"
            surfer = ui.speaking(ui.the_surfer("pleased"), "Too quick, dude")
        arrows = Arrows(self.replies, unmasked=(self.lie, self.secret))
        answer = ui.either(answer_line(self), _arrows(arrows, LIES), priority=ui.LUXURY)
        return finale(self, surfer, news=news, answer=ui.undescribed(answer))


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


def _fact(guess: int, higher: bool) -> str:
    return f"{'>' if higher else '<'}{guess}"


def _draw_arrows(width: int, height: int, arrows: Arrows) -> Drawing:
    replies = arrows.replies
    spans = list[Span]()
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
        if not reach:
            spans.append(Span(x, y, "►" if higher else "◄", ink))
        elif higher:
            spans.append(Span(x, y, f"╞{shaft}►", ink))
        else:
            spans.append(flush_right(x + 1, y, f"◄{shaft}╡", ink))
        spans += in_line(0, y, (_number(n), "magenta"), (f" {_fact(guess, higher)}", "bold"))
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
    per_row = max(LIES, width // 8)
    spans = list[Span]()
    for place, n in enumerate(_in_view(len(replies), per_row * height)):
        y, x = divmod(place, per_row)
        fact = _fact(*replies[n]) if n < len(replies) else ""
        spans += in_line(x * (width // per_row), y, (f"{n + 1}:", "magenta"), (fact, "bold"))
    return spans


def _guess_at(x: int, y: int, width: int) -> Event:
    number = 1 + round((x - _MARGIN) * (TOP - 1) / (width - _MARGIN - 1))
    return click_event(number) if x >= _MARGIN else ""


def _arrows(arrows: Arrows, rows: int) -> ui.Part:
    return ui.canvas(_draw_arrows, arrows, width=(36, ui.ANY), height=rows + 1)


class Fib(Guesser):
    blurb = "The surfer lies, just once"
    twist_of = "hilo"
    for_programs: ClassVar = {}
    refuses: ClassVar = {
        "max": "Fib is always 1 to 100",
        "blind": "a twist keeps every reply on the screen",
    }
    idea = (
        "Guess the surfer's number, 1–100. He says higher or lower.\n\n"
        "But exactly one of his first five replies is a lie."
    )
    rules = (
        "The surfer picks a number, 1–100, and tells you to go higher or lower.\n\n"
        "But exactly one of his first five replies is a lie.\n\n"
        "A right guess always wins, and you may guess a number again. Par is 9.\n\n"
        "A possibility is a number, together with which reply is the lie."
    )
    par = 9

    def with_secret(self, text: str) -> tuple[Self, int]:
        return self, read_number(text, 1, TOP)

    def picture(self) -> ui.Part:
        return ui.speaking(ui.the_surfer("pleased"), "Would I lie, dude?")

    def deal(self, deal: Deal) -> FullRound:
        secret = deal.secret or draw_secret(deal.seed, TOP)
        lie = draw(deal.seed, "lie", index=0, n=LIES)
        return FibRound(secret, known=(Cases(),), takes_repeats=True, lie=lie)
