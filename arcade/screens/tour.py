"""The tour's map, and its finale."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from arcade.art.creatures import sized, speaking, the_bunny
from arcade.art.lettering import figures, in_lights
from arcade.art.sprites import sprite
from arcade.drawing import Drawing, Ink, Span, centred, moved, stacked
from arcade.frame import Frame, Prompt, control, next_of
from arcade.games.tour import LAP, LIVES, Stage, stages
from arcade.layout import (
    ANY,
    DETAIL,
    LETTERING,
    NOTHING,
    ORNAMENT,
    Part,
    around,
    blank,
    canvas,
    column,
    either,
    flow,
    line,
    optional,
    prose,
    roomy,
    row,
    runs,
    stack,
    told,
    unbroken,
    words,
)
from arcade.scene import ESC, TAB, Event, Scene, is_key
from arcade.screens.prompts import GUARD, NOT_YET, PLAY_AGAIN, SETTINGS
from arcade.screens.summary import Summary

_STAGES = stages()
_ABOUT = "Three laps of six games. A stage that you fail costs a carrot."


class Route(NamedTuple):
    cleared: tuple[bool, ...]  # for each stage that is over
    lives: int
    points: int

    def mark(self, index: int) -> tuple[str, Ink]:
        if index < len(self.cleared):
            return ("■", "green") if self.cleared[index] else ("×", "red")
        return ("►", "magenta") if index == len(self.cleared) and self.lives else ("·", "plain")


def _draw_strip(width: int, height: int, route: Route) -> Drawing:
    pitch, gap = (3, 2) if width >= 56 else (2, int(width >= 37))
    xs = [index * pitch + index // LAP * gap for index in range(len(_STAGES))]
    xs = [x + (width - 1 - xs[-1]) // 2 for x in xs]
    return [Span(x, 0, *route.mark(index)) for index, x in enumerate(xs)]


def _milestone(x: int, y: int, number: int, mark: str, ink: Ink, is_tall: bool) -> Drawing:
    face = str(number) if mark == "·" else mark
    if not is_tall:
        return [centred(x, y, f" {face} ", ink)]
    edge = "─" * (4 - len(face))
    return [
        *stacked(x - 2, y - 1, [f"╭{edge}╮", f"┤{' ' * len(edge)}├", f"╰{edge}╯"], "cyan"),
        centred(x, y, face, ink),
    ]


def _draw_road(width: int, height: int, route: Route) -> Drawing:
    """A lap to a row, winding back and forth. Given room, a sun wakes at each clear."""
    step, pitch = (height + 1) // 3, max(7, (width - 4) // LAP)
    size, (sun_width, sun_rows) = (
        ("medium", (7, 4)) if step >= 7 else ("small", (5, 3)) if step >= 4 else ("", (3, 1))
    )
    spans: list[Span] = []
    for lap in range(3):
        y = lap * step + sun_rows // 2
        spans.append(Span(lap > 0, y, "─" * (width - 2), "cyan"))
        if lap:
            x, corners = (width - 1, "╮╯") if lap == 1 else (0, "╭╰")
            spans += stacked(x, y - step, ("│" * (step - 1)).join(corners), "cyan")
            spans.append(Span(width - 2, y - step, "─" * (lap == 1), "cyan"))
    for index, stage in enumerate(_STAGES):
        lap, place = divmod(index, LAP)
        x = (width - pitch * (LAP - 1)) // 2 + pitch * (LAP - 1 - place if lap == 1 else place)
        y, (mark, ink), is_next = lap * step, route.mark(index), route.mark(index)[0] == "►"
        if size and mark in "■►":
            face = sprite("things", f"sun.{size}.{'asleep' if is_next else 'awake'}")
            spans += moved(face, x - sun_width // 2, y)
        else:
            spans += _milestone(x, y + sun_rows // 2, stage.number, mark, ink, bool(size))
        title = "Bonus" if stage.is_bonus else stage.game.title
        label = title if len(title) < pitch else title.split()[0]
        spans.append(centred(x, y + sun_rows, label, "reverse" if is_next else "plain"))
    return spans


def _map(route: Route) -> Part:
    def road(width: int, height: int) -> Part:
        return around(canvas(_draw_road, route, width=(width, ANY), height=height), (0, 0, 0, 1))

    strip = canvas(_draw_strip, route, width=(35, 56), height=1)
    sizes = (43, 6), (43, 8), (48, 12), (90, 15), (120, 24)
    return either(strip, *(road(*size) for size in sizes), adds=DETAIL, at_once=True)


def _carrots(lives: int) -> Drawing:
    return [
        span
        for n in range(LIVES)
        for span in sprite("things", f"carrot.{'whole' if n < lives else 'eaten'}", 5 * n)
    ]


def _tally(route: Route) -> Part:
    counts = runs((f"Lives: {route.lives}", "bold"), (f"   Points: {route.points}", "bold"))
    small, large = sized(13, 3, _carrots, route.lives)
    forms = counts, roomy(stack(small, counts), height=7), roomy(stack(large, counts), height=10)
    tally = either(*forms, adds=ORNAMENT, delay=3)
    return told(tally, f"Lives: {route.lives}", f"Points: {route.points}")


def _last_stage(route: Route, news: str) -> Part:
    if not route.cleared:
        return prose(_ABOUT)
    verdict = "Stage clear" if route.cleared[-1] else "Stage failed"
    both = words(verdict, "bold"), prose(news, least=36)
    return flow(*both, spread=False) if len(news) <= 36 else stack(*both)


@dataclass(frozen=True)
class TourMap(Scene):
    route: Route
    stage: Stage
    news: str
    settings: str
    is_practice: bool
    is_last: bool
    key: Event = ""

    @property
    def done(self) -> bool:
        return bool(self.key)

    @property
    def esc_is_final(self) -> bool:
        return self.is_last

    def _is_guarded(self, now: float) -> bool:
        """A stage can end in the middle of a run of keys."""
        return bool(self.route.cleared) and now < GUARD

    def update(self, event: Event, now: float) -> "TourMap":
        is_late = self._is_guarded(now) and event not in (ESC, TAB)
        return replace(self, key=event) if is_key(event) and not is_late else self

    def view(self, now: float) -> Frame:
        stage, game, route = self.stage, self.stage.game, self.route
        bonus = " for a carrot" * stage.is_bonus
        has_failed = route.cleared and not route.cleared[-1]
        bunny = the_bunny("sorry" if has_failed else "pleased" if route.cleared else "waiting")
        story = stack(
            _last_stage(route, self.news),
            prose(f"{unbroken(stage.goal + bonus)}.", "plain", lead=f"Next: {game.full_title}."),
            optional(prose(f"{game.blurb}. {self.settings}.", "magenta"), ORNAMENT, delay=4),
            gap=(0, 2),
        )
        heading = either(
            NOTHING, roomy(in_lights(f"Lap {stage.lap}"), height=4), adds=ORNAMENT, delay=5
        )
        return Frame(
            column(heading, _map(route), row(bunny.alone, flow(story, _tally(route)))),
            "Tour",
            ("Practice",) * self.is_practice,
            f"Stage {stage.number} of {len(_STAGES)}",
            (SETTINGS, control("back", ESC)),
            NOT_YET if self._is_guarded(now) else Prompt("Press any key to start"),
            until=next_of([GUARD] * bool(route.cleared), now),
        )


def finale(route: Route, news: str, ranking: Part, is_practice: bool) -> Summary:
    is_complete = route.lives > 0
    ending = "Tour complete" if is_complete else "Game over"
    prize = sized(11, 5, sprite, "things", "trophy") if is_complete else ()
    trophy = either(NOTHING, *prize, adds=LETTERING, delay=1) if prize else NOTHING
    # The blank row keeps the figures off the headline.
    sizes = (stack(blank(), each) for each in figures(str(route.points), "magenta", "8888")[:3])
    points = either(NOTHING, *sizes, adds=LETTERING, delay=1)
    strip = canvas(_draw_strip, route, width=(35, 56), height=1)
    score = stack(
        line(trophy, points),
        prose(f" {unbroken(f'Points: {route.points}')}", lead=unbroken(ending)),
        strip,
        NOTHING if is_complete else _last_stage(route, news),
        gap=(0, 1),
    )
    bunny = speaking(
        the_bunny("pleased" if is_complete else "sorry"),
        "What a trip!" if is_complete else "One more lap?",
        room=17,
    )
    body = column(in_lights(ending), flow(row(bunny, score), ranking))
    frame = Frame(
        body, "Tour", ("Practice",) * is_practice, f"Lives: {route.lives}", prompt=PLAY_AGAIN
    )
    return Summary(frame, is_joyful=is_complete)
