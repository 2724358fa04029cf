"""Each game as a program sees it: the first line, what a move is, and what it returns."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from arcade.commandlines import game_words
from arcade.field import Field
from arcade.game import Deal, Game
from arcade.games.cracker.game import Cracker
from arcade.games.cracker.rules import CrackerRound
from arcade.games.dig import rules as dig
from arcade.games.dig.game import Dig
from arcade.games.fib import rules as fib
from arcade.games.fib.game import Fib
from arcade.games.hilo.game import HiLo
from arcade.games.shared.guessing.rules import Typing
from arcade.games.shared.poles.rules import code_name, read_position
from arcade.games.shared.puzzle import Puzzle
from arcade.games.warmer import rules as warmer
from arcade.games.warmer.game import Warmer
from arcade.options import UsageError
from arcade.programs.playable import FOR_PROGRAMS
from arcade.scene import ENTER

WIN, LOW, HIGH = "You win", "Too low", "Too high"
_RULES_OUT = "Does each reply rule out the move that got it?"
_MOST_CASES = 1000
_WARMTHS = tuple(each.phrase for each in warmer.WARMTHS)


class BadMove(Exception):
    """The message gives the likely fix."""


@dataclass(frozen=True)
class Task(ABC):
    """A move is a number here, as it is to the coach."""

    game: Game
    names: ClassVar[tuple[str, ...]] = "guess", "top"  # the parameters of `play`
    example: ClassVar[str] = "guess(50)"
    about_repeats: ClassVar[str] = (
        "Can low get past middle, and can high? Look for a missing + 1 or - 1, or a misspelt name."
    )
    next_up: ClassVar[str] = ""  # the arguments of `new` for the next rung of the ladder

    @property
    def first_line(self) -> str:
        return f"def play({', '.join(self.names)}):"

    @property
    def flags(self) -> list[str]:
        """What names it on the command line."""
        return game_words(self.game, unless=FOR_PROGRAMS[self.game.name])

    @property
    def starter(self) -> str:
        return type(self.game).__name__.lower()

    @property
    def secrets(self) -> int:
        """They are numbered from 1."""
        return int(self.dealt(Deal("")).known[0].size)

    @property
    @abstractmethod
    def words(self) -> Sequence[str]:
        """All that its replies can say."""

    @property
    def about_replies(self) -> str:
        return f"A reply is one of {quoted_list(self.words)}."

    def cases(self) -> list[Deal]:
        """Every one, or else an even spread of them from the first to the last."""
        last, count = self.secrets, min(self.secrets, _MOST_CASES)
        return [Deal("check", 1 + n * (last - 1) // (count - 1)) for n in range(count)]

    def dealt(self, deal: Deal) -> Any:
        """A program's repeats count, where a person's are free."""
        played = self.game.deal(deal)
        assert isinstance(played, Puzzle)
        return replace(played, takes_repeats=True)

    def values(self, played: Any) -> list[int]:
        return [played.top]

    def read(self, played: Any, arguments: Sequence[Any]) -> int:
        """Raises BadMove."""
        if len(arguments) != 1:
            raise BadMove(f"It takes one number, as in {self.example}.")
        return _whole_number(arguments[0], "A guess", played.top)

    @abstractmethod
    def reply(self, played: Any, move: int, earlier: int) -> object:
        """`played` is the round as it was dealt, and `earlier` counts the moves before this."""

    def arguments(self, played: Any, move: int) -> list[object]:
        return [move]

    def about_secret(self, played: Any) -> str:
        return f"The secret was {played.answer}."

    def aimed(self, played: Any, move: int) -> Any:
        """With this move ready on the board, so that Enter would make it."""
        return replace(played, typing=Typing(Field(str(move))))

    def made(self, played: Any, move: int, now: float) -> Any:
        return self.aimed(played, move).update(ENTER, now)


class _HiLoTask(Task):
    words = LOW, HIGH, WIN
    next_up = "warmer warmer.py"

    def reply(self, played: Any, move: int, earlier: int) -> object:
        return WIN if move == played.secret else LOW if move < played.secret else HIGH


class _FibTask(Task):
    words = LOW, HIGH, WIN
    about_repeats = "Has it believed the lie, and ruled out the secret?"
    secrets = fib.TOP

    def cases(self) -> list[Deal]:
        """Each secret, with a seed for each reply that can lie."""
        seeds: dict[int, str] = {}
        numbers = itertools.count(1)
        while len(seeds) < fib.LIES:
            seed = f"fib{next(numbers)}"
            seeds.setdefault(self.dealt(Deal(seed)).lie, seed)
        return [Deal(seeds[lie], n) for n in range(1, fib.TOP + 1) for lie in sorted(seeds)]

    def reply(self, played: fib.FibRound, move: int, earlier: int) -> object:
        return WIN if move == played.secret else LOW if played.says_higher(move, earlier) else HIGH

    def about_secret(self, played: fib.FibRound) -> str:
        return f"The secret was {played.secret}, and reply {played.lie + 1} was to be the lie."


class _WarmerTask(Task):
    next_up = "cracker cracker.py"

    @property
    def _tells_direction(self) -> bool:
        return warmer.LEVELS[self.game.settings["level"]].tells_direction

    @property
    def starter(self) -> str:
        return "warmer" if self._tells_direction else "expert"

    @property
    def words(self) -> Sequence[str]:
        return LOW, HIGH, WIN, "", *_WARMTHS

    @property
    def about_replies(self) -> str:
        return (
            "A reply is a pair: write way, warmth = guess(50). The way is one of "
            f"{quoted_list([LOW, HIGH, WIN] if self._tells_direction else ['', WIN])}, "
            f"and the warmth is one of {quoted_list(_WARMTHS)}."
        )

    def reply(self, played: Any, move: int, earlier: int) -> object:
        if move == played.secret:
            return WIN, ""
        way = LOW if move < played.secret else HIGH
        return way if self._tells_direction else "", warmer.warmth(move, played.secret).phrase


class _DigTask(Task):
    names = "dig", "columns", "rows"
    example = "dig(6, 4)"
    about_repeats = _RULES_OUT
    words = *_WARMTHS, WIN
    next_up = "hilo --twist fib.py"

    def values(self, played: dig.DigRound) -> list[int]:
        return [dig.COLUMNS, dig.ROWS]

    def read(self, played: dig.DigRound, arguments: Sequence[Any]) -> int:
        if len(arguments) != 2:
            raise BadMove(f"It takes two numbers, the column and the row, as in {self.example}.")
        column = _whole_number(arguments[0], "A column", dig.COLUMNS)
        return dig.hole_at(column - 1, _whole_number(arguments[1], "A row", dig.ROWS) - 1)

    def reply(self, played: dig.DigRound, move: int, earlier: int) -> object:
        return WIN if move == played.secret else dig.ring_of(move, played.secret).phrase

    def arguments(self, played: dig.DigRound, move: int) -> list[object]:
        return [each + 1 for each in dig.place_of(move)]

    def about_secret(self, played: dig.DigRound) -> str:
        column, row = self.arguments(played, played.secret)
        return f"The carrot was at {played.answer}: column {column}, row {row}."

    def aimed(self, played: dig.DigRound, move: int) -> dig.DigRound:
        return replace(played, cursor=move)


class _CrackerTask(Task):
    names = "check", "poles", "ups"
    example = 'check("UDDUUD")'
    about_repeats = _RULES_OUT
    words = ()
    next_up = "warmer --twist dig.py"

    @property
    def secrets(self) -> int:
        return int(2 ** self.game.settings["poles"] - 2)

    def values(self, played: CrackerRound) -> list[int]:
        return [played.poles, played.secret.bit_count()]

    def read(self, played: CrackerRound, arguments: Sequence[Any]) -> int:
        code, poles = arguments[0] if len(arguments) == 1 else None, played.poles
        if isinstance(code, dict) and code["kind"] in ("list", "tuple"):
            raise BadMove('A code is one string. "".join(letters) makes one from a list.')
        try:
            position, count = read_position(code if isinstance(code, str) else "")
        except UsageError:
            example = ("UDD" * poles)[:poles]
            raise BadMove(f'A code is a string of U and D, as in check("{example}").') from None
        if count != poles:
            raise BadMove(f"That has {count} letters, and the code has {poles}.")
        return position

    def reply(self, played: CrackerRound, move: int, earlier: int) -> object:
        return played.right(move)

    def arguments(self, played: CrackerRound, move: int) -> list[object]:
        return [code_name(move, played.poles).replace("Up", "U").replace("Down", "D")]

    def about_secret(self, played: CrackerRound) -> str:
        return f"The secret was {self.arguments(played, played.secret)[0]}."

    def aimed(self, played: CrackerRound, move: int) -> CrackerRound:
        return replace(played, position=move, answered=played.last_move == move)

    def made(self, played: CrackerRound, move: int, now: float) -> CrackerRound:
        return played.apply(code_name(move, played.poles))


def _whole_number(value: Any, what: str, most: int) -> int:
    """The child sends a description, as a dict, of anything but a whole number or a text."""
    if isinstance(value, str):
        fix = "take away the quotes, or use int()" if value.strip().isdigit() else f"1 to {most}"
        raise BadMove(f"{what} is a number, not text: {fix}.")
    if isinstance(value, dict) and value["kind"] == "float":
        raise BadMove(f"{what} is a whole number. Divide with // and not with /.")
    if type(value) is not int:
        raise BadMove(f"{what} is a whole number, from 1 to {most}.")
    if not 1 <= value <= most:
        fixes = {0: "Counting starts at 1.", most + 1: "Look for a + 1 too many."}
        fix = fixes.get(value, "min() and max() can keep a number between two ends.")
        raise BadMove(f"{what} is from 1 to {most}. {fix}")
    return value


def quoted_list(words: Sequence[str]) -> str:
    return ", ".join(f'"{word}"' for word in words)


_TASKS: dict[type[Game], type[Task]] = {
    HiLo: _HiLoTask,
    Warmer: _WarmerTask,
    Cracker: _CrackerTask,
    Dig: _DigTask,
    Fib: _FibTask,
}


def task_for(game: Game) -> Task:
    return _TASKS[type(game)](game)
