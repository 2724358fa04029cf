"""`GAME --bot FILE`: watching a student's program play, beside its code."""

import contextlib
import os
import re
from dataclasses import dataclass, replace
from typing import Any

from wcwidth import ljust

from arcade.art import ui
from arcade.chance import round_seeds
from arcade.frame import NEVER, Control, Frame, control, next_of
from arcade.game import Deal, Game
from arcade.games.shared.fullround import FullRound, with_status
from arcade.games.shared.puzzle import Puzzle
from arcade.layout.drawing import Drawing, Span, in_line
from arcade.modes.arcade import Arcade
from arcade.modes.launch import TIME_LIMIT, configured
from arcade.modes.round.result import Result
from arcade.modes.screens import LEAVING, Screen, problem_page
from arcade.programs.helpers import helpers_of
from arcade.programs.messages import Problem, Snapshot
from arcade.programs.recording import RecordedMove, Recording
from arcade.programs.source import FileEdited, NoProgram, Source, WatchedFiles, read_source
from arcade.programs.tasks import Task
from arcade.scene import AWAY, ENTER, LEFT, RIGHT, STALLED, TICK, Event, Self
from arcade.scores.records import Record, as_stored
from arcade.text import clip, showable
from arcade.text import width as width_of

RELOAD = "r"
_BACK = (LEFT, "h")
_STEP_BACK = Control("back", (LEFT,), also="h")
_PACE = 1.1  # seconds a move
_REPLY_TIME = 0.5  # a reply stands alone for this long, before the program readies its next move
_GLANCE = 0.05  # how often we look for a move that the program has not made yet
_AT_ONCE = 200  # moves between frames, when running to the end


@dataclass(frozen=True, kw_only=True)
class Watch(Screen):
    recording: Recording
    round: Puzzle[Any]
    moved_at: float = -_REPLY_TIME
    due: float = _PACE  # when to make the next move
    is_paused: bool = False
    is_hurrying: bool = False

    @property
    def deadline(self) -> float:
        return self.due

    @property
    def _made(self) -> int:
        return self.round.outcome.score

    def may_repeat(self, key: Event) -> bool:
        return key in (" ", LEFT, RIGHT)

    def update(self, event: Event, now: float) -> Self:
        if event in LEAVING or event.lower() == RELOAD:
            return replace(self, ended_by=event)
        if event in _BACK:
            return self.back_to(max(0, self._made - 1))
        if event == ENTER:
            return replace(self, is_paused=False, is_hurrying=True, due=now)
        if event in ("p", "P") and self.is_paused:
            return replace(self, is_paused=False, due=now)
        if event in (AWAY, STALLED) or (event in (" ", RIGHT) and not self.is_paused):
            return self.paused()
        return self._advanced(now) if event in (" ", RIGHT, TICK) else self

    def paused(self) -> Self:
        return replace(self, is_paused=True, is_hurrying=False, due=NEVER)

    def back_to(self, made: int) -> Self:
        moves = [each.move for each in self.recording.steps[:made]]
        played = Task(self.recording.game).first_round(self.recording.deal).replayed(moves)
        return replace(self.paused(), round=played, moved_at=-NEVER, ended_by="")

    def _advanced(self, now: float) -> Self:
        # This is asked first, since the recording may grow as we read it.
        is_whole = self.recording.is_whole
        count = _AT_ONCE if self.is_hurrying else 1
        steps = self.recording.steps[self._made : self._made + count]
        if not steps:
            return replace(self, ended_by=TICK) if is_whole else replace(self, due=now + _GLANCE)
        played = self.round
        for step in steps:
            played = played.with_move_ready(step.move).update(ENTER, now)
        # Its board has no picture of a win, so the result comes next.
        if played.won or (played.done and is_whole):
            return replace(self, round=played, ended_by=TICK)
        wait = NEVER if self.is_paused else _PACE
        if self.is_hurrying or played.done:  # out of guesses, it is working out what to say
            wait = _GLANCE
        return replace(self, round=played, moved_at=now, due=now + wait)

    def view(self, now: float) -> Frame:
        game = self.recording.game
        steps = self.recording.steps
        made = self._made
        played = self.round
        step = steps[made - 1] if made else RecordedMove(0, Snapshot())
        readies_at = self.moved_at + _REPLY_TIME
        # Between moves, the variables have caught up with the last reply, as the board has.
        if now >= readies_at and len(steps) > made:
            step = steps[made]
            played = played.with_move_ready(step.move)
        frame = with_status(played.finale(0) if played.done else played.view(now), game, played)
        is_behind = len(steps) <= made and not self.recording.is_whole
        keys = (
            [_STEP_BACK, control("step", " "), control("play", "p")]
            if self.is_paused
            else [control("pause", " ")]
        )
        return frame._replace(
            body=with_program(frame.body, self.recording.source, step.snapshot),
            title=game.title,
            tags=("Paused",) if self.is_paused else frame.tags,
            controls=(
                control("reload", RELOAD),
                control("to the end", ENTER),
                *keys,
                control("quit", LEAVING[0]),
            ),
            until=min(frame.until, now + _GLANCE if is_behind else next_of([readies_at], now)),
            in_play=True,
        )


