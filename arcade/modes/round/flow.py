"""Playing one round: deal it, save it as it goes, and show its result."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from arcade.frame import NEVER
from arcade.game import Deal, Game
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.hosting import first_round
from arcade.modes.arcade import Arcade
from arcade.modes.notices import WithNotice
from arcade.modes.round.play import MAKES_PRACTICE, Play, pause_warning
from arcade.modes.round.result import Result
from arcade.modes.sharing import round_lines
from arcade.scene import Event
from arcade.scores import rounds
from arcade.scores.marks import with_skill_and_points
from arcade.scores.records import Record, as_stored, fresh_id
from arcade.scores.replay import replayed

_SPEECH = 2.0  # seconds: a screen reader says the longest prompt in 1.8
_RESTARTED = "Restarted"  # the tag on a round that is dealt again after an edit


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
    more_rules: str = ""  # which say how they are earned
    to_beat: int | None = None  # in place of the player's own best
    penalty: str = MAKES_PRACTICE  # what pausing too often does
    in_a_match: bool = False
    tags: tuple[str, ...] = ()


class Ending(NamedTuple):
    record: Record | None  # None if the round was left before a move
    goes_on: bool
    key: Event  # the last one pressed
    had_help: bool


async def play_round(arcade: Arcade, plan: RoundPlan) -> Ending:
    """It is dealt again only if an author has edited the game so much that it cannot go on."""
    while True:
        if ending := await _RoundInPlay(arcade, plan).take():
            return ending
        plan = plan._replace(practice=True, tags=(_RESTARTED,))


class _RoundInPlay:
    """One round, from its deal to its result.

    It is saved move by move, as abandoned until it ends, so that a kill loses nothing.
    """

    def __init__(self, arcade: Arcade, plan: RoundPlan) -> None:
        arcade.book.refresh()
        self._arcade = arcade
        self._plan = plan
        self._player = plan.player or arcade.player
        self._unnamed = not plan.player and arcade.is_unnamed
        self._id = plan.resumes.id if plan.resumes else fresh_id()
        self._token = fresh_id()
        game = arcade.latest(plan.game).with_chance_decided(Deal(plan.seed, plan.secret))
        self._earlier = arcade.book.totals(self._player, game)
        first = first_round(game, self._deal(game))
        practice = plan.practice or plan.secret is not None or game.is_a_drill
        practice = practice or arcade.is_for_practice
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
            more_rules=plan.more_rules,
        )
        if _RESTARTED in plan.tags and self._play.deadline != NEVER:
            # The author is still in the editor, so the clock must wait for them.
            self._play = replace(self._play, paused_at=0, was_edited=True)

    def _deal(self, game: Game) -> Deal:
        plan = self._plan
        goal = plan.ends_at or plan.aims_at
        to_beat = self._earlier.best if plan.to_beat is None else plan.to_beat
        history = []
        if game.is_a_drill:
            earlier = self._arcade.book.ask(rounds.latest, self._player, game.name)
            history = [record.moves for record in earlier]
        grace = _SPEECH if "plain" in self._arcade.launch.flags else 0.0
        return Deal(plan.seed, plan.secret, None if goal else to_beat, history, goal, grace)

    async def take(self) -> Ending | None:
        """None if the game's file has changed so much that a new round must start."""
        plan = self._plan
        try:
            is_whole = await self._arcade.retrying_on_edits(self._play_on)
        finally:
            record = self._finish()  # this saves the last move, even after Ctrl-C
        play = self._play
        if record and any(getattr(record, name) != v for name, v in plan.counts_for.items()):
            came_first = f"Another window's try at {play.game.title} came first"
            self._arcade.book.tell(f"{came_first}, so this one is practice.")
        if not is_whole:
            return None
        if record is None or record.abandoned or plan.ends_at:
            return Ending(record, play.again, play.ended_by, had_help=play.round.had_help)
        return await self._arcade.retrying_on_edits(partial(self._show_result, record))

    def _takes_change(self) -> bool:
        """Go on under the new code, if that can be done."""
        game = self._arcade.latest(self._play.game)
        if game.fingerprint != self._play.game.fingerprint:
            is_paused = self._play.paused_at is not None
            self._play = replace(self._play, practice=True, was_edited=is_paused)
            self._earlier = self._arcade.book.totals(self._player, game)
        replayed = self._play.round.replayed_with(game)
        if replayed:
            self._play = replace(self._play, game=game, round=replayed)
        return replayed is not None

    async def _play_on(self, has_changed: bool) -> bool:
        if has_changed and not self._takes_change():
            return False
        showing = self._arcade.showing(WithNotice(self._play), when_drawn=self._save_any_move)
        began = self._arcade.clock.now()
        try:
            await showing
        finally:
            play = showing.scene.scene  # inside the WithNotice
            self._play = play.restarted(self._arcade.clock.now() - began)
        return True

    def _save_any_move(self, play: Play) -> None:
        """This runs after the move has been drawn, so the player never waits for it."""
        is_news = play is not self._play
        self._play = play
        if is_news and self._progress(play.round) != self._saved:
            self._save(is_unfinished=True)

    async def _show_result(self, record: Record, has_changed: bool) -> Ending | None:
        if has_changed and not (self._takes_change() and self._play.round.done):
            return None
        plan = self._plan
        game = self._play.game
        played = self._play.round
        best = self._earlier.best_before(record)
        if game.fingerprint != (record.fingerprint or ""):  # the round stays saved as it was played
            score, won, _ = played.outcome
            record = record._replace(score=score, won=won, par=game.par, practice=True)
        totals = self._arcade.book.totals(record.player, game)
        if totals.best is not None and game.rank(totals.best) < game.rank(record.score):
            best = totals.best  # which another window may have set while this round was played
        if plan.in_a_match:
            played = played.for_match()
        result = Result(
            game,
            played,
            record,
            best=best,
            is_ranked=self._earlier.is_ranked(record),
            run=totals.run,
            points=plan.earns(record) if plan.earns else None,
            tags=plan.tags,
            in_series=plan.in_series,
            esc_quits=True,
        )
        result = await self._arcade.show(result, round_lines(game, record, played))
        goes_on = plan.in_series or result.said_yes
        return Ending(record, goes_on, result.ended_by, had_help=played.had_help)

    def _finish(self) -> Record | None:
        """None if the round has not ended: it had no move, or it may be resumed."""
        play = self._play
        can_resume = bool(self._plan.counts_for)
        if play.round.done or (play.round.outcome.moves and (play.done or not can_resume)):
            self._arcade.book.refresh()  # another window may have renamed us, or tried it first
            record = self._save(is_unfinished=False)
            self._arcade.book.keeper.catch_up()  # a result, once seen, should outlive a crash
            return record
        if self._progress(play.round) != self._saved:
            self._save(is_unfinished=True)
        return None

    def _progress(self, played: FullRound) -> object:
        """A round is saved whenever this changes."""
        moves = len(played.outcome.moves)
        help_taken = (played.had_help, played.hints) if moves else None
        bookmark = played.bookmark if self._plan.counts_for else None
        return moves, bookmark, help_taken

    def _save(self, is_unfinished: bool) -> Record:
        """Returns the record as the book keeps it."""
        plan = self._plan
        play = self._play
        outcome = play.round.outcome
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
            moves=list(outcome.moves),
            secret=plan.secret,
            helped=play.round.had_help if plan.ends_at else play.helped,
            hints=play.round.hints,
            id=self._id,
        ).with_details_of(play.game)
        if is_unfinished:
            record = record._replace(token=self._token, bookmark=play.round.bookmark)
        record = with_skill_and_points(record._replace(**plan.counts_for), play.round)
        self._saved = self._progress(play.round)
        return self._arcade.book.save(record, self._token, plan.resumes, self._unnamed)


def warning_on_resuming(cut_short: Record | None, penalty: str) -> str:
    """Leaving a round while its clock ran was a pause, and the player should know."""
    played = replayed(cut_short) if cut_short else None
    if not (cut_short and played):
        return ""
    return pause_warning(played.resumed(cut_short.bookmark), penalty)
