"""League tables: everyone's first try at the same round, tour or daily."""

import bisect
import datetime
import difflib
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wcwidth import ljust

from arcade.contests.dates import FIRST_OF_THREE, is_of_five
from arcade.game import Game
from arcade.games import is_built_in
from arcade.scores.days import day_from
from arcade.scores.marks import place_in_daily, points_of, slower
from arcade.scores.merging import FinishTime, latest_state, play_of
from arcade.scores.preferences import DEFAULT_NAME
from arcade.scores.records import Record, TourName, mean_skill
from arcade.settings import Flags
from arcade.text import counted, listed, quoted, showable, width


class Entrant(NamedTuple):
    """One player in one file, with the rounds that belong in the league, first tries first."""

    file: str  # empty for the score file's own players
    player: str
    records: list[Record]


class Attempt(NamedTuple):
    title: str  # of its table
    rank: tuple[float, ...]  # lower is better
    score: str
    skill: int | None
    remark: str = ""


def entrants_of(
    files: Mapping[str, Iterable[Record]], flags: Flags
) -> tuple[list[Entrant], list[str]]:
    """Also returns a line about each file that has no row of its own."""
    entrants = []
    notes = []
    for file, records in files.items():
        by_player: dict[str, list[Record]] = defaultdict(list)
        others: dict[str, None] = {}  # what it has in their place, oldest first
        for record in records:
            other = record.daily if "date" in flags else record.contest
            if _belongs(record, flags):
                by_player[record.player].append(record)
            elif other:
                others[other] = None
        entrants += [Entrant(file, player, played) for player, played in by_player.items()]
        if not by_player:
            notes.append(f"{file or 'Your score file'}: {_what_it_has(list(others), flags)}")
    entrants, copies = _without_copies(entrants)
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


def _belongs(record: Record, flags: Flags) -> bool:
    if "seed" in flags:
        return bool(record.contest == flags["seed"])
    place = None if record.tour else place_in_daily(record, flags["date"])
    return bool(place and place.seed == record.contest)


def labels(entrants: Sequence[Entrant]) -> list[str]:
    """A name for each, with as much of its file's name as it takes to tell them apart."""

    are_apart = len({os.path.dirname(each.file) for each in entrants}) > 1

    def name(entrant: Entrant) -> str:
        folder, file = os.path.split(entrant.file)
        stem = os.path.splitext(file)[0]
        if not stem or entrant.player != DEFAULT_NAME:
            return entrant.player
        # A course site gives each student a folder, and the file in it may be called anything.
        folder_tells = are_apart and os.path.basename(folder) not in ("", stem)
        return entrant.file if folder_tells else stem

    def with_file(entrant: Entrant) -> str:
        file, player, _ = entrant
        return file if player == DEFAULT_NAME else f"{player} ({file})"

    shared = Counter(name(each).lower() for each in entrants)
    return [
        showable(with_file(each) if each.file and shared[name(each).lower()] > 1 else name(each))
        for each in entrants
    ]


def _without_copies(entrants: Sequence[Entrant]) -> tuple[list[Entrant], list[str]]:
    """Files whose ids show a round in common are one student's. Also returns a line about each."""
    kept = list[Entrant]()
    notes = []
    owners: dict[str | None, int] = {}  # which of those kept has each id
    first_tries: dict[str, list[FinishTime]] = defaultdict(list)  # by their moves
    # On a shared computer, everyone's export holds the rounds of those who played before.
    players_in = Counter(each.file for each in entrants)
    for entrant in sorted(entrants, key=lambda each: players_in[each.file]):
        n = next((owners[r.id] for r in entrant.records if r.id and r.id in owners), len(kept))
        if n < len(kept):
            file, player, records = kept[n]
            player = entrant.player if player == DEFAULT_NAME else player
            kept[n] = Entrant(file, player, _each_once(records, entrant.records))
            if players_in[entrant.file] == 1:
                notes.append(f"{entrant.file}: it has a round of {file}, so they share a row")
        else:
            first = FinishTime.of(entrant.records[0], row=n)
            alike = first_tries[play_of(entrant.records[0])]
            if twin := next(filter(first.matches, alike), None):
                other = kept[twin.row].file or "another's"
                notes.append(f"{entrant.file}: it looks like a copy of {other}, but keeps its row")
            alike.append(first)
            kept.append(entrant._replace(records=_each_once([], entrant.records)))
        owners |= {each.id: n for each in entrant.records}
    return kept, notes


