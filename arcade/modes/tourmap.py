"""How far a player has got in a tour, and the map that shows it between stages."""

from typing import NamedTuple

from arcade.art import ui
from arcade.contests import tour
from arcade.contests.tour import ENCORE_LAP, LAP, LIVES, STAGES, Stage
from arcade.frame import Frame, control
from arcade.layout.drawing import Drawing, Ink, Inked, Span, centred, moved, stacked
from arcade.modes.screens import ANY_KEY, BACK, SETTINGS, told_only
from arcade.scores.records import Record, TourName, game_of
from arcade.scores.replay import replayed


class Tour(NamedTuple):
    name: TourName
    records: tuple[Record, ...] = ()  # of the stages that are over
    cut_short: Record | None = None  # the next stage, if it was begun
    has_encore: bool = False  # the player has asked for it

    @property
    def cleared(self) -> list[bool]:
        return [
            bool(each.won and not each.helped if tour.is_bonus(number) else each.points)
            for number, each in enumerate(self.records, 1)
        ]

    @property
    def lives(self) -> int:
        return tour.lives_after(self.cleared)

    @property
    def points(self) -> int:
        return sum(each.points or 0 for each in self.records)

    @property
    def is_over(self) -> bool:
        return self.lives <= 0 or (len(self.records) >= STAGES and not self.has_encore)

    @property
    def next_stage(self) -> Stage:
        return tour.stage_at(len(self.records) + 1, self.name.pace)


GIVE_UP_KEY = "r"
_ABOUT = "A failed stage costs a carrot."


_SUN_SIZES = {"": (3, 1), "small": (5, 3), "medium": (7, 4)}
_Marks = tuple[Inked, ...]  # one for each stage


def _in_view(played: Tour) -> range:
    """The numbers of the stages on the map: the tour's own, or this lap of the encore."""
    if not played.has_encore:
        return range(1, STAGES + 1)
    at = len(played.records) - (1 if played.is_over else 0)
    first = at + 1 - (at - STAGES) % ENCORE_LAP
    return range(first, first + ENCORE_LAP)


def _marks(played: Tour) -> _Marks:
    marks: list[Inked] = [("■", "green") if won else ("×", "red") for won in played.cleared]
    if not played.is_over:
        marks.append(("►", "magenta"))
    return tuple([marks[n - 1] if n <= len(marks) else ("·", "plain") for n in _in_view(played)])


