"""What a player's rounds add up to: kept up as they are saved, and counted again when in doubt."""

import json
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from arcade.game import Game
from arcade.games import stored_as
from arcade.scores import preferences, rounds
from arcade.scores.records import Record, Setup, from_json, game_of, setup_of

TREND = 12  # how many recent scores are kept


class Totals(NamedTuple):
    player: str
    game: Game
    played: int = 0
    best: int | None = None
    run: int = 0  # rounds in a row within par
    longest: int = 0
    recent: tuple[int | None, ...] = ()  # None for a lost round
    played_at: str = ""
    counted: int = 0  # rounds that were neither practice nor a tour's
    scores: tuple[tuple[int, int], ...] = ()  # of those that were not lost, and how often
    skills: tuple[int | None, ...] = ()  # of the same rounds as `recent`, if it has a coach

    @property
    def setup(self) -> Setup:
        return setup_of(self.player, self.game)

    def after(self, record: Record) -> "Totals":
        totals = self._replace(played=self.played + 1, played_at=record.finished_at)
        if record.tour:
            return totals
        if record.practice:
            return totals._replace(run=0) if record.helped else totals
        if record.skill is not None:
            skill = None if record.lost else record.skill
            totals = totals._replace(skills=(*self.skills, skill)[-TREND:])
        score = None if record.lost else record.score
        totals = totals._replace(counted=self.counted + 1, recent=(*self.recent, score)[-TREND:])
        if score is None:
            return totals._replace(run=0)
        run = self.run + 1 if record.par and score <= record.par else 0
        scores = dict(self.scores)
        scores[score] = scores.get(score, 0) + 1
        return totals._replace(
            best=score if self.best is None else min(self.best, score, key=self.game.rank),
            run=run,
            longest=max(run, self.longest),
            scores=tuple(sorted(scores.items())),
        )


_BY_SETUP = "player = ? AND game = ? AND setup = ?"
_STORE = "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)"


def every(db: sqlite3.Connection) -> list[Totals]:
    rows = db.execute("SELECT player, game, setup, standing FROM totals").fetchall()
    found = [
        _loaded(player, game, text) or _counted(db, player, game)
        for player, name, changes, text in rows
        if (game := game_of(name, changes))
    ]
    return [*found, *_of_games_in_files(db)]


def _of_games_in_files(db: sqlite3.Connection) -> Iterator[Totals]:
    """We do not have their code, so each has a stand-in made from what was remembered of it."""
    setups = "SELECT DISTINCT setup FROM rounds WHERE player = ? AND game = ? AND setup NOT NULL"
    for player, key in db.execute("SELECT player, game FROM settings WHERE game LIKE 'game %'"):
        name, known = key.removeprefix("game "), preferences.settings(db, player, key)
        for (setup,) in () if stored_as(name) else db.execute(setups, [player, name]):
            settings = json.loads(setup)
            words = ", ".join(f"{each} {value}" for each, value in settings.items())
            own = {**known, "name": name, "settings": settings, "words": words, "deal": None}
            yield _counted(db, player, type("StandIn", (Game,), own)())


def of(db: sqlite3.Connection, player: str, game: Game, without: str | None = None) -> Totals:
    """`without` is the token of an unfinished round that has just been taken out of the file."""
    query = f"SELECT standing, token, before FROM totals WHERE {_BY_SETUP}"
    text, latest_id, before = db.execute(query, setup_of(player, game)).fetchone() or ("", None, "")
    if without:
        text = before if without == latest_id else ""
    return _loaded(player, game, text) or _counted(db, player, game)


def add(db: sqlite3.Connection, record: Record, replaced: str | None) -> None:
    """Insert a round and count it. `replaced` is the token of its own earlier state."""
    game = game_of(record.game, record.settings)
    before = game and of(db, record.player, game, without=replaced)
    rounds.insert(db, record)
    if before:
        is_latest = record.finished_at >= before.played_at  # unless the clock has been put back
        after = before.after(record) if is_latest else _counted(db, record.player, before.game)
        undo = _dumped(before) if record.token else None
        db.execute(_STORE, [*after.setup, _dumped(after), record.token, undo])


def count_all(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM totals")
    query = "SELECT DISTINCT player, game, setup FROM rounds WHERE setup IS NOT NULL"
    for player, name, changes in db.execute(query).fetchall():
        if game := game_of(name, changes):
            totals = _counted(db, player, game)
            db.execute(_STORE, [*totals.setup, _dumped(totals), None, None])


def _counted(db: sqlite3.Connection, player: str, game: Game) -> Totals:
    totals = Totals(player, game)
    tried: set[tuple[str, str]] = set()
    for record in rounds.select(db, f"{_BY_SETUP} {rounds.IN_ORDER}", *totals.setup):
        if record.daily:
            # An import may bring a second try at a daily, which here would have been practice.
            if (record.daily, record.seed) in tried:
                record = record._replace(practice=True)
            tried.add((str(record.daily), record.seed))
        totals = totals.after(record)
    return totals


def _loaded(player: str, game: Game, text: str) -> Totals | None:
    """None if a release that kept other totals wrote it."""
    values = from_json(text, dict) or {}
    if tuple(values) != Totals._fields[2:]:
        return None
    lists = {name: tuple(value) for name, value in values.items() if isinstance(value, list)}
    return Totals(player, game, **values | lists)


def _dumped(totals: Totals) -> str:
    return json.dumps(dict(zip(totals._fields[2:], totals[2:], strict=True)))
