"""Riddle: Cracker, with the checks already made."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from arcade.art import ui
from arcade.frame import moving_until
from arcade.games.cracker import Codes, Cracker, CrackerRound
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.review import extras, with_skill
from arcade.games.shared.suns import SLIDE_TIME, differing, in_words, marks, places, ups
from arcade.kit import Deal, Frame, draw, number, pick, setting
from arcade.layout.drawing import Drawing, Span, flush_right, moved
from arcade.scene import Self
from arcade.settings import Flags
from arcade.text import UsageError, listed

_FEWEST = 3  # clues
_MOST = 4  # more would not fit the smallest window
CLUE_NAMES = "ABCD"
_LEFT = 2  # cells beside the poles, for a clue's name
_RIGHT = 13  # and for its reply


def codes_left(clues: Iterable[int], secret: int, poles: int) -> int:
    codes = Codes.like(secret, poles)
    for clue in clues:
        codes = codes.after(clue, secret)
    return codes.size


def draw_clues(seed: str, secret: int, poles: int) -> tuple[int, ...]:
    """Draw checks until one code is left, drop those that are not needed, and count the rest."""
    giveaways = secret, secret ^ 2**poles - 1  # the code, and its opposite
    draws = (draw(seed, "clue", index, n=2**poles) for index in itertools.count())
    checks = (check for check in draws if check not in giveaways)
    while True:
        clues = []
        codes = Codes.like(secret, poles)
        while codes.size > 1:
            clues.append(next(checks))
            codes = codes.after(clues[-1], secret)
        for n in reversed(range(len(clues))):
            if codes_left(clues[:n] + clues[n + 1 :], secret, poles) == 1:
                del clues[n]
        if _FEWEST <= len(clues) <= _MOST:
            return tuple(clues)


class Reason(NamedTuple):
    """A step of reasoning about some of the suns."""

    because: str
    finding: str
    suns: int
    is_certain: bool  # it says where each of them is, and not only how many are up

    @property
    def words(self) -> str:
        return f"{self.because} {self.finding}."

    def is_broken_by(self, position: int, secret: int) -> bool:
        mine = position & self.suns
        real = secret & self.suns
        return mine != real if self.is_certain else mine.bit_count() != real.bit_count()


class Clue(NamedTuple):
    """A line of the puzzle. The player's own suns are drawn as one too."""

    name: str
    position: int
    reply: str
    is_marked: bool = False


