"""How a round of Cracker looks."""

from typing import NamedTuple

from arcade.art.boxes import boxed
from arcade.art.bunny import Mood
from arcade.art.creatures import speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.drawing import Drawing, Ink, Span, centred, flush_right
from arcade.frame import Frame, moving_until, progress
from arcade.games.cracker.rules import CrackerRound, marks
from arcade.games.shared.hints import hint
from arcade.games.shared.poles.rules import in_words
from arcade.games.shared.poles.view import SLIDE_TIME, Board, board, places
from arcade.games.shared.review import coaching
from arcade.layout import (
    ANY,
    BOX,
    CLUES,
    DETAIL,
    LETTERING,
    LUXURY,
    NOTHING,
    Margins,
    Part,
    around,
    at_least,
    canvas,
    clickable,
    column,
    described,
    either,
    inked_words,
    optional,
    row,
    row_or_column,
    tight_column,
    undescribed,
    words,
)
from arcade.scene import ENTER


class Checks(NamedTuple):
    poles: int
    replies: tuple[tuple[int, int], ...]  # each check, and how many of its suns were right
    position: int  # where the suns stand now


def _draw_checks(width: int, height: int, checks: Checks) -> Drawing:
    """Each check lies under the poles, so that columns can be compared by eye."""
    if not checks.replies:
        return [centred(width // 2, height // 2, "Checks are listed here")]
    step, xs = 2 if height >= 15 else 1, places(width, checks.poles, is_labelled=True)
    label, spans = "{} right" if width - xs[-1] > 8 else "{}", []
    for n, (check, right) in enumerate(checks.replies[-((height + step - 1) // step) :]):
        ink: Ink = "bold" if check == checks.position else "plain"
        placed = zip(xs, marks(check, checks.poles), strict=True)
        spans += [Span(x, n * step, mark, ink) for x, mark in placed]
        spans.append(flush_right(width, n * step, label.format(right), "magenta"))
    return spans


class CrackerView(CrackerRound):
    def view(self, now: float) -> Frame:
        mood, speech = self._reaction()
        slid = progress(now, self.slide.at, SLIDE_TIME)
        suns = board(
            Board(self.poles, self.position, sliding=self.slide.pole, slid=slid, is_labelled=True)
        )
        # The checks are the clues, so in a small window the suns shrink to make room for them.
        few = map(self._listed, range(1, min(8, max(1, len(self.moves))) + 1))
        listed, eight = either(NOTHING, *few, priority=CLUES, at_once=True), self._listed(8)
        bunny = described(
            speaking(the_bunny(mood), speech, needed=True, room=17), *self._in_words()
        )
        button = undescribed(clickable(boxed(words("Check", "bold")), ENTER))
        beside = row_or_column(bunny, tight_column(self._ups(), optional(button, BOX)))
        tall = tight_column(suns, either(eight, self._listed(16), priority=LUXURY))
        widest = 76 if self.poles > 6 else 110
        body = either(
            row_or_column(tight_column(suns, listed), row_or_column(bunny, self._ups())),
            at_least(row(suns, eight, beside), width=76),
            at_least(row_or_column(tall, beside), height=17),
            at_least(row(at_least(tall, width=53), beside), width=widest, height=17),
            priority=DETAIL,
            at_once=True,
        )
        return Frame(
            column(body, hint(self)) if self.shows_hint else body,
            status=f"Checks: {len(self.moves)}",
            until=moving_until(self.slide.at + SLIDE_TIME, now),
        )

    def _ups(self) -> Part:
        wanted, now_up = f"Ups: {self.secret.bit_count()}", f" (now {self.position.bit_count()})"
        return described(inked_words((wanted, "bold"), (now_up, "plain")), wanted)

    def _solution(self) -> Part:
        """The screen already shows the code, as the last check."""
        return described(
            words(self.victory, "bold"),
            f"{self.victory}. It was {in_words(self.secret, self.poles)}",
        )

    def _listed(self, rows: int) -> Part:
        replies = tuple([(check, self.right(check)) for check in self.moves])
        widths = max(22, 4 * self.poles + 1), ANY
        checks = Checks(self.poles, replies, self.position)
        return canvas(_draw_checks, checks, width=widths, height=rows)

    def _reply(self, check: int) -> str:
        return f"{self.right(check)} of {self.poles} right"

    def _in_words(self) -> list[str]:
        said = [
            f"Check {n}, {in_words(check, self.poles)}: {self._reply(check)}"
            for n, check in enumerate(self.moves, 1)
        ]
        if self.answered and self.repeated:
            said.append(f"Again, for free: {self._reply(self.position)}")
        return said

    def _reaction(self) -> tuple[Mood, str]:
        if not self.answered:
            return "watching", "Which are up?"
        if self.repeated:
            return "waiting", f"{self._reply(self.position)}\nRepeats are free"
        is_close = self.right(self.position) >= self.poles - 2
        return "pleased" if is_close else "waiting", self._reply(self.position)

    def finale(self, now: float) -> Frame:
        suns = undescribed(board(Board(self.poles, self.secret, shows_answer=True)))
        answer = optional(around(suns, Margins(bottom=1)), LETTERING)
        heading = column(in_lights(self.victory, "magenta"), answer)
        story = coaching(self, heading=heading, outcome=self._solution())
        body = row(story, speaking(the_bunny("pleased"), "Cracked it!", room=17))
        return Frame(body, status=f"Checks: {len(self.moves)}")