def _each_once(held: Sequence[Record], more: Sequence[Record]) -> list[Record]:
    """A daily's try that counted comes first, though another window's may have ended sooner."""
    found: dict[object, Record] = {}
    for records in held, more:
        twins = Counter[str]()  # with no id, the nth of these moves is the other file's nth
        for each in records:
            play = play_of(each)
            twins[play] += 1
            key = each.id or (play, twins[play])
            found[key] = latest_state(found.get(key, each), each)
    return sorted(found.values(), key=lambda each: (not each.daily, *each.order))


def tables(entrants: Sequence[Entrant], date: datetime.date | None = None) -> list[str]:
    """Attempts with different titles get tables of their own."""
    by_title: dict[str, dict[str, list[Attempt]]] = defaultdict(lambda: defaultdict(list))
    for label, entrant in zip(labels(entrants), entrants, strict=True):
        for attempt in _days(date, entrant.records) if date else _rounds_and_tours(entrant.records):
            by_title[attempt.title][label].append(attempt)
    return [_table(title, players) for title, players in by_title.items()]


def _days(date: datetime.date, records: Sequence[Record]) -> Iterator[Attempt]:
    """The points of the first try at each round, repeated as often as any round was tried."""
    for has_five in dict.fromkeys(is_of_five(date, each.seed) for each in records):
        own = [each for each in records if is_of_five(date, each.seed) == has_five]
        day = day_from(date, own)
        kind = " (five rounds)" if has_five and date >= FIRST_OF_THREE else ""
        points = points_of(day)
        skill = mean_skill(r for r in day.tries.values() if not r.abandoned)
        remark = f"{day.progress} rounds" + (", slower" if slower(day) else "")
        attempt = Attempt(
            f"Daily {date}{kind}", (-points, -(skill or 0)), f"{points} points", skill, remark
        )
        yield from [attempt] * max(Counter(each.game_name for each in own).values())


def _rounds_and_tours(records: Sequence[Record]) -> Iterator[Attempt]:
    tours: dict[str, dict[int | None, Record]] = defaultdict(dict)
    for record in records:
        if record.tour:
            tours[record.tour].setdefault(record.stage, record)
        else:
            yield _round(record.as_game, record)
    for name, stages in tours.items():
        points = sum(each.points or 0 for each in stages.values())
        skill = mean_skill(stages.values())
        title = "Tour (relaxed)" if TourName.read(name).pace == "relaxed" else "Tour"
        yield Attempt(title, (False, -points, -(skill or 0)), f"{points} points", skill=skill)


def _round(game: Game, record: Record) -> Attempt:
    """Skill comes before the score, which is partly luck. Help and leaving come last."""
    remarks = [counted(record.hints, "hint")] if record.hints else []
    if record.abandoned:
        remarks.append(f"left after {game.count(record.score)}")
    skill = None if record.abandoned else record.skill
    rank = bool(remarks), -(skill or 0), record.rank(game)[-1]
    title = game.full_title
    if not is_built_in(game):  # different code is a different game
        title += f", code {showable(game.fingerprint) or 'unknown'}"
    return Attempt(title, rank, record.score_in_words(game), skill, ", ".join(remarks))


def _table(title: str, players: Mapping[str, list[Attempt]]) -> str:
    """Those who are equal share a place."""
    size = max(30, *(width(name) + 1 for name in players))
    lines = [title, f"{'':5}{ljust('Player', size)}{'First try':>13}{'Skill':>7}{'Tries':>7}"]
    ranks = sorted(tries[0].rank for tries in players.values())
    for name, tries in sorted(players.items(), key=lambda each: (each[1][0].rank, each[0])):
        first = tries[0]
        place = 1 + bisect.bisect_left(ranks, first.rank)
        skill = "" if first.skill is None else first.skill
        figures = f"{first.score:>13}{skill:>7}{len(tries):>7}  {first.remark}"
        lines.append(f"{place:>3}. {ljust(name, size)}{figures}".rstrip())
    return "\n".join(lines) + "\n"
