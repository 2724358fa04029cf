"""`scores --seed` and `scores --date`: who played it, and what became of everyone else."""

import datetime
import difflib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from arcade.contests import daily
from arcade.modes.daily.summary import Day
from arcade.scores import league
from arcade.scores.league import Attempt, Entrant
from arcade.scores.records import Record, game_of, mean_skill
from arcade.settings import Flags
from arcade.text import listed, quoted


def entrants_of(
    files: Mapping[str, Iterable[Record]], flags: Flags
) -> tuple[list[Entrant], list[str]]:
    """Also returns a line about each file that has no row of its own."""
    seeds = daily.seeds(flags["date"]) if "date" in flags else [flags["seed"]]
    entrants, notes = [], []
    for file, records in files.items():
        by_player: dict[str, list[Record]] = defaultdict(list)
        others: dict[str, None] = {}  # what it has in their place, oldest first
        for record in records:
            if record.contest in seeds and _belongs(record, flags):
                by_player[record.player].append(record)
            elif other := record.daily if "date" in flags else record.contest:
                others[other] = None
        entrants += [Entrant(file, player, played) for player, played in by_player.items()]
        if not by_player:
            notes.append(f"{file or 'Your score file'}: {_what_it_has(list(others), flags)}")
    entrants, copies = league.without_copies(entrants)
    return entrants, notes + copies


def _what_it_has(others: list[str], flags: Flags) -> str:
    kind, wanted = ("date", str(flags["date"])) if "date" in flags else ("seed", flags["seed"])
    if not others:
        return f"no round with the {kind} {quoted(wanted)}, or with any other"
    # A slip of the fingers is close to the right seed, and a recent round is likely to be it.
    close = difflib.get_close_matches(wanted, others[-1000:], n=2)
    shown = [quoted(each) for each in dict.fromkeys([*close, *others[:-4:-1]])]
    more = [f"{len(others) - len(shown):,} more"] if len(others) > len(shown) else []
    return f"no round with the {kind} {quoted(wanted)}; it has {listed(shown + more)}"


def league_tables(entrants: Sequence[Entrant], flags: Flags) -> list[str]:
    return league.tables(
        entrants, partial(_days, flags["date"]) if "date" in flags else league.rounds_and_tours
    )


def _days(date: datetime.date, records: Sequence[Record]) -> list[Attempt]:
    """The points of the first try at each round, repeated as often as any round was tried."""
    tries: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        tries[record.slot].append(record)
    first = [each[0] for each in tries.values()]
    day = Day(date, {each.slot: each for each in first}, streak=None)
    skill = mean_skill(each for each in first if not each.abandoned)
    remarks = [f"{len(first)} of {daily.ROUNDS + 1} rounds", *(["slower"] if day.slower else [])]
    rank = False, -day.points, -(skill or 0)
    attempt = Attempt(
        f"Daily {date}", rank, f"{day.points} points", skill=skill, remark=", ".join(remarks)
    )
    return [attempt] * max(map(len, tries.values()))


def _belongs(record: Record, flags: Flags) -> bool:
    game = game_of(record.game, record.settings)
    if game is None or "seed" in flags:
        return game is not None
    slots = dict(zip(daily.seeds(flags["date"]), daily.games_on(flags["date"], {}), strict=True))
    is_its_round = not record.tour and slots.get(record.contest or "") == record.slot
    return is_its_round and daily.has_game(flags["date"], game)
