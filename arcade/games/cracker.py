"""Cracker: Secret Code by deduction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, NamedTuple

from arcade.art import ui
from arcade.chance import draw_secret
from arcade.frame import NEVER, moving_until, progress
from arcade.games.shared import suns
from arcade.games.shared.coach import Notation
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.puzzle import Puzzle, hint
from arcade.games.shared.review import coaching
from arcade.games.shared.scripted import Script
from arcade.games.shared.secret import SecretGame
from arcade.kit import Deal, Frame, control, number, setting
from arcade.layout.drawing import Drawing, Ink, Span, centred, flush_right
from arcade.scene import ENTER, Event, Self
from arcade.settings import Flags
from arcade.text import UsageError

PARS = {3: 3, 4: 4, 5: 4, 6: 5, 7: 6, 8: 6}  # by poles


class Codes(NamedTuple):
    """The secrets still possible."""

    poles: int
    codes: tuple[int, ...]

    @classmethod
    def like(cls, secret: int, poles: int) -> "Codes":
        """Every code with as many suns up, which is what the player is told."""
        return cls(poles, tuple(c for c in range(2**poles) if c.bit_count() == secret.bit_count()))

    @property
    def size(self) -> int:
        return len(self.codes)

    def after(self, move: int, secret: int) -> "Codes":
        wrong = suns.differing(move, secret)
        alike = tuple(code for code in self.codes if suns.differing(move, code) == wrong)
        return Codes(self.poles, alike if wrong else ())

    def moves(self) -> range:
        return range(2**self.poles)

    def split(self, move: int) -> list[int]:
        by_suns_wrong = [0] * (self.poles + 1)
        for code in self.codes:
            by_suns_wrong[suns.differing(move, code)] += 1
        return by_suns_wrong[1:]


@dataclass(frozen=True)
class CrackerRound(Puzzle[Codes]):
    position: int = 0  # where the suns stand
    sliding: int = -1  # the pole of the latest sun to move
    slid_at: float = -NEVER
    answered: bool = False  # they have not moved since they were checked
    repeated: bool = False  # and that check had been made before

    @property
    def poles(self) -> int:
        return self.known[0].poles

    def write_move(self, move: int) -> str:
        return suns.code_name(move, self.poles)

    @property
    def notation(self) -> Notation:
        write, speak = (partial(way, poles=self.poles) for way in (suns.marks, suns.in_words))
        return Notation(write, speak, answer=("code", "codes"), secret="code")

    def right(self, check: int) -> int:
        return self.poles - suns.differing(check, self.secret)

    def read_move(self, move: Any) -> int | None:
        return suns.position_of(move, self.poles)

    def after(self, moves: Sequence[Any]) -> Self:
        checked = super().after(moves)
        if checked is self:
            return self
        return replace(checked, position=checked.moves[-1], answered=True, repeated=False)

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event == ENTER:
            return self._checked()
        pole = suns.pole_for(event, self.poles)
        if pole is None:
            return self
        position = suns.slid(self.position, pole, self.poles)
        return replace(self, position=position, sliding=pole, slid_at=now, answered=False)

    def _checked(self) -> Self:
        if self.position in self.moves and not self.takes_repeats:
            return replace(self, answered=True, repeated=True)  # which is free
        return self.apply(self.write_move(self.position))

    def is_play_key(self, event: Event) -> bool:
        return event == ENTER or suns.pole_for(event, self.poles) is not None

    @property
    def script(self) -> Script:
        given = {"poles": self.poles, "ups": self.secret.bit_count()}
        example = ("UDDUUD" * 2)[: self.poles]
        return Script(given, f'check("{example}")', (), "cracker", next_up="dig dig.py")

    @property
    def secrets(self) -> int:
        return int(2**self.poles - 2)

    def read_call(self, arguments: Sequence[Any]) -> int:
        code = arguments[0] if len(arguments) == 1 else None
        if isinstance(code, dict) and code["kind"] in ("list", "tuple"):
            raise UsageError('A code is one string. "".join(letters) makes one from a list.')
        try:
            position, count = suns.read_position(code if isinstance(code, str) else "")
        except UsageError:
            example = self.script.example
            raise UsageError(f"A code is a string of U and D, as in {example}.") from None
        if count != self.poles:
            raise UsageError(f"That has {count} letters, and the code has {self.poles}.")
        return position

    def call_for(self, move: int) -> list[object]:
        return ["".join("U" if up else "D" for up in suns.ups(move, self.poles))]

    def reply_to(self, move: int, earlier: int) -> int:
        return self.right(move)

    def with_move_ready(self, move: int) -> Self:
        return replace(self, position=move, answered=self.last_move == move)

    def view(self, now: float) -> Frame:
        mood, speech = self._reaction()
        board = self._board(now, is_labelled=True)
        # The checks are the clues, so in a small window the suns shrink to make room for them.
        few = map(self._listed, range(1, min(8, max(1, len(self.moves))) + 1))
        checks = ui.either(ui.NOTHING, *few, priority=ui.CLUES, at_once=True)
        eight = self._listed(8)
        speaking = ui.speaking(ui.the_bunny(mood), speech, needed=True, room=17)
        bunny = ui.described(speaking, *self._in_words())
        button = ui.undescribed(ui.clickable(ui.boxed(ui.words("Check", "bold")), ENTER))
        beside = ui.row_or_column(bunny, ui.tight_column(self._ups(), ui.optional(button, ui.BOX)))
        tall = ui.tight_column(board, ui.either(eight, self._listed(16), priority=ui.LUXURY))
        widest = 76 if self.poles > 6 else 110
        body = ui.either(
            ui.row_or_column(ui.tight_column(board, checks), ui.row_or_column(bunny, self._ups())),
            ui.at_least(ui.row(board, eight, beside), width=76),
            ui.at_least(ui.row_or_column(tall, beside), height=17),
            ui.at_least(ui.row(ui.at_least(tall, width=53), beside), width=widest, height=17),
            priority=ui.DETAIL,
            at_once=True,
        )
        body = ui.column(body, hint(self)) if self.shows_hint else body
        return Frame(body, until=moving_until(self.slid_at + suns.SLIDE_TIME, now))

    def _board(self, now: float, is_labelled: bool) -> ui.Part:
        slid = progress(now, self.slid_at, suns.SLIDE_TIME)
        state = suns.Board(self.poles, self.position, self.sliding, slid, is_labelled=is_labelled)
        return suns.board(state)

    def _ups(self) -> ui.Part:
        wanted = f"Ups: {self.secret.bit_count()}"
        now_up = f" (now {self.position.bit_count()})"
        return ui.described(ui.inked_words((wanted, "bold"), (now_up, "plain")), wanted)

    def _solution(self) -> ui.Part:
        """The screen already shows the code, as the last check."""
        said = f"{self.victory}. It was {suns.in_words(self.secret, self.poles)}"
        return ui.described(ui.words(self.victory, "bold"), said)

    def _listed(self, rows: int) -> ui.Part:
        replies = tuple([(check, self.right(check)) for check in self.moves])
        widths = max(22, 4 * self.poles + 1), ui.ANY
        checks = self.poles, replies, self.position
        return ui.canvas(_draw_checks, *checks, width=widths, height=rows)

    def _reply(self, check: int) -> str:
        return f"{self.right(check)} of {self.poles} right"

    def _in_words(self) -> list[str]:
        said = [
            f"Check {n}, {suns.in_words(check, self.poles)}: {self._reply(check)}"
            for n, check in enumerate(self.moves, 1)
        ]
        if self.answered and self.repeated:
            said.append(f"Again, for free: {self._reply(self.position)}")
        return said

    def _reaction(self) -> tuple[ui.Mood, str]:
        if not self.answered:
            return "watching", "Which are up?" if self.moves else f"Par is {PARS[self.poles]}"
        if self.repeated:
            return "waiting", f"{self._reply(self.position)}\nRepeats are free"
        is_close = self.right(self.position) >= self.poles - 2
        return "pleased" if is_close else "waiting", self._reply(self.position)

    def finale(self, now: float) -> Frame:
        board = ui.undescribed(suns.board(suns.Board(self.poles, self.secret, shows_answer=True)))
        answer = ui.optional(ui.around(board, ui.Margins(bottom=1)), ui.LETTERING)
        heading = ui.column(ui.in_lights(self.news or self.victory, "magenta"), answer)
        story = coaching(self, heading=heading, outcome=self._solution())
        return Frame(ui.row(story, ui.speaking(ui.the_bunny("pleased"), "Cracked it!", room=17)))


def _draw_checks(
    width: int, height: int, poles: int, replies: tuple[tuple[int, int], ...], position: int
) -> Drawing:
    """Each check lies under the poles, so that columns can be compared by eye."""
    if not replies:
        return [centred(width // 2, height // 2, "Checks are listed here")]
    step = 2 if height >= 15 else 1
    xs = suns.places(width, poles, is_labelled=True)
    label = "{} right" if width - xs[-1] > 8 else "{}"
    spans = []
    for n, (check, right) in enumerate(replies[-((height + step - 1) // step) :]):
        ink: Ink = "bold" if check == position else "plain"
        placed = zip(xs, suns.marks(check, poles), strict=True)
        spans += [Span(x, n * step, mark, ink) for x, mark in placed]
        spans.append(flush_right(width, n * step, label.format(right), "magenta"))
    return spans


@dataclass(frozen=True)
class Cracker(SecretGame):
    """Its par depends on the number of poles."""

    name = "cracker"
    blurb = "More suns, and no luck needed"
    controls = control("Numbers slide suns"), control("check", ENTER)
    units = ("check", "checks")
    for_programs: ClassVar[Flags | None] = {}
    secret_example = "DownUpDown or dud"
    idea = (
        "Find which suns are up.\n\n"
        "Check any pattern. The bunny counts those that match, up or down."
    )

    poles: int = setting(
        6, "Poles", "how many suns the code has", number(min(PARS), max(PARS)), words="{} poles"
    )

    def with_secret(self, text: str) -> tuple[Self, int]:
        secret, poles = suns.read_position(text)
        if poles not in PARS or secret in (0, 2**poles - 1):
            raise UsageError("a code has 3 to 8 words, with at least one Up and one Down")
        return replace(self, poles=poles), secret

    @property
    def rules(self) -> str:
        return (
            f"Find which of the {self.poles} suns are up in the bunny's code. "
            "You are told how many.\n\n"
            "Sliding is free. Enter checks, and the bunny counts the suns "
            "that match, up or down:\n\n"
            "  If the code is  Up Down Down Up\n"
            "  and you check   Up Up   Down Up\n"
            "  then three match.\n\n"
            f"The coach never needs more than {self.par} checks, so that is par."
        )

    @property
    def par(self) -> int:
        return PARS[self.poles]

    def difficulty(self, seed: str) -> int:
        """The number of Ups, which sets how many codes there are to choose from."""
        return self._secret(seed).bit_count()

    def _secret(self, seed: str) -> int:
        return draw_secret(seed, 2**self.poles - 2)  # never all up or all down

    def deal(self, deal: Deal) -> FullRound:
        secret = deal.secret or self._secret(deal.seed)
        return CrackerRound(secret, known=(Codes.like(secret, self.poles),))
