"""What ASCII Bop-it adds to Bop-it's rules: case, how to work a code out, and which to drill."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from arcade.games.bopit.keysets import key_name
from arcade.games.bopit.rules import Answer, BopItRound
from arcade.scene import Event, Self
from arcade.text import spelled

_LANDMARKS = " 0Aa"
_WEIGHTS = {"missed": 12, "slow": 4}
_COMES_BACK_AFTER = 2  # other prompts


@dataclass(frozen=True, kw_only=True)
class AsciiRound(BopItRound):
    base: str
    shows_table: bool
    owed: tuple[tuple[int, str], ...] = ()  # missed keys, each with the prompt that it is due at

    def is_hit(self, answer: Answer) -> bool:
        return answer.pressed == answer.wanted

    def meant(self, key: Event) -> Event:
        return key

    def scored(self, answer: Answer) -> Self:
        after = super().scored(answer)
        owed = [(due, key) for due, key in self.owed if key != answer.wanted]
        if not self.is_hit(answer):
            owed.append((after.prompts_past + _COMES_BACK_AFTER, answer.wanted))
        return replace(after, owed=tuple(owed)) if owed or self.owed else after

    def next_key(self) -> str:
        for due, key in self.owed:
            if due <= self.prompts_past and key.lower() != self.wanted.lower():
                return key
        return super().next_key()


def code(key: str, base: str) -> str:
    return f"0x{ord(key):02X}" if base == "hex" else str(ord(key))


def explain(key: str, base: str, name: Callable[[str], str] = key_name) -> str:
    """`a is 97, so 109 is 12 after it.` It counts from the nearest landmark of its kind."""
    behind = max(mark for mark in _LANDMARKS if mark <= key)
    nearest = min(_LANDMARKS, key=lambda mark: abs(ord(mark) - ord(key)))
    landmark = behind if key.isalnum() else nearest
    known, distance = f"{name(landmark)} is {code(landmark, base)}", ord(key) - ord(landmark)
    if not distance:
        return f"{known}: a landmark worth knowing by heart."
    way = "after" if distance > 0 else "before"
    return f"{known}, so {code(key, base)} is {spelled(abs(distance))} {way} it."


def weighted(keys: str, history: Iterable[Any]) -> str:
    """`keys`, with more copies of those last missed or answered slowest."""
    known = how_well_known(keys, history)
    return "".join(key * _WEIGHTS.get(known.get(key, ""), 1) for key in keys)


def how_well_known(keys: str, history: Iterable[Any]) -> dict[str, str]:
    """Each key that has come up is `missed`, `slow` or `known`. Newest rounds first."""
    missed: dict[str, bool] = {}
    times: dict[str, list[float]] = defaultdict(list)
    for moves in history:
        for move in filter(None, map(Answer.read, reversed(moves))):
            if len(move.wanted) == 1 and move.wanted in keys:
                missed.setdefault(move.wanted, move.pressed != move.wanted)
                times[move.wanted].append(move.seconds)
    by_speed = sorted(times, key=lambda key: -sum(times[key]) / len(times[key]))
    answered = [key for key in by_speed if not missed[key]]
    slow = answered[: (len(answered) + 3) // 4]
    return {key: "missed" if missed[key] else "slow" if key in slow else "known" for key in missed}