async def watch_program(arcade: Arcade) -> None:
    assert arcade.launch.game
    game, secret = configured(arcade.launch.game, arcade.launch.flags)
    seeds = round_seeds(arcade.launch.flags.get("seed"))
    deal = Deal(next(seeds), secret)
    while True:
        with contextlib.suppress(FileEdited):  # which plays the same secret again, as r does
            last = await _watch_round(arcade, game, deal)
            if last.said_yes:
                deal = Deal(next(seeds))
            elif last.ended_by.lower() != RELOAD:
                return


async def _watch_round(arcade: Arcade, game: Game, deal: Deal) -> Screen:
    """Returns the last screen that it showed."""
    flags = arcade.launch.flags
    arcade.watched = WatchedFiles()
    arcade.watched.add([flags["bot"]])
    arcade.to_share.pop(Problem, None)
    try:
        source = read_source(flags["bot"])
    except NoProgram as problem:
        return await _show_problem(arcade, game, Problem(showable(str(problem))))
    arcade.watched.add(helpers_of(source))
    recording = Recording(game, source, deal, flags.get(TIME_LIMIT.name, TIME_LIMIT.default))
    watch = Watch(recording=recording, round=Task(game).first_round(deal), esc_quits=True)
    if "plain" in flags:  # a step takes longer to hear than to see, so plain lines wait for Space
        watch = watch.paused()
    assert arcade.recorder
    with arcade.recorder(recording):
        while True:
            watch = await arcade.show(watch)
            if watch.ended_by != TICK:
                return watch
            last = await _show_ending(arcade, recording, watch.round)
            if last.ended_by not in _BACK:
                return last
            watch = watch.back_to(max(0, len(recording.steps) - 1))


async def _show_ending(arcade: Arcade, recording: Recording, played: Puzzle[Any]) -> Screen:
    game = recording.game
    if recording.problem and not played.won:
        more = [_STEP_BACK] if recording.steps else []
        return await _show_problem(arcade, game, recording.problem, *more)
    record = _record(game, played, recording.deal.seed)
    name = showable(os.path.basename(recording.source.path))
    return await arcade.show(_ProgramsResult(game, played, record, tags=(name,), esc_quits=True))


def _record(game: Game, played: FullRound, seed: str) -> Record:
    """For the result to read. It is never saved."""
    score, won, _ = played.outcome
    return Record(*as_stored(game), "", "", seed, score, won, True, par=game.par)


@dataclass(frozen=True)
class _ProgramsResult(Result):
    @property
    def _headline(self) -> str:
        return self.game.count(self.record.score) if self.record.won else ""

    def update(self, event: Event, now: float) -> Self:
        return replace(self, ended_by=event) if event == LEFT else super().update(event, now)

    def view(self, now: float) -> Frame:
        return (
            super()
            .view(now)
            ._replace(tags=self.tags, controls=(_STEP_BACK, control("reload", RELOAD)))
        )


async def _show_problem(arcade: Arcade, game: Game, problem: Problem, *more: Control) -> Screen:
    """It is also printed on the way out, to be at hand beside the editor."""
    arcade.to_share[Problem] = problem._replace(command="").lines()
    code = problem.code
    if len(code) == 1:  # the headline has its number
        code = (f"  {code[0].partition('| ')[2]}",)
    rest = "".join(
        "\n\n" + "\n".join(each) for each in (code, problem.details, problem.state) if each
    )
    words = ui.prose(f"{rest}\n".replace(" = ", ui.unbroken(" = ")), lead=problem.headline)
    news = f"Line {problem.line}" if problem.line else "Oops"
    return await arcade.show(
        problem_page(game.title, news, words, *more, control("reload", RELOAD))
    )


