"""A match: everyone plays one round at the same settings, and then come the standings."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from arcade.app.arcade import Arcade
from arcade.app.round import Turn, play_round
from arcade.chance import round_seeds
from arcade.game import Deal, Game
from arcade.layout import unbroken
from arcade.scores.records import Record
from arcade.screens.start import Start
from arcade.screens.summary import Place, standings


def play_match(arcade: Arcade, game: Game, players: Sequence[str], seed: str | None) -> None:
    seeds = round_seeds(seed)
    wins: Counter[str] = Counter()
    while leg := _play_leg(arcade, game, players, seeds, practice=bool(seed)):
        game, records = leg
        table = places(game, records, wins)
        wins.update(place.player for place in table if place.is_winner)
        if not arcade.show(standings(game.title, table, practice=bool(seed))).again:
            return


def _play_leg(
    arcade: Arcade, game: Game, players: Sequence[str], seeds: Iterator[str], practice: bool
) -> tuple[Game, list[Record]] | None:
    """The game as it was set up, and everyone's round. None if the match was ended."""
    records: list[Record] = []
    shared = game
    for number, player in enumerate(players, 1):
        to_beat = score_to_beat(game, records)
        info, tags = f"{player}, your turn ({number} of {len(players)}).", [player]
        if to_beat is not None:
            info, tags = (
                f"{info} {unbroken(f'To beat: {game.count(to_beat)}')}",
                [f"To beat: {to_beat}", player],
            )
        start = arcade.show(
            Start(shared, player, info, "end the match", is_last=True, greets=number == 1)
        )
        if start.went_back:
            return None
        seed = next(seeds)
        if number == 1:  # the first player's answers and luck set the game for the others
            game, shared = start.game, start.game.decided_by(Deal(seed))
        turn = Turn(shared, seed, start.key, player, practice=practice, in_series=True)
        ending = play_round(arcade, turn._replace(to_beat=to_beat, tags=tuple(tags)))
        if ending.record is None:
            return None
        records.append(ending.record._replace(won=False) if ending.had_help else ending.record)
    return game, records


def score_to_beat(game: Game, records: Sequence[Record]) -> int | None:
    return min((record.score for record in records if not record.lost), key=game.rank, default=None)


def places(game: Game, records: Sequence[Record], earlier_wins: Counter[str]) -> list[Place]:
    """Ties share a place, and a win. Lost rounds come last."""

    def rank(record: Record) -> float:
        return math.inf if record.lost else game.rank(record.score)

    def place(record: Record) -> Place:
        number = 1 + sum(rank(other) < rank(record) for other in records)
        won = number == 1 and not record.lost
        score = "lost" if record.lost else game.count(record.score)
        return Place(number, record.player, score, earlier_wins[record.player] + won, won)

    return [place(record) for record in sorted(records, key=rank)]
