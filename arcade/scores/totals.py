"""What a player's rounds add up to.

So that no screen has to read a long history, the file keeps the totals up to some moment. Reading
them adds the few rounds since. If a round before that moment changes, they are counted again.
"""

import json
import sqlite3
from typing import NamedTuple

from arcade.game import Game
from arcade.games import is_built_in
from arcade.scores import rounds
from arcade.scores.records import Record, Setup, game_of, setup_of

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
    skills: tuple[int | None, ...] = ()  # of the same rounds as `recent`, if it has a coach
    has_a_win: bool = False  # kept only for somebody's own game

    @property
    def setup(self) -> Setup:
        return setup_of(self.player, self.game)

    def is_ranked(self, record: Record) -> bool:
        """Where fewer is better, giving up at once must not beat a win."""
        return bool(record.won or not self.has_a_win or self.game.more_is_better)

    def best_before(self, record: Record) -> int | None:
        """For the same reason, a first win has nothing to beat."""
        is_first_win = record.won and not (self.has_a_win or is_built_in(self.game))
        return None if is_first_win and not self.game.more_is_better else self.best

    def after(self, record: Record) -> "Totals":
        totals = self._replace(played=self.played + 1, played_at=record.finished_at)
        # A best belongs to the code that earned it.
        if record.tour or (record.fingerprint or "") != self.game.fingerprint:
            return totals
        if record.practice:
            return totals._replace(run=0) if record.helped else totals
        if record.skill is not None:
            skill = None if record.lost else record.skill
            totals = totals._replace(skills=(*self.skills, skill)[-TREND:])
        score = None if record.lost else record.score
        totals = totals._replace(counted=self.counted + 1, recent=(*self.recent, score)[-TREND:])
        if score is None or not self.is_ranked(record):
            return totals._replace(run=0)
        rank = self.game.rank
        run = self.run + 1 if record.par and rank(score) <= rank(record.par) else 0
        best = self.best_before(record)
        best = score if best is None else min(best, score, key=rank)
        return totals._replace(
            best=None if best == 0 and is_built_in(self.game) else best,  # no hits is no best
            has_a_win=self.has_a_win or bool(record.won and not is_built_in(self.game)),
            run=run,
            longest=max(run, self.longest),
        )


_BY_SETUP = "player = ? AND game = ? AND setup = ?"


def every(db: sqlite3.Connection) -> list[Totals]:
    """The rounds say which there are. Stored totals may be left over from a renamed game."""
    query = "SELECT DISTINCT player, game, setup FROM rounds WHERE setup IS NOT NULL"
    return [of(db, setup[0], _game_in(db, setup)) for setup in db.execute(query)]


def _game_in(db: sqlite3.Connection, setup: Setup) -> Game:
    """We do not have somebody's own game, so it goes by what its latest round says of it."""
    _, name, changes = setup
    if game := game_of(name, changes):
        return game
    where = f"{_BY_SETUP} ORDER BY title IS NULL, finished_at DESC, round_id LIMIT 1"
    return next(rounds.select(db, where, *setup)).as_game


def of(db: sqlite3.Connection, player: str, game: Game) -> Totals:
    """Those that are stored, and then each round since."""
    totals = _load(db, player, game)
    tried: set[tuple[str | None, str]] = set()
    since = f"{_BY_SETUP} AND finished_at > ? {rounds.IN_ORDER}"
    for record in rounds.select(db, since, *totals.setup, totals.played_at):
        # An import may bring a second try at a daily, which here would have been practice.
        if record.daily and (record.daily, record.seed) in tried:
            record = record._replace(practice=True)
        elif record.daily:
            tried.add((record.daily, record.seed))
        totals = totals.after(record)
    return totals


def keep_up(db: sqlite3.Connection, record: Record, earlier: Record | None) -> None:
    """After a round has been saved, perhaps in place of its `earlier` self."""
    game = record.as_game
    changed_at = min(record.finished_at, (earlier or record).finished_at)
    if changed_at <= _load(db, record.player, game).played_at:
        _store(db, Totals(record.player, game))  # empty, so that `of` counts from the start
    if not record.token:  # it has ended, and so will not change again
        _store(db, of(db, record.player, game))


def count_all(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM totals")
    for totals in every(db):
        _store(db, totals)


def _load(db: sqlite3.Connection, player: str, game: Game) -> Totals:
    """Somebody's own game is always counted from the start, since its code may have changed."""
    query = f"SELECT standing FROM totals WHERE {_BY_SETUP}"
    found = db.execute(query, setup_of(player, game)).fetchone()
    if not (found and is_built_in(game)):
        return Totals(player, game)
    values = json.loads(found[0])
    lists = {name: tuple(value) for name, value in values.items() if isinstance(value, list)}
    return Totals(player, game, **values | lists)


def _store(db: sqlite3.Connection, totals: Totals) -> None:
    standing = json.dumps(dict(zip(totals._fields[2:], totals[2:], strict=True)))
    db.execute("REPLACE INTO totals VALUES (?, ?, ?, ?)", [*totals.setup, standing])
