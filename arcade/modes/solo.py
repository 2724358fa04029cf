"""Opening a game: its start screen and its settings, and then rounds alone, a match or duels."""

from arcade.art import ui
from arcade.chance import round_seeds
from arcade.frame import Frame
from arcade.game import Deal, Game
from arcade.games import twist_for
from arcade.games.duel import SIDES, Duel, DuelRound
from arcade.games.shared.hosting import first_round
from arcade.modes.arcade import Arcade
from arcade.modes.launch import configured
from arcade.modes.match import play_match, turn_of
from arcade.modes.round.flow import RoundPlan, play_round
from arcade.modes.round.play import Play
from arcade.modes.round.start import Start
from arcade.modes.screens import PLAY_AGAIN, TWIST_KEY, Page, above, news_line
from arcade.modes.settings import in_force_for
from arcade.scene import ESC, TAB


async def play_game(arcade: Arcade, kind: type[Game]) -> None:
    own = arcade.launch.own
    await arcade.retrying_on_edits(lambda _: _play(arcade, own.kind if own else kind))


async def _play(arcade: Arcade, kind: type[Game]) -> None:
    in_force = in_force_for(arcade, kind)
    given = arcade.launch.flags
    if kind is not arcade.launch.game:  # a --secret was for the game that this is the twist of
        in_force.change({name: value for name, value in in_force.flags.items() if name != "secret"})
    question = kind.start_question
    asked = question.setting if question and question.setting not in given else None
    while True:
        flags = in_force.flags
        game, secret = configured(kind, flags)
        implied = game.changes if secret else {}  # as a code's length implies the poles
        is_match = "players" in flags and kind is not Duel
        settings = in_force.words({**flags, **implied, **({"players": None} if is_match else {})})
        player = "" if kind is Duel else arcade.player
        esc_quits = arcade.launch.command is not None
        start = Start(game, player, esc_quits=esc_quits, settings=settings, asks=bool(asked))
        start = await arcade.show(turn_of(start, flags["players"]) if is_match else start)
        if start.ended_by == ESC:
            return
        if start.ended_by != TAB:
            break
        await in_force.offer(kind.title)
    in_force.change({**flags, asked: getattr(start.game, asked)} if asked else flags)
    if is_match:
        await play_match(arcade, start, flags["players"], flags.get("seed"))
    elif kind is Duel:
        await _play_duels(arcade, start, flags.get("seed"))
    else:
        await _play_alone(arcade, start, flags.get("seed"), secret)


async def _play_alone(arcade: Arcade, start: Start, seed: str | None, secret: int | None) -> None:
    key = start.ended_by
    for each_seed in round_seeds(seed):
        plan = RoundPlan(start.game, each_seed, key, secret=secret, practice=bool(seed))
        ending = await play_round(arcade, plan)
        key = ending.key
        secret = None
        if not ending.goes_on:
            break
    twist = twist_for(type(start.game))
    if twist and key.lower() == TWIST_KEY:
        await play_game(arcade, twist)


async def _play_duels(arcade: Arcade, start: Start, first_seed: str | None) -> None:
    """None is saved, since a duel is no one player's."""
    wins = [0, 0]
    for seed in round_seeds(first_seed):
        first = first_round(start.game, Deal(seed)).start(start.ended_by, 0)
        play = await arcade.show(Play(start.game, first))
        if play.again:
            continue
        duel = play.round
        if not (play.is_over and isinstance(duel, DuelRound)):
            return
        wins[duel.leader] += 1
        news = news_line(f"{SIDES[duel.leader]} wins", f"Seed: {duel.seed}")
        body = above(ui.column(duel.finale(0).body, duel.tally(wins)), news)
        frame = Frame(body, Duel.title, prompt=PLAY_AGAIN)
        result = Page(frame, follows_play=True, is_joyful=True, is_strict=True, esc_quits=True)
        result = await arcade.show(result)
        if not result.said_yes:
            return
