"""The three ways to play: alone, in a match, and the daily challenge."""

import datetime
import itertools
from collections.abc import Iterator, Sequence

from arcade import daily, match
from arcade.chance import fresh_seed, round_seed
from arcade.game import Game
from arcade.host import Host, Turn
from arcade.options import Flags
from arcade.scores.records import Record
from arcade.screens.summary import daily_summary, standings


def _seeds(first: str | None) -> Iterator[str]:
    first = first or fresh_seed()
    return (round_seed(first, number) for number in itertools.count())


def play_alone(host: Host, game: Game, player: str, seed: str | None, secret: int | None) -> None:
    if not (start := host.start(game, player)):
        return
    key = start.key
    for this_seed in _seeds(seed):
        turn = Turn(start.game, player, this_seed, key, secret=secret, practice=bool(seed))
        ending = host.play(turn)
        if not ending.goes_on:
            return
        key, secret = ending.key, None


def play_match(host: Host, game: Game, players: Sequence[str], seed: str | None) -> None:
    seeds = _seeds(seed)
    wins: dict[str, int] = {}
    while True:
        records: list[Record] = []
        settled = game
        for number, player in enumerate(players, 1):
            to_beat = match.score_to_beat(game, records)
            info, tag = f"{player}, your turn ({number} of {len(players)}).", player
            if to_beat is not None:
                info, tag = f"{info} To beat: {game.count(to_beat)}", f"To beat: {to_beat}  {tag}"
            if not (start := host.start(settled, player, info, back="end the match")):
                return
            this_seed = next(seeds)
            if number == 1:  # the first player's answer and luck set the game for the others
                game, settled = start.game, start.game.settle(this_seed, None)
            turn = Turn(settled, player, this_seed, start.key, practice=bool(seed), in_series=True)
            ending = host.play(turn._replace(to_beat=to_beat, tag=tag))
            if ending.record is None:
                return
            records.append(ending.record._replace(won=False) if ending.had_help else ending.record)
        places = match.places(game, records, wins)
        wins = {place.record.player: place.wins for place in places}
        if not host.loop.run(standings(game, places, host.book.take_notice())).again:
            return


class DailySitting:
    def __init__(self, host: Host, player: str, flags: Flags) -> None:
        self._host, self._book, self._player = host, host.book, player
        self._games = daily.games(flags)
        self._today = datetime.date.today()
        self._date: datetime.date = flags.get("date", self._today)
        self._practised: list[Record] = []

    @property
    def day(self) -> daily.Day:
        """How the day stands: today's first tries, or a past day's practice."""
        return self._day(counts=self._date == self._today)

    def play(self) -> None:
        counts = self._date == self._today
        while self._play_rounds(counts):
            summary = daily_summary(self._day(counts), self._player, self._book.take_notice())
            if not self._host.loop.run(summary).again:
                return
            counts, self._practised = False, []

    def _day(self, counts: bool) -> daily.Day:
        if not counts:
            return daily.Day(self._date, tuple(self._practised), streak=None)
        records = self._book.daily_rounds(self._player, str(self._date))
        streak = daily.streak(self._book.daily_games(self._player), self._today)
        return daily.Day(self._date, tuple(records), streak)

    def _is_played(self, game: Game) -> bool:
        return (str(self._date), game.name) in self._book.daily_games(self._player)

    def _play_rounds(self, counts: bool) -> bool:
        """Play the rounds still to do. False if the player left first."""
        for number, game in enumerate(self._games):
            if counts and self._is_played(game):
                continue
            tag = f"Daily {number + 1} of {len(self._games)}"
            stakes = "Your first try counts." if counts else "Practice: this try does not count."
            if not (
                start := self._host.start(game, self._player, f"{tag}, {self._date}. {stakes}")
            ):
                return False
            # Another copy may have played it while the start screen waited.
            is_first_try = counts and not self._is_played(game)
            turn = Turn(
                game,
                self._player,
                daily.seed(self._date, number),
                start.key,
                practice=not is_first_try,
                in_series=True,
                daily=str(self._date) if is_first_try else None,
                tag=tag,
            )
            ending = self._host.play(turn)
            if ending.record and not counts:
                self._practised.append(ending.record)
            if not ending.goes_on:
                return False
        return True
