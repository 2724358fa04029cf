"""The worker that runs what is written in the editor. It has no score file."""

import contextlib
import re
import shlex
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from arcade.cli.classwork import classwork_in
from arcade.cli.files import find_files
from arcade.cli.parser import parse
from arcade.games.commandlines import INSTALLED
from arcade.modes.launch import TIME_LIMIT, Launch
from arcade.modes.main import main_mode
from arcade.modes.screens import Page
from arcade.programs import reports
from arcade.programs.background import record
from arcade.programs.checking import check
from arcade.programs.recording import Recording
from arcade.programs.source import NoProgram, read_source
from arcade.programs.tasks import Task
from arcade.scene import Event, Self
from arcade.scores.book import Scorebook
from arcade.scores.keeper import Keeper
from arcade.terminal import plain
from arcade.text import UsageError
from scripts.page.inside.console import Post
from scripts.page.inside.program import InThisWorker
from scripts.page.inside.session import PageArcade, Session


def _without_flags(advice: str) -> str:
    """The page has no way to give a program longer."""
    return re.sub(r" If it only needs longer, add --.*|, or add --time-limit \d+", "", advice)


@contextlib.contextmanager
def _recording_at_once(recording: Recording) -> Iterator[None]:
    record(recording, threading.Event(), InThisWorker)
    if problem := recording.problem:
        recording.problem = problem._replace(details=tuple(map(_without_flags, problem.details)))
    yield


class _UntilMended(Page):
    """No key ends it. Quitting would lose the round, and only lead to the same mistake again."""

    def update(self, event: Event, now: float) -> Self:
        return self


class _AuthorsArcade(PageArcade):
    is_for_practice = True
    how_to_save = "press Run"

    def mistake_page(self, path: str, mistake: str) -> Page:
        mistake = mistake.replace("put GAME --bot before it", "choose what it plays, beside Run")
        return _UntilMended(super().mistake_page(path, mistake).frame._replace(controls=()))


class Author(Session):
    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self._name = ""
        self._words: list[str] = []  # the command line that is running
        self._news: object = None
        self._pinged_at = 0.0
        InThisWorker.still_going = self._ping

    def _ping(self) -> None:
        """The page ends a worker that has been busy and silent for long."""
        if time.process_time() > self._pinged_at + 0.3:
            self._pinged_at = time.process_time()
            self._post({"type": "busy"})

    def _on_run(self, name: str, text: str, plays: str) -> None:
        """It `plays` a game with some flags, if it is a program."""
        Path(name).write_text(text, encoding="utf-8", errors="replace")
        words = [*shlex.split(plays), "--bot", name] if plays else [name]
        is_running = self._arcade and self._arcade.watched and words == self._words
        self._name = name
        self._words = words
        self._news = None
        if not is_running:  # or else the arcade will notice the save by itself
            self._start_again()

    def _start_again(self) -> None:
        self._stop()
        book = Scorebook(Keeper("/no scores", saving=False))
        try:
            launch = parse(self._words)
        except UsageError as problem:
            arcade = _AuthorsArcade(Launch(None, {}), self._console.clock, book)
            self._start(arcade, arcade.wait_for_a_save(self._name, str(problem)))
            return
        arcade = _AuthorsArcade(launch, self._console.clock, book, _recording_at_once)
        self._start(arcade, main_mode(arcade))

    def _after_a_step(self) -> None:
        super()._after_a_step()
        frame = self._console.frame
        own = self._arcade and self._arcade.launch.own
        mistake = self._mistake_in([] if frame.in_play else plain.lines(frame))
        news = {"type": "ran", "printed": own.printed if own else [], **mistake}
        if news != self._news:
            self._news = news
            self._post(news)

    def _mistake_in(self, lines: list[str]) -> dict[str, object]:
        for each in lines:
            if found := re.match(rf"{re.escape(self._name)}, line\s(\d+): (.*)", each):
                return {"line": int(found[1]), "problem": found[2]}
        return {}

    def _on_check(self, name: str, text: str, plays: str) -> None:
        self._on_run(name, text, plays)
        launch = parse(["check", *shlex.split(plays), name])
        assert launch.game
        task = Task(launch.game.from_flags(launch.flags))
        [hand_in], _ = classwork_in(find_files([name]), task.first_line)
        report = check(task, hand_in, TIME_LIMIT.default, threading.Event(), InThisWorker)
        said = _without_flags("\n".join(reports.in_full(task, report)))
        # There is no command line here, so each command becomes something to press.
        watch = re.search(rf"\n\nWatch that round:\n  {INSTALLED} (.*?) --bot \S+(.*)", said)
        said = re.sub(r"\n\nWatch that round:\n.*", "", said)
        said = re.sub(rf"Next, try: {INSTALLED} new (\w+).*", r"Next, try \1.py, under New.", said)
        flags = watch[1] + watch[2] if watch else ""
        mistake = self._mistake_in(report.problem.lines() if report.problem else [])
        self._post({"type": "checked", "text": said, "watch": flags, **mistake})

    def _on_open(self, name: str, data: memoryview) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, name)
            path.write_bytes(data)
            try:
                text = read_source(str(path)).text
            except NoProgram as problem:
                self._post({"type": "notice", "text": str(problem).replace(f"{folder}/", "")})
                return
        # The page saves every file as UTF-8.
        text = re.sub(r"\A((?:.*\n)?\s*#.*coding[:=]\s*)[-\w.]+", r"\1utf-8", text)
        command = re.search(r"Watch it play: .*?((?:hilo|warmer|cracker|dig|fib).*?) --bot", text)
        first = re.search(r"^def play\((\w*)", text, re.MULTILINE)
        plays = ""
        if first and "arcade.kit" not in text:
            likeliest = {"check": "cracker", "dig": "dig"}.get(first[1], "hilo")
            plays = command[1] if command else likeliest
        self._post({"type": "opened", "name": name, "text": text, "plays": plays})
