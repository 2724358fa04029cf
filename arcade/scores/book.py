"""The scores as play sees them. Nothing here raises or waits long: storage never stops play."""

import contextlib
import fcntl
import os
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from arcade.game import Game
from arcade.scores import file
from arcade.scores.queries import Queries
from arcade.scores.records import Key, Record, Standing, first_standing, settings_text

T = TypeVar("T")

_WAIT = 0.03  # for each lock, of which a write takes two
_HISTORY = 50


class Scorebook:
    """Rounds that cannot be written, or not yet, are kept in memory and count all the same."""

    def __init__(self, path: str, saving: bool = True) -> None:
        self._path = path
        self._saving = saving
        self._wait = _WAIT
        self._unsaved: list[Record] = []
        self._unsaved_name = ""
        self._standings: dict[Key, Standing] = {}
        self.name = ""  # the remembered name, if there is one
        self._told: set[str] = set()
        self._notices: list[str] = []

    @property
    def owes(self) -> bool:
        """Whether something is waiting for a lock."""
        return self._saving and bool(self._unsaved or self._unsaved_name)

    def take_notice(self) -> str:
        return self._notices.pop(0) if self._notices else ""

    def refresh(self) -> None:
        """Write what is owed, and learn what other copies have saved."""
        self.flush()
        if found := self._try(lambda queries: (queries.standings(), queries.name())):
            self._standings, self.name = found[0], self._unsaved_name or found[1]
            for record in self._unsaved:
                self._count(record)

    def standings(self) -> list[Standing]:
        return list(self._standings.values())

    def standing(self, player: str, game: Game) -> Standing:
        return self._standings.get((player, game.name, settings_text(game)), Standing(player, game))

    def history(self, player: str, game: Game) -> list[Any]:
        """The moves of the latest rounds, newest first."""
        saved = self._try(lambda queries: queries.latest_rounds(player, game.name, _HISTORY)) or []
        unsaved = [r for r in reversed(self._unsaved) if (r.player, r.game) == (player, game.name)]
        return [record.moves for record in unsaved + saved]

    def daily_rounds(self, player: str, date: str) -> list[Record]:
        saved = self._try(lambda queries: queries.daily_rounds(player, date)) or []
        return saved + [r for r in self._unsaved if (r.player, r.daily) == (player, date)]

    def daily_games(self, player: str) -> set[tuple[str, str]]:
        """Every date and game that this player has played in a daily challenge."""
        saved = self._try(lambda queries: queries.daily_games(player)) or []
        return {
            *saved,
            *((r.daily, r.game) for r in self._unsaved if r.player == player and r.daily),
        }

    def save(self, record: Record) -> None:
        self._count(record)
        self._unsaved.append(record)
        self.flush()

    def remember(self, name: str) -> None:
        self.name = self._unsaved_name = name
        self.flush()

    def flush(self, wait: float | None = None) -> None:
        if wait is not None:
            self._wait = wait
        if self.owes and self._try(self._write, write=True):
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

    def _try(self, work: Callable[[Queries], T], write: bool = False) -> T | None:
        try:
            try:
                return self._do(work, write)
            except file.Damaged:
                if not self._saving:
                    raise
                return self._recover(work, write)
        except file.Locked:
            self._wait = 0  # one wait is enough for a frame; a success brings it back
        except file.Unusable as trouble:
            self._saving = False
            self._tell(f"{trouble}, so rounds are not being saved.")
        return None

    def _do(self, work: Callable[[Queries], T], write: bool) -> T:
        with file.transaction(self._path, self._wait, write) as db:
            queries = Queries(db)
            result = work(queries)
        if write or not self.owes:
            self._wait = _WAIT
        if queries.unreadable:
            self._tell("Some saved scores cannot be read. The rest are fine.")
        return result

    def _recover(self, work: Callable[[Queries], T], write: bool) -> T:
        try:
            with _alone_in(os.path.dirname(self._path)):
                # Another copy may have got here first, and its new file must be left alone.
                with contextlib.suppress(file.Damaged):
                    return self._do(work, write)
                kept = file.set_aside(self._path)
        except BlockingIOError as error:
            raise file.Locked from error
        except OSError as error:
            raise file.Unusable("The score file is damaged") from error
        self._tell(f"The score file was damaged. Kept as {kept}; starting anew.")
        return self._do(work, write)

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
