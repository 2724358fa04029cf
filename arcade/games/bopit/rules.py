"""The rules of both Bop-its, as a state machine: countdown, prompt after prompt, and an end."""

from functools import lru_cache
from typing import NamedTuple

from arcade.chance import pick
from arcade.frame import NEVER
from arcade.scene import Event, is_character, number_key

FORGIVEN_FOR = 1.0
_COMES_BACK_AFTER = 2  # other prompts


class Pace(NamedTuple):
    start: float
    least: float
    decay: float
    countdown: float

    def window(self, hits: int) -> float:
        return self.least + (self.start - self.least) * self.decay**hits


class Move(NamedTuple):
    wanted: str
    pressed: str | None  # None if time ran out
    seconds: float

    @classmethod
    def saved_as(cls, saved: object) -> "Move | None":
        match saved:
            case [str(wanted), str() | None as pressed, int() | float() as seconds]:
                is_sound = len(wanted) == len(pressed or "?") == 1 and 0 <= seconds < 1e6
                return cls(wanted, pressed, seconds) if is_sound else None
        return None


@lru_cache(maxsize=2)  # the loop looks one prompt ahead
def draw_key(seed: str, index: int, keys: str, previous: str) -> str:
    return pick(seed, "key", index, [key for key in keys if key.lower() != previous.lower()])


class Run(NamedTuple):
    seed: str
    keys: str  # a key that is listed more often is drawn more often
    pace: Pace
    case_matters: bool
    lives: int = 1  # that are left
    moves: tuple[Move, ...] = ()
    hits: tuple[Move, ...] = ()
    slip: Move | None = None  # the latest move, if it cost a life
    owed: tuple[tuple[int, str], ...] = ()  # missed codes, each with the prompt that it is due at
    wanted: str = ""
    drawn: int = 0  # prompts so far, those that a pause skipped too
    excused: int = 0  # those that a stall of ours skipped
    counting_down: bool = True
    since: float = 0.0  # when the countdown or the prompt began
    forgiven: str = ""
    forgiven_until: float = -NEVER

    @property
    def miss(self) -> Move | None:
        """The slip that ended the round."""
        return None if self.lives else self.slip

    @property
    def window(self) -> float:
        return self.pace.countdown if self.counting_down else self.pace.window(len(self.hits))

    @property
    def deadline(self) -> float:
        return NEVER if self.miss else self.since + self.window

    @property
    def skipped(self) -> int:
        return self.drawn - self.excused - len(self.moves) - (not self.counting_down)

    def stalled(self) -> "Run":
        return self._replace(excused=self.excused + (not self.counting_down))

    def start(self, key: Event, now: float) -> "Run":
        run = self._forgive(key, now)._replace(counting_down=True, since=now)
        return run if self.pace.countdown else run._prompt(now)

    def update(self, event: Event, now: float) -> "Run":
        if self.miss:
            return self
        if now >= self.deadline:
            if self.counting_down:
                return self._prompt(self.deadline)
            return self._slipped(Move(self.wanted, None, self.window), self.deadline)
        if self.counting_down or not is_character(event):
            return self
        if not self.case_matters and str(number_key(event)) == self.wanted:
            event = self.wanted  # a digit, as another keyboard types it
        move = Move(self.wanted, event, now - self.since)
        if self._is_hit(move):
            return self._after(move)._forgive(event, now)._prompt(now)
        if event.lower() == self.forgiven and now < self.forgiven_until:
            return self
        return self._slipped(move, now)

    def with_move(self, move: Move) -> "Run":
        """A saved move made again, with no clock running."""
        return self._replace(wanted=move.wanted, drawn=self.drawn + 1)._after(move)

    def _after(self, move: Move) -> "Run":
        owed = tuple(each for each in self.owed if each[1] != move.wanted)
        moves = (*self.moves, move)
        if self._is_hit(move):
            return self._replace(moves=moves, hits=(*self.hits, move), owed=owed, slip=None)
        if self.case_matters:  # which is to say that this is a lesson in codes
            owed = (*owed, (self.drawn + _COMES_BACK_AFTER, move.wanted))
        return self._replace(moves=moves, lives=self.lives - 1, owed=owed, slip=move)

    def _slipped(self, move: Move, now: float) -> "Run":
        run = self._after(move)
        return run.start(move.pressed or move.wanted, now) if run.lives else run

    def _is_hit(self, move: Move) -> bool:
        wanted, pressed = move.wanted, move.pressed or ""
        return pressed == wanted or (not self.case_matters and pressed.lower() == wanted.lower())

    def _forgive(self, key: Event, now: float) -> "Run":
        return self._replace(forgiven=key.lower(), forgiven_until=now + FORGIVEN_FOR)

    def _prompt(self, now: float) -> "Run":
        due = (
            key for at, key in self.owed if at <= self.drawn and key.lower() != self.wanted.lower()
        )
        wanted = next(due, None) or draw_key(self.seed, self.drawn, self.keys, self.wanted)
        return self._replace(wanted=wanted, drawn=self.drawn + 1, counting_down=False, since=now)
