"""League tables: everyone's first try at the same round, or at the same tour."""

import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arcade.scores.records import Record, game_of
from arcade.text import clip, pad, showable


class Attempt(NamedTuple):
    rank: float  # lower is better
    skill: int | None
    score: str


def tables(records: Iterable[Record], are_tours: bool = False) -> Iterator[str]:
    """`records` come oldest first. Each game and setup gets a table of its own."""
    tries: dict[str, dict[str, list[Attempt]]] = defaultdict(lambda: defaultdict(list))
    for title, player, each in _tours(records) if are_tours else _rounds(records):
        tries[title][player].append(each)
    return (_table(title, players) for title, players in tries.items())


def _rounds(records: Iterable[Record]) -> Iterator[tuple[str, str, Attempt]]:
    for record in records:
        if game := game_of(record.game, record.settings):
            each = Attempt(record.rank(game), record.skill, record.score_in_words(game))
            yield game.full_title, record.player, each


def _tours(records: Iterable[Record]) -> Iterator[tuple[str, str, Attempt]]:
    by_tour: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in records:
        by_tour[record.player, record.tour or ""].append(record)
    for (player, name), stages in by_tour.items():
        points = sum(each.points or 0 for each in stages)
        skills = [each.skill for each in stages if each.skill is not None]
        skill = round(sum(skills) / len(skills)) if skills else None
        title = "Tour (relaxed)" if "/relaxed/" in name else "Tour"
        yield title, player, Attempt(-points, skill, f"{points} points")


def _table(title: str, players: dict[str, list[Attempt]]) -> str:
    """Skill decides between equal scores, and those equal in both share a place."""
    order = {name: (tries[0].rank, -(tries[0].skill or 0)) for name, tries in players.items()}
    lines = [title, f"{'':5}{'Player':30}{'First try':>13}{'Skill':>7}{'Tries':>7}"]
    ranked = sorted(order.values())
    for name in sorted(players, key=lambda name: (order[name], name)):
        place, first = 1 + bisect.bisect_left(ranked, order[name]), players[name][0]
        skill = "" if first.skill is None else first.skill
        lines.append(
            f"{place:>3}. {pad(clip(showable(name), 29), 30)}"
            f"{first.score:>13}{skill:>7}{len(players[name]):>7}"
        )
    return "\n".join(lines) + "\n"
