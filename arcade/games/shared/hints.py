"""A hint: the move that the coach would make now, and why."""

from collections.abc import Callable

from arcade.games.shared.coach import Knowledge, best_move
from arcade.layout import Part, prose, told, unbroken
from arcade.text import counted


def reason(known: Knowledge, units: str) -> str:
    worst = max(known.split(best_move(known)), default=0)
    return f"leaves {counted(worst, units)} at most." if worst else "is the only answer left."


def hint(
    known: Knowledge, why: str, write: Callable[[int], str] = str,
    speak: Callable[[int], str] = str,
) -> Part:  # fmt: skip
    move = best_move(known)
    return told(prose(why, lead=unbroken(f"Hint: {write(move)}")), f"Hint: {speak(move)} {why}")