_WIDTHS = 30, 70
_DULL = "top =", "poles =", "columns =", "rows ="  # they never change, so they go last


def _draw_code(width: int, height: int, text: str, marked: int) -> Drawing:
    """As much as fits around the marked line. A narrow panel indents by two spaces, not four."""
    numbered = list(enumerate(text.expandtabs(4).rstrip().split("\n"), 1))
    if len(numbered) > height:
        numbered = [each for each in numbered if each[1].strip()[:1] not in ("", "#")] or numbered
    at = next((n for n, (number, _) in enumerate(numbered) if number == marked), 0)
    first = max(0, min(at - height // 2, len(numbered) - height))
    shown = numbered[first : first + height]
    digits = len(str(shown[-1][0]))
    spans = []
    is_narrow = max(len(line) for _, line in shown) + digits + 2 > width
    for y, (number, line) in enumerate(shown):
        line = re.sub(r"^ +", lambda found: found[0][::2], line) if is_narrow else line
        line = clip(showable(line[:200]), width - digits - 2)
        spans.append(Span(0, y, f"{number:>{digits}}", "magenta"))
        if number == marked:
            spans += in_line(
                digits, y, ("► ", "bold"), (ljust(line, width - digits - 2), "reverse")
            )
        else:
            spans.append(Span(digits + 2, y, line))
    return spans


def _draw_variables(width: int, height: int, variables: tuple[str, ...]) -> Drawing:
    """One to a line if there is room, and otherwise as many on each as fit."""
    spans = []
    x = 0
    y = 0
    for each in variables:
        each = clip(showable(each), width)
        if x and (len(variables) <= height or x + width_of(each) > width):
            x = 0
            y += 1
        if y < height:
            name, equals, value = each.partition(" = ")
            spans += in_line(x, y, (name + equals, "plain"), (value, "bold"))
        x += width_of(each) + 2
    return spans


def _draw_printed(width: int, height: int, lines: tuple[str, ...]) -> Drawing:
    return [Span(0, y, clip(showable(line), width)) for y, line in enumerate(lines[-height:])]


def with_program(board: ui.Part, source: Source, snapshot: Snapshot) -> ui.Part:
    name = os.path.basename(source.path)
    line = next((each for each in reversed(snapshot.lines) if each.file == name), None)
    lines = source.text.rstrip().split("\n")
    values = tuple(sorted(snapshot.variables, key=lambda each: each.startswith(_DULL)))

    def variables(rows: int | tuple[int, int]) -> ui.Part:
        return ui.canvas(_draw_variables, values, width=_WIDTHS, height=rows)

    def code(rows: tuple[int, int]) -> ui.Part:
        marked = line.number if line else 0
        return ui.canvas(_draw_code, source.text, marked, width=_WIDTHS, height=rows)

    def titled(part: ui.Part, title: str) -> ui.Part:
        return ui.boxed(part, top=((clip(showable(title), 26), "bold"),))

    boxes = [
        titled(code((7, max(7, min(30, len(lines))))), name),
        titled(variables((4, max(6, len(values)))), "Variables"),
    ]
    if snapshot.printed:
        printed = ui.canvas(_draw_printed, tuple(snapshot.printed), width=_WIDTHS, height=(2, 5))
        boxes.append(titled(printed, "Printed"))
    code_width = min(_WIDTHS[1], max(map(len, lines)) + 8)
    forms = ui.either(
        board,
        ui.column(board, variables(1)),
        ui.column(board, ui.tight_column(code((3, 7)), variables(2))),
        ui.row(board, ui.tight_column(code((5, 12)), variables(3)), gap=1),
        ui.row(board, ui.tight_column(*boxes), gap=1),
        # In a large window the code gets the room that it needs, before the board's art grows.
        ui.row(
            ui.at_least(board, width=80), ui.at_least(ui.tight_column(*boxes), width=code_width)
        ),
        priority=ui.CLUES,
        at_once=True,
    )
    said = [f"Line {line.number}: {line.text}"] if line else []
    said += [
        f"Variables: {', '.join(values)}" if values else "",
        *(f"Printed: {each}" for each in snapshot.printed[-1:]),
    ]
    return ui.column(forms, ui.described(ui.NOTHING, *map(showable, said)))