@dataclass(frozen=True)
class RiddleRound(CrackerRound):
    clues: tuple[int, ...] = ()

    def broken_by(self, position: int) -> int | None:
        """The first clue that would have had another reply, were this the code."""
        for n, clue in enumerate(self.clues):
            if differing(clue, position) != differing(clue, self.secret):
                return n
        return None

    def reason(self, position: int) -> Reason:
        """The simplest step that these suns go against, or else the simplest of all."""
        steps = sorted(self._reasons(), key=lambda step: (not step.is_certain, len(step.words)))
        wrong = (step for step in steps if step.is_broken_by(position, self.secret))
        return next(wrong, steps[0])

    def _reasons(self) -> Iterator[Reason]:
        named = list(zip(CLUE_NAMES, self.clues, strict=False))
        for (one, first), (other, second) in itertools.combinations(named, 2):
            suns = first ^ second
            gap = self.right(first) - self.right(second)
            if suns.bit_count() == abs(gap):
                start = f"{one} and {other} differ only in {self._numbers(suns)}"
                because = f"{start}, and {one if gap > 0 else other} has {abs(gap)} more right, so"
                yield Reason(because, self._states(suns), suns, is_certain=True)
        raised = self.secret.bit_count()
        for name, clue in named:
            # The Ups and the reply together tell how many of a clue's raised suns are really up.
            because = f"With {raised} up, {name} has {self.right(clue)} right only if"
            for suns in clue, clue ^ 2**self.poles - 1:
                up = (suns & self.secret).bit_count()
                is_certain = up in (0, suns.bit_count())
                some = f"{up} of {self._numbers(suns)} {'is' if up == 1 else 'are'} up"
                yield Reason(because, self._states(suns) if is_certain else some, suns, is_certain)

    def _numbers(self, suns: int) -> str:
        numbers = [str(n) for n, is_in in enumerate(ups(suns, self.poles), 1) if is_in]
        return f"{'sun' if len(numbers) == 1 else 'suns'} {listed(numbers)}"

    def _states(self, suns: int) -> str:
        groups = (suns & self.secret, "up"), (suns & ~self.secret, "down")
        return " and ".join(
            f"{self._numbers(group)} {'is' if group.bit_count() == 1 else 'are'} {word}"
            for group, word in groups
            if group
        )

    def view(self, now: float) -> Frame:
        poles = self.poles
        broken = self.broken_by(self.position) if self.answered else None
        lines = tuple(
            Clue(CLUE_NAMES[n], clue, self._reply(clue), is_marked=n == broken)
            for n, clue in enumerate(self.clues)
        )
        suns = ui.around(self._board(now, is_labelled=False), ui.Margins(left=_LEFT, right=_RIGHT))
        own = [Clue("×", check, f"{self.right(check)} right") for check in self.moves[-4:-1]]
        own += [Clue("×", check, self._reply(check)) for check in self.moves[-1:]]
        # The latest check always shows, and earlier ones if there is room.
        lists = [(*lines, *own[-1:])] + [(*lines, *own)] * 2
        close, longer, spaced = (
            ui.canvas(_draw_lines, each, poles, width=(36, ui.ANY), height=rows * len(each))
            for each, rows in zip(lists, (1, 1, 2), strict=True)
        )
        brief = (Clue(">", self.position, "your suns"), *lists[0])
        small = ui.canvas(_draw_small, brief, poles, width=(36, 44), height=len(brief) + 1)
        listing = ui.either(ui.either(close, longer, priority=ui.CLUES), spaced, priority=ui.TRIM)
        puzzle = ui.either(small, ui.tight_column(suns, listing), priority=ui.DETAIL)

        mood, speech = self._reaction_to(broken)
        wanted = f"Ups: {self.secret.bit_count()}"
        count = self._ups()
        bunny = ui.speaking(ui.the_bunny(mood), speech, needed=True, room=17)
        one_row = ui.inked_words((wanted, "bold"), (f"  {speech}", "plain"))
        said = ui.left_column(ui.words(speech, room=17, left=True), count, gap=(0, 1))
        below = ui.either(
            one_row if self.answered else count,
            ui.at_least(ui.tight_row(ui.the_bunny(mood).alone, said, gap=3), width=60),
            priority=ui.DETAIL,
        )
        side = ui.tight_column(bunny, count)
        beside = ui.at_least(ui.row(ui.at_least(puzzle, width=6 * poles + 14), side), width=70)
        body = ui.either(ui.column(puzzle, below), beside, priority=ui.DETAIL)
        step = self.reason(self.position) if self.shows_hint else None
        if step:
            short = ui.prose(f" Hint: {step.finding}.", lead=ui.unbroken(wanted), least=36)
            whole = ui.column(body, ui.prose(step.words, lead="Hint:", least=36))
            body = ui.either(ui.column(small, short), whole, priority=ui.CLUES)
        told = [
            wanted,
            *self._clues_in_words(),
            *self._in_words(),
            speech if self.answered else "",
            f"Suns: {in_words(self.position, poles)}",
            f"Hint: {step.words}" if step else "",
        ]
        return Frame(ui.described(body, *told), until=moving_until(self.slid_at + SLIDE_TIME, now))

    def _clues_in_words(self) -> list[str]:
        return [
            f"Clue {CLUE_NAMES[n]}, {in_words(clue, self.poles)}: {self._reply(clue)}"
            for n, clue in enumerate(self.clues)
        ]

    def _reaction_to(self, broken: int | None) -> tuple[ui.Mood, str]:
        if not self.answered:
            return "watching", "Only one fits"
        if broken is None:
            return "worried", f"Mine has {self.secret.bit_count()} up"
        return "worried", f"It breaks {CLUE_NAMES[broken]}"

    def _fault_in(self, check: int) -> str:
        broken = self.broken_by(check)
        return "wrong Ups" if broken is None else f"broke {CLUE_NAMES[broken]}"

    def finale(self, now: float) -> Frame:
        review = self.review()
        assert review
        named = zip(CLUE_NAMES, self.clues, strict=False)
        given = [Clue(name, clue, f"{self.right(clue)} right") for name, clue in named]
        # Only one code fits, so every other check has the same fine.
        bill = self.bill
        fine = f" -{bill.fines[0]}" if bill else ""
        slips = [Clue("×", check, self._fault_in(check) + fine) for check in self.moves[:-1]]
        lines = (*given, *slips, Clue(">", self.secret, "the code", is_marked=True))

        def listing(widths: tuple[int, int], rows: int) -> ui.Part:
            height = 1 + rows * len(lines)
            drawn = ui.canvas(_draw_small, lines, self.poles, width=widths, height=height)
            said = [f"Check {n} {slip.reply}" for n, slip in enumerate(slips, 1)]
            checks = ui.described(drawn, *self._clues_in_words(), *said)
            return ui.left_column(checks, *extras(bill, widths))

        clues = ui.either(listing((36, 44), 1), listing((60, 60), 2), priority=ui.LUXURY)
        step = self.reason(self.moves[0]).words
        way_in = ui.prose(step, lead="Start:", left=True, least=36, most=50)
        story = ui.left_column(
            with_skill(self, self._solution(), review.skill),
            ui.scrolling(ui.left_column(way_in, clues, gap=(0, 1))),
            gap=(0, 1),
        )
        heading = ui.in_lights(self.news or self.victory, "magenta")
        speech = "Well thought!" if len(self.moves) == 1 else "Got there!"
        bunny = ui.speaking(ui.the_bunny("pleased"), speech, room=17)
        body = ui.wide_if_short(ui.row(ui.column(heading, story), bunny), ui.row(heading, story))
        return Frame(body)


