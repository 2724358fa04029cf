"""Playing one round: deal it, save it as it goes, and show its result."""

from typing import NamedTuple

from arcade.game import Deal
from arcade.mistakes import checked_deal
from arcade.modes.arcade import Arcade
from arcade.modes.round.plan import RoundPlan
from arcade.modes.round.play import Play, pause_warning
from arcade.modes.round.result import Result
from arcade.modes.round.saving import Saver
from arcade.modes.shared.sharing import round_lines
from arcade.scene import Event
from arcade.scores import rounds
from arcade.scores.records import Record
from arcade.scores.replay import replayed


class Ending(NamedTuple):
    record: Record | None  # None if the round was left before a move
    goes_on: bool
    key: Event  # the last one pressed
    had_help: bool


def play_round(arcade: Arcade, plan: RoundPlan) -> Ending:
    book = arcade.book
    book.refresh()
    player = plan.player or arcade.player
    game = plan.game.with_chance_settled(Deal(plan.seed, plan.secret))
    best = book.totals(player, game).best
    earlier = book.ask(rounds.latest, player, game.name) if game.drills else []
    deal = Deal(plan.seed, plan.secret, history=[record.moves for record in earlier])
    if plan.stage:
        deal = deal._replace(goal=plan.stage.target)
    else:
        deal = deal._replace(best=best if plan.to_beat is None else plan.to_beat)
    first = checked_deal(game, deal)
    practice = plan.practice or plan.secret is not None or game.drills
    if plan.resumes:
        first = first.after(plan.resumes.moves).resumed(plan.resumes.bookmark)
        practice = practice or plan.resumes.practice

    play = Play(
        game,
        first.start(plan.key, 0),
        tags=plan.tags,
        practice=practice,
        in_series=plan.in_series,
        ends_at=deal.goal,
        penalty=plan.penalty,
    )
    saver = Saver(arcade, plan, first)
    try:
        for latest in arcade.watch(play):
            saver.keep_up(play := latest)
    finally:
        record = saver.finish(play)
    if record:
        book.refresh()
        record = book.ask(rounds.as_saved, record)
        if (record.daily, record.tour) != (plan.daily, plan.tour):
            book.tell(f"Another window's try at {game.title} came first, so this one is practice.")
    had_help = play.round.had_help
    if record is None or record.abandoned or plan.stage:
        return Ending(record, goes_on=play.again, key=play.ended_by, had_help=had_help)

    totals = book.totals(record.player, game)
    if totals.best is not None and game.rank(totals.best) < game.rank(record.score):
        best = totals.best  # which another window may have set while this round was played
    result = Result(
        game,
        play.round if plan.rivals is None else play.round.in_a_match(),
        record,
        rivals=plan.rivals or (),
        best=best,
        run=totals.run,
        tags=plan.tags,
        in_series=plan.in_series,
        esc_quits=True,
    )
    result = arcade.show(result, round_lines(game, record, play.round))
    goes_on = plan.in_series or result.said_yes
    return Ending(record, goes_on=goes_on, key=result.ended_by, had_help=had_help)


def warning_on_resuming(cut_short: Record | None, penalty: str) -> str:
    """Leaving a round while its clock ran was a pause, and the player should know."""
    played = cut_short and replayed(cut_short)
    if not (cut_short and played):
        return ""
    return pause_warning(played.resumed(cut_short.bookmark), penalty)
