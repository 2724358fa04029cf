"""A hint: the move that the coach would make now, and why."""

from arcade.coach import best_move
from arcade.games.shared.puzzle import P, Puzzle
from arcade.layout import NOTHING, Part, described, prose, unbroken
from arcade.text import counted


def hint(played: Puzzle[P], why: str = "") -> Part:
    """Nothing, unless the player has just asked. The usual reason is the move's worst case."""
    if not played.shows_hint:
        return NOTHING
    move, notation = best_move(played.known[-1]), played.notation
    if not why:
        worst = max(played.known[-1].split(move), default=0)
        left = counted(worst, notation.answer)
        why = f"leaves {left} at most." if worst else "is the only answer left."
    shown = prose(why, lead=unbroken(f"Hint: {notation.write(move)}"))
    return described(shown, f"Hint: {notation.speak(move)} {why}")
