"""A match: everyone plays one round at the same settings, and then come the standings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from arcade.art import ui
from arcade.chance import round_seeds
from arcade.frame import Frame
from arcade.game import Deal, Game
from arcade.games.shared.secret import SecretGame
from arcade.modes.arcade import Arcade
from arcade.modes.round.flow import RoundPlan, play_round
from arcade.modes.round.start import Start
from arcade.modes.screens import PLAY_AGAIN, Page, above, news_line
from arcade.programs.source import FileEdited
from arcade.scene import ESC
from arcade.scores.records import Record


class Placing(NamedTuple):
    place: int
    player: str
    score: str
    wins: int  # this one too
    is_winner: bool


async def play_match(
    arcade: Arcade, start: Start, players: Sequence[str], seed: str | None
) -> None:
    """`start` is the first player's start screen, which has set the game up for everyone."""
    game = start.game
    wins = Counter[str]()
    seeds = round_seeds(seed)
    practice = bool(seed)
    while records := await _everyone_plays(arcade, start, players, seeds, practice):
        table = placings(game, records, wins)
        wins.update(each.player for each in table if each.is_winner)
        places = [f"{each.place}. {each.player}: {each.score}" for each in table]
        share = [f"Pocket Arcade {game.title} match", *places]
        page = await arcade.show(standings(game.title, table, practice), share)
        if not page.said_yes:
            return
        start = await arcade.show(turn_of(Start(game, greets=False), players))


async def _everyone_plays(
    arcade: Arcade, start: Start, players: Sequence[str], seeds: Iterator[str], practice: bool
) -> list[Record] | None:
    """None if the match was ended."""
    game = start.game
    records = list[Record]()
    for player in players:
        seed = next(seeds)
        leader = _leader(game, records)
        while records and not _as_hard(game, seed, records[0].seed):
            seed = next(seeds)
        if records:
            start = await arcade.show(turn_of(Start(game, greets=False), players, records))
        else:  # the first player's luck sets it for the others
            game = game.with_chance_decided(Deal(seed))
        if start.ended_by == ESC:
            return None
        to_beat = [f"To beat: {_mark(game, leader).partition(' in ')[0]}"] if leader else []
        plan = RoundPlan(
            game,
            seed,
            start.ended_by,
            player=player,
            practice=practice,
            in_series=True,
            to_beat=leader and leader.score,
            in_a_match=True,
            penalty="loses this round",
            tags=(*to_beat, player),
        )
        ending = await play_round(arcade, plan)
        if arcade.latest(game).fingerprint != game.fingerprint:
            raise FileEdited  # the match starts again, since everyone must play the same game
        if ending.record is None:
            return None
        records.append(ending.record._replace(won=False) if ending.had_help else ending.record)
    return records


def _as_hard(game: Game, seed: str, other: str) -> bool:
    return not isinstance(game, SecretGame) or game.difficulty(seed) == game.difficulty(other)


def _for_lettering(player: str) -> str:
    """The first name, if large letters can show it."""
    name = player.split()[0]
    return name if len(name) <= 8 and ui.can_letter(name.upper()) else ""


def turn_of(start: Start, players: Sequence[str], earlier: Sequence[Record] = ()) -> Start:
    """The start screen of whoever plays after these rounds."""
    player = players[len(earlier)]
    leader = _leader(start.game, earlier)
    info = f"{player}, your turn ({len(earlier) + 1} of {len(players)})."
    if leader:
        info += " " + ui.unbroken(f"To beat: {_mark(start.game, leader)}")
    name = _for_lettering(player)
    news = f"{name}'s turn" if name else "Your turn"
    return replace(start, player=player, info=info, news=news, back="end the match", esc_quits=True)


def _leader(game: Game, records: Sequence[Record]) -> Record | None:
    return min((r for r in records if not r.lost), key=lambda r: r.rank(game), default=None)


def _mark(game: Game, record: Record) -> str:
    """What it is ranked by, in words."""
    return ("" if record.skill is None else f"Skill {record.skill} in ") + game.count(record.score)


def placings(game: Game, records: Sequence[Record], earlier_wins: Counter[str]) -> list[Placing]:
    """Ties share a place, and a win. Lost rounds come last."""

    def placing(record: Record) -> Placing:
        place = 1 + sum(other.rank(game) < record.rank(game) for other in records)
        won = place == 1 and not record.lost
        score = "lost" if record.lost else _mark(game, record)
        wins = earlier_wins[record.player] + (1 if won else 0)
        return Placing(place, record.player, score, wins=wins, is_winner=won)

    return [placing(record) for record in sorted(records, key=lambda each: each.rank(game))]


def standings(title: str, placings: Sequence[Placing], practice: bool) -> Page:
    columns = (
        ui.Column("Player"),
        ui.Column("By Skill, then score" if "Skill" in placings[0].score else "Score", right=True),
        ui.Column("Wins", right=True, drop_order=1),
    )
    rows = [
        ui.Row((f"{place}. {player}", score, str(wins)), "bold" if is_winner else "plain")
        for place, player, score, wins, is_winner in placings
    ]
    winners = [each.player for each in placings if each.is_winner]
    if len(winners) == 1:
        news = f"{winners[0]} wins!"
        name = _for_lettering(winners[0])
        large = f"{name} wins" if name else "A winner"
    else:
        news = f"{len(winners)} players share the win" if winners else "No winner this time"
        large = "A tie" if winners else "No winner"
    body = ui.poster(large, ui.the_bunny("pleased").alone, ui.table(columns, rows))
    tags = ("Practice",) if practice else ()
    frame = Frame(above(body, news_line(news)), title, tags, status="Standings", prompt=PLAY_AGAIN)
    return Page(frame, follows_play=True, is_joyful=True, esc_quits=True)
