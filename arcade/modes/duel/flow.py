"""Playing duels, one after another. Nothing is saved."""

from dataclasses import replace

from arcade.chance import round_seeds
from arcade.frame import Frame
from arcade.game import Deal
from arcade.layout import Column, Row, column, table
from arcade.modes.arcade import Arcade
from arcade.modes.duel.game import Duel
from arcade.modes.duel.rules import SIDES, DuelRound
from arcade.modes.round.play import Play
from arcade.modes.round.start import Start
from arcade.modes.settings.flow import in_force_for
from arcade.modes.shared.page import Page
from arcade.modes.shared.prompts import PLAY_AGAIN, above, news_line
from arcade.scene import ESC, TAB


def play_duel(arcade: Arcade) -> None:
    in_force = in_force_for(arcade, Duel)
    while True:
        game, settings = Duel.from_flags(in_force.flags), in_force.words(in_force.flags)
        key = arcade.show(
            Start(game, settings=settings, esc_quits=arcade.launch.command is not None)
        ).ended_by
        if key == ESC:
            return
        if key != TAB:
            break
        in_force.offer(game.title)
    wins = [0, 0]
    for seed in round_seeds(in_force.flags.get("seed")):
        play = arcade.show(Play(game, game.deal(Deal(seed)).start(key, 0)))
        if play.again:
            continue
        if not (play.is_over and isinstance(play.round, DuelRound)):
            return
        wins[play.round.leader] += 1
        result = Page(_result(play.round, wins), follows_play=True, is_joyful=True, is_strict=True)
        if not arcade.show(replace(result, esc_quits=True)).said_yes:
            return


def _result(duel: DuelRound, wins: list[int]) -> Frame:
    columns = (
        Column(ink="bold", least=8),
        *(Column(name, right=True) for name in ("Wins", "Hits", "Slips")),
    )
    rows = [
        Row((name, str(won), str(side.hits), str(side.slips)))
        for name, won, side in zip(duel.names or SIDES, wins, duel.sides, strict=True)
    ]
    news = news_line(f"{SIDES[duel.leader]} wins", f"Seed: {duel.seed}")
    body = above(column(duel.finale(0).part, table(columns, rows, scrolls=False)), news)
    return Frame(body, Duel.title, prompt=PLAY_AGAIN)
