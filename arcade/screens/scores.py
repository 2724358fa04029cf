"""The scores screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from arcade.art.bunny import bunny
from arcade.art.cabinet import MIDDLE
from arcade.art.lettering import headline
from arcade.art.sprites import sprite
from arcade.frame import Frame, Span, centred
from arcade.scene import ENTER, ESC, LIST_STEPS, Event, Scene
from arcade.scores.table import HEADING, TREND_X, Line

_X, _TOP, _ROWS = 3, 9, 12


@dataclass(frozen=True)
class Scores(Scene):
    lines: Sequence[Line]
    player: str
    scroll: int = 0
    done: bool = False

    @property
    def _limit(self) -> int:
        return max(0, len(self.lines) - _ROWS)

    def needs_latin(self, key: Event) -> bool:
        return True

    def repeats(self, key: Event) -> bool:
        return key in LIST_STEPS

    def update(self, event: Event, now: float) -> "Scores":
        scroll = min(self._limit, max(0, self.scroll + LIST_STEPS.get(event, 0)))
        return replace(self, scroll=scroll, done=event in (ESC, ENTER, "q", "Q"))

    def view(self, now: float) -> Frame:
        body = [
            *sprite("things", "trophy", 4, 2),
            *headline(MIDDLE, 2, "Scores", "magenta"),
            *sprite("things", "trophy", 65, 2),
        ]
        if self.lines:
            body += [
                Span(_X, _TOP - 1, HEADING, "magenta"),
                centred(
                    MIDDLE,
                    22,
                    "Par run: rounds in a row within par.  Trend: taller is better, × lost.",
                ),
                Span(78, _TOP, "▲" if self.scroll else "", "magenta"),
                Span(78, _TOP + _ROWS - 1, "▼" if self.scroll < self._limit else "", "magenta"),
            ]
        else:
            body += [*bunny(12, 8, "asleep"), Span(38, 14, "No scores yet. Play a round!")]
        for y, line in enumerate(self.lines[self.scroll : self.scroll + _ROWS], _TOP):
            body += [
                Span(_X, y, line.text, "bold" if line.is_player else "plain"),
                Span(_X + TREND_X, y, line.trend, "magenta"),
            ]
        hints = "arrows scroll   Esc back" if self._limit else "Esc back"
        return Frame(body, "Scores", status=self.player, hints=hints)
