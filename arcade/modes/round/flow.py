"""Playing one round: deal it, save it as it goes, and show its result."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from arcade.game import Deal, Game
from arcade.games.ascii import is_drill
from arcade.games.shared.hosting import FullRound, dealt
from arcade.games.shared.puzzle import SecretRound, settled
from arcade.modes.arcade import Arcade
from arcade.modes.round.play import MAKES_PRACTICE, Play, pause_warning
from arcade.modes.round.result import Result
from arcade.modes.sharing import round_lines
from arcade.scene import Event
from arcade.scores import rounds
from arcade.scores.marks import marked
from arcade.scores.records import Record, as_stored, fresh_id
from arcade.scores.replay import replayed

_SPEECH = 2.0  # seconds: a screen reader says the longest prompt in 1.8


class RoundPlan(NamedTuple):
    """What a mode asks for, when it wants a round played."""

    game: Game
    seed: str
    key: Event  # the key that starts the round
    player: str = ""  # if not the arcade's own
    secret: int | None = None
    practice: bool = False
    in_series: bool = False  # then there is no new round, and there are no hints
    counts_for: Mapping[str, Any] = {}  # more fields of its record; such a round can be resumed
    resumes: Record | None = None  # this round, as it was cut short
    ends_at: int | None = None  # a score at which it stops; the mode then tells the result
    aims_at: int | None = None  # a score to aim for, at which it goes on
    earns: Callable[[Record], int] | None = None  # the points for its result to show
    to_beat: int | None = None  # in place of the player's own best
    penalty: str = MAKES_PRACTICE  # what pausing too often does
    rivals: Sequence[Record | None] | None = None  # the others in a match; None if yet to play
    tags: tuple[str, ...] = ()


class Ending(NamedTuple):
    record: Record | None  # None if the round was left before a move
    goes_on: bool
    key: Event  # the last one pressed
    had_help: bool


def play_round(arcade: Arcade, plan: RoundPlan) -> Ending:
    ending = _Turn(arcade, plan).take()
    return ending or play_round(arcade, plan._replace(practice=True))


class _Turn:
    """It is saved move by move, as abandoned until it ends, so that a kill loses nothing."""

    def __init__(self, arcade: Arcade, plan: RoundPlan) -> None:
        self._arcade, self._plan, book = arcade, plan, arcade.book
        book.refresh()
        self._player = plan.player or arcade.player
        self._unnamed = not plan.player and arcade.is_unnamed
        self._id, self._token = plan.resumes.id if plan.resumes else fresh_id(), fresh_id()
        game = settled(arcade.latest(plan.game), Deal(plan.seed, plan.secret))
        self._best = book.totals(self._player, game).best
        earlier = book.ask(rounds.latest, self._player, game.name) if is_drill(game) else []
        goal, grace = (
            plan.ends_at or plan.aims_at,
            _SPEECH if "plain" in arcade.launch.flags else 0.0,
        )
        to_beat = None if goal else self._best if plan.to_beat is None else plan.to_beat
        history = [record.moves for record in earlier]
        first = dealt(game, Deal(plan.seed, plan.secret, to_beat, history, goal, grace))
        practice = plan.practice or plan.secret is not None or is_drill(game)
        if plan.resumes:
            first = first.after(plan.resumes.moves).resumed(plan.resumes.bookmark)
            practice = practice or plan.resumes.practice
        self._saved = self._progress(first)
        self._play = Play(
            game,
            first.start(plan.key, 0),
            tags=plan.tags,
            practice=practice,
            in_series=plan.in_series,
            ends_at=plan.ends_at,
            penalty=plan.penalty,
        )

    def take(self) -> Ending | None:
        """None if the game's file has changed so much that a new round must start."""
        book, plan = self._arcade.book, self._plan
        try:
            is_whole = self._arcade.through_saves(self._play_on)
        finally:
            record = self._finish()
        play = self._play
        if record:
            book.refresh()
            record = book.ask(rounds.as_saved, record)
            if any(getattr(record, name) != value for name, value in plan.counts_for.items()):
                title = play.game.title
                book.tell(f"Another window's try at {title} came first, so this one is practice.")
        if not is_whole:
            return None
        if record is None or record.abandoned or plan.ends_at:
            return Ending(record, play.again, play.ended_by, had_help=play.round.had_help)
        return self._arcade.through_saves(partial(self._show_result, record))

    def _takes_change(self) -> bool:
        """Go on under the new code, if that can be done."""
        self._play = replace(self._play, practice=True)
        changed = self._play.under(self._arcade.latest(self._play.game))
        self._play = changed or self._play
        return changed is not None

    def _play_on(self, has_changed: bool) -> bool:
        if has_changed and not self._takes_change():
            return False
        for play in self._arcade.watch(self._play):
            is_news, self._play = play is not self._play, play
            if is_news and not play.done and self._progress(play.round) != self._saved:
                self._save(is_unfinished=True)
        return True

    def _show_result(self, record: Record, has_changed: bool) -> Ending | None:
        if has_changed and not (self._takes_change() and self._play.round.done):
            return None
        plan, game, played, best = self._plan, self._play.game, self._play.round, self._best
        if has_changed:  # the round stays saved as it was played
            score, won, _ = played.outcome
            record = record._replace(score=score, won=won, par=game.par, practice=True)
        totals = self._arcade.book.totals(record.player, game)
        if totals.best is not None and game.rank(totals.best) < game.rank(record.score):
            best = totals.best  # which another window may have set while this round was played
        if plan.rivals is not None and isinstance(played, SecretRound):
            played = replace(played, victory="Found it")
        result = Result(
            game,
            played,
            record,
            rivals=plan.rivals or (),
            best=best,
            run=totals.run,
            points=plan.earns(record) if plan.earns else None,
            tags=plan.tags,
            in_series=plan.in_series,
            esc_quits=True,
        )
        result = self._arcade.show(result, round_lines(game, record, played))
        goes_on = plan.in_series or result.said_yes
        return Ending(record, goes_on, result.ended_by, had_help=played.had_help)

    def _finish(self) -> Record | None:
        """None if the round has not ended: it had no move, or it may be resumed."""
        play, can_resume = self._play, bool(self._plan.counts_for)
        if play.round.done or (play.round.outcome.moves and (play.done or not can_resume)):
            return self._save(is_unfinished=False)
        if self._progress(play.round) != self._saved:
            self._save(is_unfinished=True)
        return None

    def _progress(self, played: FullRound) -> object:
        """A round is saved whenever this changes."""
        moves = len(played.outcome.moves)
        help_taken = (played.had_help, played.hints) if moves else None
        return moves, played.bookmark if self._plan.counts_for else None, help_taken

    def _save(self, is_unfinished: bool) -> Record:
        plan, play, outcome = self._plan, self._play, self._play.round.outcome
        now = self._arcade.clock.wall().astimezone(datetime.timezone.utc)
        record = Record(
            *as_stored(play.game),
            player=self._player,
            finished_at=now.isoformat(timespec="milliseconds"),
            seed=plan.seed,
            score=outcome.score,
            won=outcome.won,
            practice=play.is_practice,
            abandoned=not play.is_over,
            par=play.game.par,
            moves=outcome.moves,
            secret=plan.secret,
            helped=play.round.had_help if plan.ends_at else play.helped,
            hints=play.round.hints,
            id=self._id,
        )
        if is_unfinished:
            record = record._replace(token=self._token, bookmark=play.round.bookmark)
        record = marked(record._replace(**plan.counts_for), play.round)
        self._arcade.book.save(record, self._token, resumed=plan.resumes, unnamed=self._unnamed)
        self._saved = self._progress(play.round)
        return record


def warning_on_resuming(cut_short: Record | None, penalty: str) -> str:
    """Leaving a round while its clock ran was a pause, and the player should know."""
    played = cut_short and replayed(cut_short)
    return (
        pause_warning(played.resumed(cut_short.bookmark), penalty) if cut_short and played else ""
    )