def _draw_lines(width: int, height: int, lines: tuple[Clue, ...], poles: int) -> Drawing:
    xs = places(width - _LEFT - _RIGHT, poles, is_labelled=False)
    spans = list[Span]()
    for n, (name, position, reply, is_marked) in enumerate(lines):
        y = n * max(1, height // len(lines))
        spans.append(Span(0, y, name, "reverse" if is_marked else "magenta"))
        for x, mark in zip(xs, marks(position, poles), strict=True):
            spans.append(Span(_LEFT + x, y, mark, "bold"))
        spans.append(flush_right(width, y, reply, "reverse" if is_marked else "plain"))
    return spans


def _draw_small(width: int, height: int, lines: tuple[Clue, ...], poles: int) -> Drawing:
    """With no room for poles, the suns are one more line, under their numbers."""
    xs = places(width - _LEFT - _RIGHT, poles, is_labelled=False)
    numbers = [Span(_LEFT + x, 0, str(n), "magenta", str(n)) for n, x in enumerate(xs, 1)]
    return [*numbers, *moved(_draw_lines(width, height - 1, lines=lines, poles=poles), 0, 1)]


@dataclass(frozen=True)
class Riddle(Cracker):
    """Its clues are drawn from the seed, so a saved round needs only its checks."""

    blurb = "Only one code fits the clues"
    twist_of = "cracker"
    for_programs = None
    idea = (
        "Each clue says how many of its suns match the code, up or down.\n\n"
        "Exactly one code fits them all."
    )
    rules = (
        "Some checks are already made. Each says how many of its suns match the code, up or "
        "down. You are also told how many are up.\n\n"
        "Exactly one code fits them all. Work it out, slide the suns, and check with Enter. "
        "Par is 1."
    )
    par = 1

    poles: int = setting(6, "Poles", "how many suns the code has", number(5, 8), words="{} poles")

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        if flags.get("poles", cls.poles) < 5:
            raise UsageError("--poles: Riddle needs 5 to 8, since fewer leave nothing to work out")
        return super().from_flags(flags)

    def with_secret(self, text: str) -> tuple[Self, int]:
        game, secret = super().with_secret(text)
        if game.poles < 5:
            raise UsageError("a code in Riddle has 5 to 8 words")
        return game, secret

    def picture(self) -> ui.Part:
        return ui.speaking(ui.the_bunny("watching"), "No guessing!", room=17)

    def _secret(self, seed: str) -> int:
        codes = [code for code in range(2**self.poles) if code.bit_count() == self.poles // 2]
        return pick(seed, "secret", index=0, choices=codes)

    def deal(self, deal: Deal) -> FullRound:
        secret = deal.secret or self._secret(deal.seed)
        clues = draw_clues(deal.seed, secret, self.poles)
        return RiddleRound(secret, known=(Codes(self.poles, (secret,)),), clues=clues)
