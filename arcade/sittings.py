"""The three ways to play: alone, in a match, and the daily challenge."""

import datetime
import itertools
from collections.abc import Callable, Sequence

from arcade import daily, match
from arcade.chance import fresh_seed, round_seed
from arcade.game import Game
from arcade.host import Host, Turn
from arcade.options import Flags
from arcade.scores.records import Record
from arcade.screens.summary import daily_summary, standings


def play_alone(host: Host, game: Game, player: str, seed: str | None, secret: int | None) -> None:
    if not (started := host.start(game, player)):
        return
    game, key = started
    first = seed or fresh_seed()
    for number in itertools.count():
        ending = host.play(
            Turn(game, player, round_seed(first, number), key, secret, practice=bool(seed))
        )
        if not ending.goes_on:
            return
        key, secret = ending.key, None


def play_match(host: Host, game: Game, players: Sequence[str], seed: str | None) -> None:
    first = seed or fresh_seed()
    seeds = (round_seed(first, number) for number in itertools.count())
    wins: dict[str, int] = {}
    while True:
        records: list[Record] = []
        for player, this_seed in zip(players, seeds, strict=False):
            to_beat = match.score_to_beat(game, records)
            target = "" if to_beat is None else f"To beat: {game.count(to_beat)}"
            info = f"{player}, your turn ({len(records) + 1} of {len(players)}). {target}"
            if not records:
                if not (started := host.start(game, player, info.strip())):
                    return
                game = started[0]
                settled = game.settle(this_seed, None)  # the same for everyone in this leg
            elif not (started := host.start(settled, player, info.strip())):
                return
            tag = player if to_beat is None else f"To beat: {to_beat}  {player}"
            turn = Turn(
                settled, player, this_seed, started[1], None, bool(seed), True, None, to_beat, tag
            )
            if not (record := host.play(turn).record):
                return
            records.append(record)
        places = match.places(game, records, wins)
        wins = {place.record.player: place.wins for place in places}
        if not host.loop.run(standings(game, places, host.book.take_notice())).again:
            return


def play_daily(host: Host, player: str, flags: Flags, share: Callable[[daily.Day], None]) -> None:
    """`share` is told how the day stands, however the sitting ends."""
    today = datetime.date.today()
    date = flags.get("date", today)
    counts = date == today
    while True:
        practised: list[Record] = []
        try:
            finished = _play_day(host, player, date, daily.games(flags), practised, counts)
        finally:
            day = daily.Day(date, tuple(practised), None)
            if counts:
                streak = daily.streak(host.book.daily_games(player), today)
                day = daily.Day(date, tuple(host.book.daily_rounds(player, str(date))), streak)
            if day.records and (counts or date != today):
                share(day)
        if not (
            finished and host.loop.run(daily_summary(day, player, host.book.take_notice())).again
        ):
            return
        counts = False


def _play_day(
    host: Host,
    player: str,
    date: datetime.date,
    games: Sequence[Game],
    records: list[Record],
    counts: bool,
) -> bool:
    """Play the rounds still to do, adding to `records`. False if the player left first."""
    for number, game in enumerate(games):
        if counts and (str(date), game.name) in host.book.daily_games(player):
            continue
        tag = f"Daily {number + 1} of {len(games)}"
        stakes = "Your first try counts." if counts else "Practice: this try does not count."
        if not (started := host.start(game, player, f"{tag}, {date}. {stakes}")):
            return False
        turn = Turn(
            game,
            player,
            daily.seed(date, number),
            started[1],
            practice=not counts,
            in_series=True,
            daily=str(date) if counts else None,
            tag=tag,
        )
        ending = host.play(turn)
        records += [ending.record] if ending.record else []
        if not ending.goes_on:
            return False
    return True