def _draw_strip(width: int, height: int, marks: _Marks) -> Drawing:
    gap = 1 if width >= 37 else 0  # between laps
    xs = [2 * index + index // LAP * gap for index in range(len(marks))]
    left = (width - 1 - xs[-1]) // 2
    return [Span(left + x, 0, *mark) for x, mark in zip(xs, marks, strict=True)]


def strip(played: Tour) -> ui.Part:
    """The whole tour on one row."""
    return ui.canvas(_draw_strip, _marks(played), width=(35, 37), height=1)


def _milestone(face: str, ink: Ink, is_tall: bool) -> Drawing:
    """Around row 0 and column 0."""
    if not is_tall:
        return [centred(0, 0, f" {face} ", ink)]
    edge = "─" * (4 - len(face))
    box = stacked(-2, -1, [f"╭{edge}╮", f"┤{' ' * len(edge)}├", f"╰{edge}╯"], "cyan")
    return [*box, centred(0, 0, face, ink)]


def _stop(stage: Stage, mark: Inked, sun: str, room: int) -> Drawing:
    """Around column 0, with `room` for its name. `sun` is the size, if there is room for one."""
    face, ink = mark
    is_next = mark[0] == "►"
    width, rows = _SUN_SIZES[sun]
    if sun and is_next:
        spans = moved(ui.sprite("things", f"sun.{sun}.awake"), -(width // 2), 0)
    else:
        is_ahead = face == "·"
        stone = _milestone(str(stage.number) if is_ahead else face, ink, bool(sun) and is_ahead)
        spans = moved(stone, 0, rows // 2)
    if not room:
        return spans
    title = "Bonus" if stage.is_bonus else stage.game.title
    label = title if len(title) < room else title.split()[0]
    return [*spans, centred(0, rows, label, "reverse" if is_next else "plain")]


def _draw_road(width: int, height: int, marks: _Marks) -> Drawing:
    """A lap to a row, winding back and forth. Given room, the next stage is a sun."""
    step = (height + 1) // 3
    pitch = max(7, (width - 4) // LAP)
    sun = "small" if step >= 4 else ""
    if step >= 7:
        sun = "medium"
    y = _SUN_SIZES[sun][1] // 2
    bend = "│" * (step - 1)
    spans = [
        Span(0, y, "─" * (width - 1), "cyan"),
        *stacked(width - 1, y, f"╮{bend}╯", "cyan"),
        Span(1, y + step, "─" * (width - 2), "cyan"),
        *stacked(0, y + step, f"╭{bend}╰", "cyan"),
        Span(1, y + 2 * step, "─" * (width - 2), "cyan"),
    ]
    at = [face for face, _ in marks].index("►")
    for stage, mark in zip(tour.stages(), marks, strict=True):
        lap, place = divmod(stage.number - 1, LAP)
        x = (width - pitch * (LAP - 1)) // 2 + pitch * (LAP - 1 - place if lap == 1 else place)
        is_named = at <= stage.number - 1 < at + LAP  # the later ones only come round again
        spans += moved(_stop(stage, mark, sun, room=pitch if is_named else 0), x, lap * step)
    return spans


def _draw_encore(width: int, height: int, marks: _Marks, numbers: range) -> Drawing:
    """One lap, on a road that runs on out of sight."""
    sun = {2: "", 4: "small", 5: "medium"}[height]
    pitch = width // len(marks)
    spans = [Span(0, _SUN_SIZES[sun][1] // 2, "─" * (width - 1) + "►", "cyan")]
    for n, (number, mark) in enumerate(zip(numbers, marks, strict=True)):
        spans += moved(
            _stop(tour.stage_at(number), mark, sun, room=pitch), pitch // 2 + n * pitch, 0
        )
    return spans


def _map(played: Tour) -> ui.Part:
    marks = _marks(played)
    if played.has_encore:
        roads = [
            ui.canvas(_draw_encore, marks, _in_view(played), width=(w, 150), height=h)
            for w, h in ((38, 2), (40, 4), (50, 5))
        ]
    else:
        sizes = (43, 6), (43, 8), (48, 12), (90, 15), (120, 24)
        roads = [ui.canvas(_draw_road, marks, width=(w, ui.ANY), height=h) for w, h in sizes]
    spaced = [ui.around(road, ui.Margins(bottom=1)) for road in roads]
    return ui.either(strip(played), *spaced, priority=ui.DETAIL, at_once=True)


def _carrots(lives: int) -> Drawing:
    states = ("whole" if n < lives else "eaten" for n in range(LIVES))
    sprites = (ui.sprite("things", f"carrot.{state}", 5 * n) for n, state in enumerate(states))
    return [span for sprite in sprites for span in sprite]


def _tally(played: Tour) -> ui.Part:
    lives = f"Lives: {played.lives}"
    points = f"Points: {played.points}"
    counts = ui.inked_words((lives, "bold"), (f"   {points}", "bold"))
    small, large = ui.sized(_carrots, played.lives, width=13, height=3)
    carrots = ui.either(small, ui.at_least(large, height=9), priority=ui.LUXURY)
    tally = ui.either(counts, ui.tight_row(carrots, counts), priority=ui.ORNAMENT)
    return ui.described(tally, lives, points)


def _news(played: Tour) -> str:
    """What came of the last stage, beyond being cleared or failed."""
    last = played.records[-1]
    stage = tour.stage_at(len(played.records))
    game = game_of(last.game, last.settings) or stage.game
    if stage.is_bonus:
        gained = played.lives > tour.lives_after(played.cleared[:-1])
        return "A carrot comes back!" if gained else "Your carrots stay as they are."
    score = f"{game.title}, {game.count(last.score)}"
    if last.points:
        return f"{score}, {last.points} points."
    if last.helped:
        return f"{score}, but {ui.unbroken('paused twice')}."
    again = replayed(last)
    return f"{score}. {again.why_it_ended() if again else ''}".strip()


def last_stage(played: Tour) -> ui.Part:
    if not played.records:
        return _group("Three laps", _ABOUT)
    if played.has_encore and len(played.records) == STAGES:
        return _group("Five twists", "Each lap is harder.")
    if tour.is_bonus(len(played.records)) and not played.cleared[-1]:
        return _group("No carrot this time", "The bonus cost you nothing.")
    return _group("Stage clear" if played.cleared[-1] else "Stage failed", _news(played))


def _group(heading: str, details: str) -> ui.Part:
    return ui.prose(f"\n{details}", lead=heading, left=True, least=26, most=44)


def tour_map(played: Tour, settings: str, is_practice: bool, warning: str) -> Frame:
    stage = played.next_stage
    for_a_carrot = stage.is_bonus and played.lives < LIVES
    goal = f"{stage.goal} for a carrot" if for_a_carrot else stage.goal
    title = stage.game.title if "Pace" in settings else stage.game.full_title
    idea = stage.game.blurb if stage.game.twist_of else ""
    details = "\n".join(filter(None, [idea, ui.unbroken(goal), settings, warning]))
    groups = last_stage(played), _group(f"Next: {title}", details)
    tall = ui.left_column(*groups, gap=(0, 1))
    wide = ui.tight_row(*groups, gap=(3, 8))
    story = ui.tight_column(
        ui.either(tall, wide, priority=ui.CLUES), told_only(stage.game.lines_by_ear)
    )
    cleared = played.cleared
    bunny = ui.the_bunny("waiting")
    if cleared:
        bunny = ui.the_bunny("pleased" if cleared[-1] else "sorry")
    status = f"Stage {stage.number} of {STAGES}"
    heading = ui.optional(ui.at_least(ui.in_lights(f"Lap {stage.lap}"), height=4), ui.LUXURY)
    if played.has_encore:
        status = f"Encore, lap {stage.lap - STAGES // LAP}"
        heading = ui.in_lights("Encore")
    give_up = [control("new tour", GIVE_UP_KEY)] if played.records or played.cut_short else []
    below = ui.row(bunny.alone, ui.column(story, _tally(played)))
    return Frame(
        ui.column(heading, _map(played), below),
        "Tour",
        tags=("Practice",) if is_practice else (),
        status=status,
        controls=(*give_up, SETTINGS, BACK),
        prompt=ANY_KEY,
    )
