"""The scores as play sees them. Nothing here raises or waits long: storage never stops play."""

import contextlib
import fcntl
import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from arcade.game import Game
from arcade.options import UsageError
from arcade.scores import file
from arcade.scores.players import read_name
from arcade.scores.queries import Queries
from arcade.scores.records import Key, Record, Standing, first_standing, setup_text

T = TypeVar("T")

_WAIT = 0.03  # for each lock, of which a write takes two
_HISTORY = 50


class Scorebook:
    """Rounds that cannot be written, or not yet, are kept in memory and count all the same."""

    def __init__(self, path: str, saving: bool = True) -> None:
        self._path = path
        self._saving = saving
        self._met_lock = False
        self._has_read = False
        self._unsaved: list[Record] = []
        self._unsaved_name = ""
        self._standings: dict[Key, Standing] = {}
        # These two only grow, so a lock cannot make a daily look unplayed again.
        self._daily_rounds: dict[tuple[str, str | None, str], Record] = {}
        self._daily_games: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self.name = ""  # the remembered name, if there is one
        self._told: set[str] = set()
        self._notices: list[str] = []

    @property
    def has_unsaved(self) -> bool:
        """Whether something is waiting for a lock."""
        return self._saving and bool(self._unsaved or self._unsaved_name)

    def take_notice(self) -> str:
        return self._notices.pop(0) if self._notices else ""

    def refresh(self) -> None:
        """Write what is owed, and learn what other copies have saved."""
        self.flush()
        if found := self._try(lambda queries: (queries.standings(), queries.name())):
            self._standings, name = found
            self._has_read = True
            with contextlib.suppress(UsageError):  # none was saved, or it is no name
                self.name = self._unsaved_name or read_name(name)
            for record in self._unsaved:
                self._count(record)
        elif self._met_lock and not self._has_read:
            self._tell("The score file is locked, so your name and bests are not known yet.")

    def standings(self) -> list[Standing]:
        return list(self._standings.values())

    def standing(self, player: str, game: Game) -> Standing:
        return self._standings.get((player, game.name, setup_text(game)), Standing(player, game))

    def history(self, player: str, game: Game) -> list[Any]:
        """The moves of the latest rounds, newest first."""
        saved = self._try(lambda queries: queries.latest_rounds(player, game.name, _HISTORY)) or []
        unsaved = [r for r in reversed(self._unsaved) if (r.player, r.game) == (player, game.name)]
        return [record.moves for record in unsaved + saved]

    def daily_rounds(self, player: str, date: str) -> list[Record]:
        for record in self._try(lambda queries: queries.daily_rounds(player, date)) or []:
            self._daily_rounds[player, date, record.game] = record
        return [r for r in self._daily_rounds.values() if (r.player, r.daily) == (player, date)]

    def daily_games(self, player: str) -> set[tuple[str, str]]:
        """Every date and game that this player has played in a daily challenge."""
        self._daily_games[player] |= self._try(lambda queries: queries.daily_games(player)) or set()
        return self._daily_games[player]

    def save(self, record: Record) -> None:
        self._count(record)
        if record.daily:
            self._daily_rounds.setdefault((record.player, record.daily, record.game), record)
            self._daily_games[record.player].add((record.daily, record.game))
        self._unsaved.append(record)
        self.flush()

    def remember(self, name: str) -> None:
        self.name = self._unsaved_name = name
        self.flush()

    def flush(self, wait: float = 0) -> None:
        if self.has_unsaved and self._try(self._write, write=True, wait=wait):
            self._unsaved, self._unsaved_name = [], ""

    def _write(self, queries: Queries) -> bool:
        for record in self._unsaved:
            queries.add(record)
        if self._unsaved_name:
            queries.set_name(self._unsaved_name)
        return True

    def _count(self, record: Record) -> None:
        before = self._standings.get(record.key) or first_standing(record)
        self._standings[record.key] = before.after(record)

    def _try(self, work: Callable[[Queries], T], write: bool = False, wait: float = 0) -> T | None:
        """The work's result, or None if the file would not have it."""
        # One wait is enough for a frame. After it we only knock, until we are let in again.
        wait = wait or (0 if self._met_lock else _WAIT)

        def attempt() -> T:
            with file.transaction(self._path, wait, write) as db:
                queries = Queries(db)
                result = work(queries)
            self._met_lock = self.has_unsaved and not write
            if queries.unreadable:
                self._tell("Part of the score file cannot be read. The rest is fine.")
            return result

        try:
            try:
                return attempt()
            except file.Damaged:
                if not self._saving:
                    raise
                return self._recover(attempt)
        except file.Locked:
            self._met_lock = True
        except file.Unusable as trouble:
            self._saving = False
            self._tell(f"{trouble}, so rounds are not being saved.")
        return None

    def _recover(self, attempt: Callable[[], T]) -> T:
        try:
            with _alone_in(os.path.dirname(self._path)):
                # Another copy may have got here first, and its new file must be left alone.
                with contextlib.suppress(file.Damaged):
                    return attempt()
                kept = file.set_aside(self._path)
        except BlockingIOError as error:
            raise file.Locked from error
        except OSError as error:
            raise file.Unusable("The score file is damaged") from error
        self._tell(f"The score file was damaged. Kept as {kept}; starting anew.")
        return attempt()

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)


@contextlib.contextmanager
def _alone_in(folder: str) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
