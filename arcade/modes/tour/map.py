"""The tour's map, which shows between its stages."""

from arcade.art.bunny import Mood
from arcade.art.creatures import sized, the_bunny
from arcade.art.lettering import in_lights
from arcade.art.sprites import sprite
from arcade.drawing import Drawing, Ink, Inked, Span, centred, moved, stacked
from arcade.frame import Frame
from arcade.layout import (
    ANY,
    DETAIL,
    LUXURY,
    TRIM,
    Margins,
    Part,
    around,
    at_least,
    canvas,
    column,
    described,
    either,
    inked_words,
    optional,
    prose,
    row,
    row_or_column,
    tight_column,
    unbroken,
    words,
)
from arcade.modes.shared.prompts import ANY_KEY, BACK, SETTINGS
from arcade.modes.tour.rules import LAP, LIVES, Tour, lives_after, stages
from arcade.scores.records import game_of
from arcade.scores.replay import replayed

_STAGES = stages()
_ABOUT = "Three laps of six games. A stage that you fail costs a carrot."


_Marks = tuple[Inked, ...]  # one for each stage


def _marks(played: Tour) -> _Marks:
    marks: list[Inked] = [("■", "green") if won else ("×", "red") for won in played.cleared]
    if not played.is_over:
        marks.append(("►", "magenta"))
    to_come: Inked = "·", "plain"
    return (*marks, *[to_come] * (len(_STAGES) - len(marks)))


def _draw_strip(width: int, height: int, marks: _Marks) -> Drawing:
    pitch, gap = (3, 2) if width >= 56 else (2, 1) if width >= 37 else (2, 0)
    xs = [index * pitch + index // LAP * gap for index in range(len(marks))]
    left = (width - 1 - xs[-1]) // 2
    return [Span(left + x, 0, *mark) for x, mark in zip(xs, marks, strict=True)]


def strip(played: Tour) -> Part:
    """The whole tour on one row."""
    return canvas(_draw_strip, _marks(played), width=(35, 56), height=1)


def _milestone(face: str, ink: Ink, is_tall: bool) -> Drawing:
    """Around row 0 and column 0."""
    if not is_tall:
        return [centred(0, 0, f" {face} ", ink)]
    edge = "─" * (4 - len(face))
    box = stacked(-2, -1, [f"╭{edge}╮", f"┤{' ' * len(edge)}├", f"╰{edge}╯"], "cyan")
    return [*box, centred(0, 0, face, ink)]


def _draw_road(width: int, height: int, marks: _Marks) -> Drawing:
    """A lap to a row, winding back and forth. Given room, a sun wakes at each clear."""
    step, pitch = (height + 1) // 3, max(7, (width - 4) // LAP)
    size, sun_width, sun_rows = (
        ("medium", 7, 4) if step >= 7 else ("small", 5, 3) if step >= 4 else ("", 3, 1)
    )
    y, bend = sun_rows // 2, "│" * (step - 1)
    spans = [
        Span(0, y, "─" * (width - 1), "cyan"),
        *stacked(width - 1, y, f"╮{bend}╯", "cyan"),
        Span(1, y + step, "─" * (width - 2), "cyan"),
        *stacked(0, y + step, f"╭{bend}╰", "cyan"),
        Span(1, y + 2 * step, "─" * (width - 2), "cyan"),
    ]
    for stage, (mark, ink) in zip(_STAGES, marks, strict=True):
        lap, place = divmod(stage.number - 1, LAP)
        x = (width - pitch * (LAP - 1)) // 2 + pitch * (LAP - 1 - place if lap == 1 else place)
        y, is_next = lap * step, mark == "►"
        if size and mark in "■►":
            sun = sprite("things", f"sun.{size}.{'asleep' if is_next else 'awake'}")
            spans += moved(sun, x - sun_width // 2, y)
        else:
            face = str(stage.number) if mark == "·" else mark
            spans += moved(_milestone(face, ink, is_tall=bool(size)), x, y + sun_rows // 2)
        title = "Bonus" if stage.is_bonus else stage.game.title
        label = title if len(title) < pitch else title.split()[0]
        spans.append(centred(x, y + sun_rows, label, "reverse" if is_next else "plain"))
    return spans


def _map(played: Tour) -> Part:
    roads = [
        around(
            canvas(_draw_road, _marks(played), width=(width, ANY), height=height), Margins(bottom=1)
        )
        for width, height in ((43, 6), (43, 8), (48, 12), (90, 15), (120, 24))
    ]
    return either(strip(played), *roads, priority=DETAIL, at_once=True)


def _carrots(lives: int) -> Drawing:
    return [
        span
        for n in range(LIVES)
        for span in sprite("things", f"carrot.{'whole' if n < lives else 'eaten'}", 5 * n)
    ]


def _tally(played: Tour) -> Part:
    counts = inked_words(
        (f"Lives: {played.lives}", "bold"), (f"   Points: {played.points}", "bold")
    )
    small, large = sized(_carrots, played.lives, width=13, height=3)
    forms = (
        counts,
        at_least(tight_column(small, counts), height=7),
        at_least(tight_column(large, counts), height=10),
    )
    tally = either(*forms, priority=TRIM)
    return described(tally, f"Lives: {played.lives}", f"Points: {played.points}")


def _news(played: Tour) -> str:
    """What came of the last stage, beyond being cleared or failed."""
    last, stage = played.records[-1], _STAGES[len(played.records) - 1]
    game = game_of(last.game, last.settings) or stage.game
    if stage.is_bonus:
        gained = played.lives > lives_after(played.cleared[:-1])
        return "A carrot comes back!" if gained else "Your carrots stay as they are."
    score = f"{game.title}, {game.count(last.score)}"
    if last.points:
        return f"{score}, {last.points} points."
    if last.helped:
        return f"{score}, but {unbroken('paused twice')}. It costs a carrot."
    again = replayed(last)
    answer = f" The answer was {again.answer}." if again and again.answer and not last.won else ""
    return f"{score}.{answer} It costs a carrot."


def last_stage(played: Tour) -> Part:
    if not played.records:
        return prose(_ABOUT)
    verdict, news = "Stage clear" if played.cleared[-1] else "Stage failed", _news(played)
    both = words(verdict, "bold"), prose(news, least=36)
    return row_or_column(*both, tight=True) if len(news) <= 36 else tight_column(*both)


def tour_map(played: Tour, settings: str, is_practice: bool, warning: str) -> Frame:
    stage = stages(played.name.pace)[len(played.records)]
    goal = f"{stage.goal} for a carrot" if stage.is_bonus else stage.goal
    story = tight_column(
        last_stage(played),
        prose(f"{unbroken(goal)}.", lead=f"Next: {stage.game.full_title}."),
        prose(warning, "bold"),
        optional(prose(f"{stage.game.blurb}. {settings}.", "magenta"), TRIM),
        gap=(0, 2),
    )
    mood: Mood = "waiting" if not played.records else "pleased" if played.cleared[-1] else "sorry"
    heading = optional(at_least(in_lights(f"Lap {stage.lap}"), height=4), LUXURY)
    below = row(the_bunny(mood).alone, row_or_column(story, _tally(played)))
    return Frame(
        column(heading, _map(played), below),
        "Tour",
        tags=("Practice",) if is_practice else (),
        status=f"Stage {stage.number} of {len(_STAGES)}",
        controls=(SETTINGS, BACK),
        prompt=ANY_KEY,
    )
