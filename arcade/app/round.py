"""One round of any game: play it, save it, and show its result."""

import datetime
from typing import NamedTuple

from arcade.app.arcade import Arcade
from arcade.game import Deal, Game
from arcade.scene import Event
from arcade.scores.records import Record, settings_text
from arcade.screens.play import Play
from arcade.screens.result import Result


class Turn(NamedTuple):
    game: Game
    seed: str
    key: Event  # the key that starts the round
    player: str = ""  # if not the arcade's own
    secret: int | None = None
    practice: bool = False
    in_series: bool = False
    daily: str | None = None
    to_beat: int | None = None  # in place of the player's own best
    tag: str = ""


class Ending(NamedTuple):
    record: Record | None  # None if the round was left unsaved
    goes_on: bool
    key: Event  # the last one pressed
    had_help: bool


def play_round(arcade: Arcade, turn: Turn) -> Ending:
    arcade.book.refresh()
    turn = turn._replace(player=turn.player or arcade.player)
    game = turn.game.decided_by(Deal(turn.seed, turn.secret))
    before = arcade.book.standing(turn.player, game)
    history = arcade.book.history(turn.player, game) if game.drills else ()
    best = before.best if turn.to_beat is None else turn.to_beat
    dealt = game.deal(Deal(turn.seed, turn.secret, best, history)).start(turn.key, 0)
    practice = turn.practice or turn.secret is not None or game.drills

    play = Play(game, dealt, tag=turn.tag, practice=practice, in_series=turn.in_series)
    try:
        for latest in arcade.watch(play):
            play = latest
    finally:
        record = _save(arcade, turn, play)
    if record is None or record.abandoned:
        return Ending(record, play.again, play.key, play.round.is_practice)

    result = arcade.show(
        Result(play.round, record, before, play.round.review(), turn.tag, turn.in_series)
    )
    return Ending(record, result.again, result.key, play.round.is_practice)


def _save(arcade: Arcade, turn: Turn, play: Play) -> Record | None:
    outcome = play.round.outcome
    if not (play.round.done or play.leaving_loses):
        return None
    now = arcade.clock.wall().astimezone(datetime.timezone.utc)
    record = Record(
        game=play.game.name,
        settings=settings_text(play.game),
        player=turn.player,
        finished_at=now.isoformat(timespec="milliseconds"),
        seed=turn.seed,
        score=outcome.score,
        won=outcome.won,
        practice=play.is_practice,
        abandoned=not play.round.done,
        par=play.game.par,
        daily=turn.daily,
        moves=outcome.moves,
    )
    arcade.book.save(record)
    return record
