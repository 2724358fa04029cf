"""How far a player has got in a tour, and the map that shows it between stages."""

from typing import NamedTuple

from arcade.art import ui
from arcade.contests import tour
from arcade.contests.tour import ENCORE_LAP, LAP, LIVES, STAGES, Stage
from arcade.frame import Frame, control
from arcade.layout.drawing import Drawing, Inked, Span, centred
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


def _map(played: Tour) -> ui.Part:
    """This lap as a road, with a sun at the next stage. A small window has only the strip."""
    stops = []
    for number, mark in zip(_in_view(played), _marks(played), strict=True):
        stage = tour.stage_at(number)
        if stage.lap == played.next_stage.lap:
            stops.append(("Bonus" if stage.is_bonus else stage.game.title.split()[0], mark))
    road = ui.canvas(_draw_road, tuple(stops), width=(48, 150), height=6)
    return ui.either(strip(played), road, priority=ui.DETAIL)


def _draw_road(width: int, height: int, stops: tuple[tuple[str, Inked], ...]) -> Drawing:
    pitch = width // len(stops)
    spans = [Span(0, 2, "─" * (width - 1) + "►", "cyan")]
    for n, (name, (face, ink)) in enumerate(stops):
        x = pitch // 2 + n * pitch
        spans += [centred(x, 2, f" {face} ", ink), centred(x, 4, name)]
        if face == "►":
            spans += ui.sprite("things", "sun.medium.awake", x - 3)
    return spans


def _carrots(lives: int) -> Drawing:
    states = ("whole" if n < lives else "eaten" for n in range(LIVES))
    sprites = (ui.sprite("things", f"carrot.{state}", 5 * n) for n, state in enumerate(states))
    return [span for sprite in sprites for span in sprite]


def _tally(played: Tour) -> ui.Part:
    lives = f"Lives: {played.lives}"
    points = f"Points: {played.points}"
    counts = ui.inked_words((lives, "bold"), (f"   {points}", "bold"))
    carrots, _ = ui.sized(_carrots, played.lives, width=13, height=3)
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
    news = f"Lap {stage.lap}"
    if played.has_encore:
        status = f"Encore, lap {stage.lap - STAGES // LAP}"
        news = "Encore"
    give_up = [control("new tour", GIVE_UP_KEY)] if played.records or played.cut_short else []
    below = ui.row(bunny.alone, ui.column(story, _tally(played)))
    return Frame(
        ui.column(ui.in_lights(news), _map(played), below),
        "Tour",
        tags=("Practice",) if is_practice else (),
        status=status,
        controls=(*give_up, SETTINGS, BACK),
        prompt=ANY_KEY,
    )
