"""How a round of Dig looks."""

from arcade.art.bunny import Mood
from arcade.art.creatures import sized, speaking, the_bunny
from arcade.art.sprites import sprite
from arcade.coach import best_move
from arcade.drawing import Drawing, moved
from arcade.frame import Frame, moving_until, next_of, progress
from arcade.games.dig import field
from arcade.games.dig.field import Ground
from arcade.games.dig.rules import RINGS, DigRound, Places, hole_name, ring_of
from arcade.games.shared.guessing.view import finale
from arcade.games.shared.hints import hint
from arcade.layout import (
    CLUES,
    CREATURE,
    NOTHING,
    SPEAKER,
    at_least,
    column,
    described,
    either,
    inked_words,
    left_column,
    optional,
    row,
    text_field,
    tight_column,
    tight_row,
    with_caret,
    words,
)
from arcade.text import counted

_GLOW_TIME, _PULL_TIME = 1.0, 0.6
_REACTIONS: tuple[tuple[Mood, str], ...] = (
    ("pleased", "I can smell it!"),
    ("watching", "Sniff, sniff"),
    ("worried", "Only worms"),
    ("sorry", "Cold as a turnip"),
)


def _carrot(rows_out: int) -> Drawing:
    """Coming up out of a mound."""
    carrot = moved(sprite("things", "carrot.prize"), 0, 8 - rows_out)
    return [*(span for span in carrot if span.y < 8), *sprite("things", "mound", y=8)]


class DigView(DigRound):
    def view(self, now: float) -> Frame:
        ground = self._ground(now)
        ring = ring_of(self.moves[-1], self.secret) if self.moves else None
        mood, speech = _REACTIONS[RINGS.index(ring)] if ring else ("waiting", "Where was it?")
        left = self.shown_limit - len(self.moves)
        reply = self.complaint or (ring.phrase if ring else "Pick a place")
        news = words(reply, "bold", room=15, left=True)
        entry = words(f"At {hole_name(self.cursor)}", "magenta", room=15, left=True)
        if self.typed:
            entry = inked_words(*with_caret("Dig: ", self.typed, ""), room=15, left=True)
        digs = inked_words(("▌" * left, "red"), (f" {left} left", "plain"), room=17, left=True)
        panel = left_column(left_column(news, entry, digs), field.key_in_a_column(), gap=(1, 2))
        side = column(speaking(the_bunny(mood, "pocket"), speech, room=16), panel)
        # In the smallest window, one row under the field says all that there is to say.
        if self.shows_hint and not self.typed:
            advice = hole_name(best_move(self.known[-1]))
            news = words(f"Hint: {advice}", "bold", room=15, left=True)
        least = tight_column(
            field.field_in(ground, 2, 1),
            tight_row(entry if self.typed else news, field.key_in_a_row(), gap=1),
        )
        sizes = (2, 1), (3, 1), (3, 2), (5, 3), (7, 4), (9, 5)
        fields = either(
            *(field.field_in(ground, *size) for size in sizes), priority=CLUES, at_once=True
        )
        usual = column(row(fields, side), hint(self))
        narrow = column(side, field.field_in(ground, 2, 1), hint(self))
        forms = either(least, at_least(narrow, height=20), usual, priority=CLUES, at_once=True)
        body = described(forms, *self._in_words(left))
        return Frame(
            tight_column(body, text_field(NOTHING, "Dig: ", self.typed)),
            tags=(f"{left} left",) if left <= 3 else (),
            status=f"Guesses: {len(self.moves)}",
            until=next_of([self.dug_at + _GLOW_TIME], now),
            takes_arrows=True,
        )

    def _ground(self, now: float) -> Ground:
        holes = tuple([(hole, ring_of(hole, self.secret)) for hole in self.moves])
        if self.shows_hint:
            return Ground(holes, self.cursor, marked=self.known[-1], mark=("?", "bold"))
        is_glowing = now < self.dug_at + _GLOW_TIME
        ring = Places().after(self.moves[-1], self.secret) if is_glowing else Places(0)
        return Ground(holes, self.cursor, marked=ring, mark=("*", "yellow"))

    def _in_words(self, left: int) -> list[str]:
        rings = [(hole_name(hole), ring_of(hole, self.secret)) for hole in self.moves]
        said = [f"{name}: {ring.distances} steps" for name, ring in rings]
        if rings:
            said.append(f"{rings[-1][0]}: {rings[-1][1].phrase}")
        said += [f"{counted(left, 'dig')} left", self.complaint, *(hint(self).lines or ())]
        return said if self.typed else [*said, f"At {hole_name(self.cursor)}"]

    def finale(self, now: float) -> Frame:
        rows_out = 2 + round(6 * progress(now, 0, _PULL_TIME)) if self.won else 2
        carrot = either(NOTHING, *sized(_carrot, rows_out, width=11, height=9), priority=CREATURE)
        bunny = the_bunny("pleased" if self.won else "sorry")
        scene = tight_column(carrot, optional(bunny.little, SPEAKER))
        frame = finale(self, scene, answer=field.narrowing(self))
        return frame._replace(until=moving_until(_PULL_TIME, now))
