"""Who gets spare room first.

Room is handed out in turns. In each turn a part may grow by one form, so that nothing gets huge
while something else is still missing.
"""

from typing import NamedTuple


class Priority(NamedTuple):
    turn: int  # the first turn in which it may grow
    order: int  # within a turn

    @property
    def is_art(self) -> bool:
        """Art is never worth a scrollbar, and plain lines leave it out."""
        return self.order > 0


CLUES = Priority(turn=0, order=0)  # what the player needs in order to think
DETAIL = Priority(turn=1, order=0)  # more words, a fuller board, a better arrangement
LETTERING = Priority(turn=1, order=1)  # a headline, or the key to hit
CREATURE = Priority(turn=1, order=2)
ORNAMENT = Priority(turn=1, order=3)
CHART = Priority(turn=2, order=0)
LARGER_ART = Priority(turn=2, order=1)  # a larger picture of something that already shows
SPEAKER = Priority(turn=2, order=2)  # a creature beside the board, which must not crowd it
TRIM = Priority(turn=3, order=3)  # gauges, arrows and trophies
BOX = Priority(turn=4, order=3)  # a box around something that already shows
LUXURY = Priority(turn=6, order=3)  # only if there is room after everything else
