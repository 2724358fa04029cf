"""The scores as play sees them. Nothing here raises or waits long: storage never stops play."""

import contextlib
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from arcade.game import Game
from arcade.options import UsageError
from arcade.scores import preferences, rounds, totals, tours
from arcade.scores.file import ScoreFile, Work
from arcade.scores.players import read_name
from arcade.scores.records import Key, Record, game_of, key_of
from arcade.scores.standing import Standing
from arcade.scores.trouble import Damaged, Locked, TooNew, Unusable
from arcade.settings import Flags

T = TypeVar("T")

_WAIT = 0.03  # for each lock, of which a write takes two
_HISTORY = 50


class _Unsaved(NamedTuple):
    record: Record
    replacing: str | None  # the token that it was saved under while it was being played
    name_was_unknown: bool


class Scorebook:
    """What cannot be written yet is kept in memory, counts all the same, and is tried again."""

    def __init__(self, path: str, saving: bool = True) -> None:
        self._file = ScoreFile(path, may_write=saving)
        self._unsaved: list[_Unsaved] = []
        self._unsaved_name = ""
        self._unsaved_settings: dict[tuple[str, str], Flags] = {}
        self._settings: dict[tuple[str, str], Flags] = {}
        self._standings: dict[Key, Standing] = {}
        # These only grow, so a lock cannot make a daily or a stage look unplayed again.
        self._daily_rounds: dict[tuple[str, str], dict[str, Record]] = defaultdict(dict)
        self._daily_games: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self._tour_rounds: dict[str, dict[str, dict[int, Record]]] = defaultdict(dict)
        self._told: set[str] = set()
        self._notices: list[str] = []
        self.has_read = False
        self.name = ""  # the remembered name, if there is one
        self.trouble: Unusable | None = None  # what is keeping us from the file

    @property
    def keeps_scores(self) -> bool:
        return self._file.may_write and not isinstance(self.trouble, TooNew)

    @property
    def has_unsaved(self) -> bool:
        return self._file.may_write and bool(
            self._unsaved or self._unsaved_name or self._unsaved_settings
        )

    @property
    def unsaved_rounds(self) -> list[Record]:
        return [each.record for each in self._unsaved]

    def take_notice(self) -> str:
        return self._notices.pop(0) if self._notices else ""

    def refresh(self) -> None:
        """Write what is unsaved, and learn what other copies have saved."""
        self.flush()
        if not self._read(self._learn) and isinstance(self.trouble, Locked) and not self.has_read:
            self._tell("The score file is locked, so your name and bests are not known yet.")

    def standings(self) -> list[Standing]:
        return list(self._standings.values())

    def standing(self, player: str, game: Game) -> Standing:
        return self._standings.get(key_of(player, game), Standing(player, game))

    def history(self, player: str, game: Game) -> list[Any]:
        """The moves of the latest rounds, newest first."""
        saved = self._read(lambda db: rounds.latest(db, player, game.name, _HISTORY)) or []
        unsaved = [r for r in self.unsaved_rounds if (r.player, r.game) == (player, game.name)]
        return [record.moves for record in unsaved[::-1] + saved]

    def daily_rounds(self, player: str, date: str) -> dict[str, Record]:
        """The first try at each game, even one that was cut short."""
        saved = self._read(lambda db: rounds.of_day(db, player, date)) or []
        for record in saved[::-1] + self.unsaved_rounds:
            self._note(record)
        return self._daily_rounds[player, date]

    def daily_games(self, player: str) -> set[tuple[str, str]]:
        """Every date and game that this player has played in a daily challenge."""
        self._daily_games[player] |= self._read(lambda db: rounds.daily_games(db, player)) or set()
        return self._daily_games[player]

    def tour_rounds(self, player: str) -> dict[str, dict[int, Record]]:
        """The latest tours' rounds, by tour and by stage."""
        for record in (self._read(lambda db: tours.latest(db, player)) or []) + self.unsaved_rounds:
            self._note(record)
        return self._tour_rounds[player]

    def best_tours(self, player: str, pace: str) -> Sequence[tours.Ranked]:
        return self._read(lambda db: tours.best(db, player, pace)) or []

    def rounds_before(
        self, standing: Standing, end: str, count: int, since: str = ""
    ) -> list[Record]:
        """The latest at this standing's setup, newest first."""
        key = key_of(standing.player, standing.game)
        saved = self._read(lambda db: rounds.of_setup(db, key, since, end, count)) or []
        unsaved = [r for r in self.unsaved_rounds if r.key == key and since <= r.finished_at < end]
        return unsaved[::-1] + saved

    def save(self, record: Record, replacing: str | None = None, unnamed: bool = False) -> None:
        """An `unnamed` round goes under the remembered name, once that can be read."""
        self._unsaved = [each for each in self._unsaved if each.replacing != (replacing or "")]
        self._unsaved.append(_Unsaved(record, replacing, unnamed))
        self._count(record)
        self._note(record)
        self.flush(wait=0 if record.token else None)

    def remember(self, name: str) -> None:
        self.name = self._unsaved_name = name
        self.flush()

    def settings(self, player: str, game: str) -> Flags:
        return self._settings.get((player, game), {})

    def remember_settings(self, player: str, game: str, flags: Flags) -> None:
        self._settings[player, game] = self._unsaved_settings[player, game] = flags
        self.flush()

    def flush(self, wait: float | None = None) -> None:
        written = self._try(self._file.write, self._write, wait) if self.has_unsaved else None
        if written is not None:
            self._unsaved, self._unsaved_name, self._unsaved_settings = [], "", {}
            self.trouble = None
            self._standings |= {key_of(each.player, each.game): each for each in written if each}

    def _write(self, db: sqlite3.Connection) -> list[Standing | None]:
        written = []
        for record, replacing, name_was_unknown in self._unsaved:
            player = (name_was_unknown and _remembered_name(db)) or record.player
            written.append(totals.add(db, record._replace(player=player), replacing))
        if self._unsaved_name:
            preferences.remember(db, preferences.PLAYER, self._unsaved_name)
        for (player, game), flags in self._unsaved_settings.items():
            preferences.remember_settings(db, player, game, flags)
        return written

    def _learn(self, db: sqlite3.Connection) -> bool:
        self._standings = totals.standings(db)
        for record in self.unsaved_rounds:
            self._count(record)
        self._settings = preferences.all_settings(db) | self._unsaved_settings
        self.name = self._unsaved_name or _remembered_name(db)
        if preferences.recall(db, totals.UNREADABLE):
            self._tell("Part of the score file cannot be read. The rest is fine.")
        self.has_read = True
        return True

    def _count(self, record: Record) -> None:
        if not record.token and (game := game_of(record.game, record.settings)):
            self._standings[record.key] = self.standing(record.player, game).after([record])

    def _note(self, record: Record) -> None:
        if record.tour and record.stage:
            self._tour_rounds[record.player].setdefault(record.tour, {})[record.stage] = record
        if record.daily:
            self._daily_rounds[record.player, record.daily][record.game] = record
            self._daily_games[record.player].add((record.daily, record.game))

    def _read(self, work: Work[T]) -> T | None:
        found = self._try(self._file.read, work, None)
        if found is not None and not self.has_unsaved:
            self.trouble = None
        return found

    def _try(
        self, use: Callable[[Work[T], float], T], work: Work[T], wait: float | None
    ) -> T | None:
        """The work's result, or None if the file would not have it."""
        # One wait is enough for a frame. After it we only knock, until we are let in again.
        seconds = wait if wait is not None else 0 if self.trouble else _WAIT
        try:
            try:
                return use(work, seconds)
            except Damaged:
                if not self._file.may_write:
                    raise
            if kept := self._file.set_aside():
                self._tell(f"The score file was damaged. Kept as {kept}; starting anew.")
            return use(work, seconds)
        except Unusable as trouble:
            self.trouble = trouble
            if not isinstance(trouble, Locked):
                self._tell(f"{trouble}, so rounds are not being saved.")
        return None

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)


def _remembered_name(db: sqlite3.Connection) -> str:
    with contextlib.suppress(UsageError):  # none was saved, or it is no name
        return read_name(preferences.recall(db, preferences.PLAYER))
    return ""
