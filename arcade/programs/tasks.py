"""A game as it is set for a program: its rounds, and how the command line names it."""

from dataclasses import replace
from typing import Any, NamedTuple

from arcade.game import Deal, Game
from arcade.games.commandlines import flag_words
from arcade.games.fib import SEED_FOR_EACH_LIE, Fib
from arcade.games.shared.puzzle import Puzzle
from arcade.games.shared.scripted import Script
from arcade.games.shared.secret import flags_for_programs

_MOST_CASES = 1000


class Task(NamedTuple):
    game: Game

    def first_round(self, deal: Deal) -> Puzzle[Any]:
        """A program's repeats count, where a person's are free."""
        played = self.game.deal(deal)
        assert isinstance(played, Puzzle)
        return replace(played, takes_repeats=True)

    @property
    def script(self) -> Script:
        return self.first_round(Deal("")).script

    @property
    def names(self) -> tuple[str, ...]:
        """The parameters of `play`."""
        return self.script.example.partition("(")[0], *self.script.given

    @property
    def first_line(self) -> str:
        return f"def play({', '.join(self.names)}):"

    @property
    def flags(self) -> list[str]:
        usual = flags_for_programs(type(self.game)) or {}
        return [self.game.name, *flag_words(self.game, unless=usual)]

    @property
    def secrets(self) -> int:
        return self.first_round(Deal("")).secrets

    def time_in_all(self, limit: float) -> float:
        """The seconds of processor time for a whole check, given those for one move."""
        return limit * max(30, len(self.cases()) // 2)

    def cases(self) -> list[Deal]:
        """Every secret, or else an even spread of them. In Fib, each comes with each lie."""
        last = self.secrets
        count = min(self.secrets, _MOST_CASES)
        seeds = SEED_FOR_EACH_LIE if isinstance(self.game, Fib) else ["check"]
        spread = (1 + n * (last - 1) // (count - 1) for n in range(count))
        return [Deal(seed, secret) for secret in spread for seed in seeds]
