"""A match: everyone plays one round at the same settings, and then come the standings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from arcade.app.arcade import Arcade
from arcade.app.round import Turn, play_round
from arcade.chance import round_seeds
from arcade.game import Deal, Game
from arcade.layout import unbroken
from arcade.scores.records import Record
from arcade.screens.start import Start
from arcade.screens.summary import Place, standings


def first_start(start: Start, players: Sequence[str]) -> Start:
    return _turn_of(replace(start, is_last=True), players, 1, None)


def play_match(arcade: Arcade, start: Start, players: Sequence[str], seed: str | None) -> None:
    """`start` is the first player's start screen, which has set the game up for everyone."""
    seeds, game = round_seeds(seed), start.game
    wins: Counter[str] = Counter()
    while records := _play_leg(arcade, start, players, seeds, practice=bool(seed)):
        table = places(game, records, wins)
        share = [
            f"Pocket Arcade {game.title} match",
            *(f"{p.number}. {p.player}: {p.score}" for p in table),
        ]
        wins.update(place.player for place in table if place.is_winner)
        if not arcade.show(standings(game.title, table, practice=bool(seed)), share).again:
            return
        start = arcade.show(_turn_of(Start(game, "", is_last=True, greets=False), players, 1, None))


def _turn_of(start: Start, players: Sequence[str], number: int, to_beat: int | None) -> Start:
    player = players[number - 1]
    info = f"{player}, your turn ({number} of {len(players)})."
    if to_beat is not None:
        info += " " + unbroken(f"To beat: {start.game.count(to_beat)}")
    return replace(start, player=player, info=info, back="end the match")


def _play_leg(
    arcade: Arcade, start: Start, players: Sequence[str], seeds: Iterator[str], practice: bool
) -> list[Record] | None:
    """Everyone's round, or None if the match was ended."""
    records: list[Record] = []
    game = start.game
    for number, player in enumerate(players, 1):
        seed, to_beat = next(seeds), score_to_beat(game, records)
        if number == 1:
            game = game.decided_by(Deal(seed))  # the first player's luck sets it for the others
        else:
            start = Start(game, player, is_last=True, greets=False)
            start = arcade.show(_turn_of(start, players, number, to_beat))
        if start.went_back:
            return None
        tags = (player,) if to_beat is None else (f"To beat: {to_beat}", player)
        turn = Turn(game, seed, start.key, player, practice=practice, in_series=True)
        ending = play_round(arcade, turn._replace(to_beat=to_beat, tags=tags))
        if ending.record is None:
            return None
        records.append(ending.record._replace(won=False) if ending.had_help else ending.record)
    return records


def score_to_beat(game: Game, records: Sequence[Record]) -> int | None:
    return min((record.score for record in records if not record.lost), key=game.rank, default=None)


def places(game: Game, records: Sequence[Record], earlier_wins: Counter[str]) -> list[Place]:
    """Ties share a place, and a win. Lost rounds come last."""

    def place(record: Record) -> Place:
        number = 1 + sum(other.rank(game) < record.rank(game) for other in records)
        won = number == 1 and not record.lost
        score = "lost" if record.lost else game.count(record.score)
        return Place(number, record.player, score, earlier_wins[record.player] + won, won)

    return [place(record) for record in sorted(records, key=lambda each: each.rank(game))]
