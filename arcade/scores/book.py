"""The scores as play sees them. Nothing here raises: storage never stops play.

Play reads and changes a copy of the score file in memory. Each change is also handed to a keeper,
which gets it into the file.
"""

import sqlite3
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from arcade.game import Game
from arcade.scores import preferences, totals
from arcade.scores.changes import Change, HandOver, RememberName, RememberSettings, SaveRound
from arcade.scores.checking import UNREADABLE
from arcade.scores.file import in_transaction, new_in_memory, salvaged
from arcade.scores.keeper import Keeper
from arcade.scores.records import Record
from arcade.scores.totals import Totals
from arcade.scores.trouble import Locked
from arcade.settings import Flags

T = TypeVar("T")
P = ParamSpec("P")


class Scorebook:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self._copy = keeper.fresh_copy() or new_in_memory()
        if isinstance(keeper.trouble, Locked):
            self.tell("The score file is locked, so your name and bests are not known yet.")
        if self.ask(preferences.recall, UNREADABLE):
            self.tell("Part of the score file cannot be read. The rest is fine.")

    @property
    def keeps_scores(self) -> bool:
        return self.keeper.keeps_scores

    def tell(self, notice: str) -> None:
        self.keeper.tell(notice)

    def take_notice(self) -> str:
        return self.keeper.take_notice()

    def refresh(self) -> None:
        """Learn what other windows have saved."""
        if copy := self.keeper.fresh_copy():
            self._copy.close()
            self._copy = copy

    def ask(
        self,
        question: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **more: P.kwargs,
    ) -> T:
        """Run one of the queries in this package, as in `book.ask(days.played, player)`."""
        try:
            return question(self._copy, *args, **more)
        except sqlite3.Error:
            # Damage may show only when a damaged page is read. Play goes on with the rest.
            self._copy = salvaged(self._copy)
            self.keeper.look_for_damage()
            return question(self._copy, *args, **more)

    @property
    def name(self) -> str:
        return self.ask(preferences.player)

    def totals(self, player: str, game: Game) -> Totals:
        return self.ask(totals.of, player, game)

    def all_totals(self) -> list[Totals]:
        return self.ask(totals.every)

    def save(
        self,
        record: Record,
        token: str | None = None,
        resumed: Record | None = None,
        unnamed: bool = False,
    ) -> Record:
        """Returns it as it is kept, which is as practice if it was not the first try."""
        change = SaveRound(record, token, resumed, unnamed)
        kept = self.ask(in_transaction, change.make)
        self.keeper.keep(change)
        return kept

    def remember(self, name: str) -> None:
        self._change(RememberName(name))

    def remember_settings(self, player: str, game: str, flags: Flags) -> None:
        self._change(RememberSettings(player, game, flags))

    def hand_over(self, old: str, new: str) -> None:
        self._change(HandOver(old, new))

    def _change(self, change: Change) -> None:
        self.ask(in_transaction, change.make)
        self.keeper.keep(change)
