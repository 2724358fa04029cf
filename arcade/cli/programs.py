"""`new` and `check`, the two commands for students' programs that need no terminal."""

import keyword
import os
import sys
import threading
import unicodedata
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

from arcade import kit, programs
from arcade.cli import gradebook
from arcade.cli.classwork import about_the_unmarked, classwork_in
from arcade.cli.files import Found, find_files, write_output
from arcade.cli.flags import COMMANDS
from arcade.cli.output import complain, tidying_up_if_ended, write_out
from arcade.games.commandlines import command_line, flag_with
from arcade.modes.launch import TIME_LIMIT, Launch
from arcade.programs import reports
from arcade.programs.checking import Report, check
from arcade.programs.source import HandIn
from arcade.programs.tasks import Task
from arcade.scores.progress import with_progress
from arcade.settings import Flags
from arcade.terminal.charset import locale_is_utf8, to_ascii
from arcade.terminal.printing import say
from arcade.text import UsageError, counted, showable


@tidying_up_if_ended()
def run_programs(launch: Launch) -> int:
    flags = launch.flags
    if launch.game is None:
        return _write_game(launch.starter, launch.files[0])
    task = Task(launch.game.from_flags(flags))
    if launch.command == "new":
        return _write_program(task, launch.files[0])
    joined = " ".join(launch.files)
    if launch.files[1:] and os.path.exists(joined):
        raise UsageError(f'a name with a space needs quotes, as in "{joined}"')
    found = _without_the_output(find_files(launch.files), flags)
    handed_in, unmarked = classwork_in(found, task.first_line)
    if not handed_in:
        _name_the_unmarked(unmarked)
        complain("there is no program to check")
        return 1
    checked = _check_all(task, handed_in, flags.get(TIME_LIMIT.name, TIME_LIMIT.default))
    if "par" in flags:
        checked = [each._replace(problem=each.problem or each.over_par) for each in checked]
    is_alone = len(found) == 1 and not found[0].is_in_folder
    status = _report(task, checked, flags, is_alone)
    _name_the_unmarked(unmarked)
    return status or int(any(each.problem for each in checked))


def _without_the_output(found: list[Found], flags: Flags) -> list[Found]:
    """Marks that we wrote among the hand-ins are nobody's work."""
    output = os.path.realpath(flags["output"]) if "output" in flags else None
    return [
        each._replace(is_clutter=True) if os.path.realpath(each.path) == output else each
        for each in found
    ]


def _name_the_unmarked(unmarked: Mapping[str, list[str]]) -> None:
    for line in about_the_unmarked(unmarked):
        say(showable(line), is_error=True)


def _report(task: Task, checked: list[Report], flags: Flags, is_alone: bool) -> int:
    is_json = "json" in flags or flags.get("output", "").lower().endswith(".json")
    rows = gradebook.rows_of(task, checked)
    text = gradebook.as_json(rows) if is_json else gradebook.as_csv(rows)
    if "output" in flags:
        if not write_output(flags, [text], partial(gradebook.loss_in, rows=rows)):
            return 1
        return write_out(
            [f"Wrote {counted(len(checked), 'row')} to {showable(flags['output'])}.\n"]
        )
    if is_json or "csv" in flags:
        return write_out([text])
    lines = reports.in_full(task, checked[0]) if is_alone else reports.as_table(task, checked)
    if flags.get("charset", "unicode" if locale_is_utf8() else "ascii") == "ascii":
        lines = ["".join(map(to_ascii, line)) for line in lines]
    return write_out(f"{line}\n" for line in lines)


def _write_program(task: Task, name: str) -> int:
    path = _as_python(name)
    steps = (
        f"Watch it play:  {command_line([*task.flags, *flag_with('--bot', path)])}",
        f"Check it:       {command_line(['check', *task.flags, path])}",
    )
    # Running it, as an editor's Run button does, would otherwise do nothing at all.
    said = "".join(f"    print({line!r})\n" for line in ("The arcade runs this file.", *steps))
    text = f'{_starter(task.script.starter)}\n\nif __name__ == "__main__":\n{said}'
    return _write(
        path, text, f"Wrote {path}. Open it in your editor, and make it cleverer.", *steps
    )


def _write_game(starter: str, name: str) -> int:
    """The plain starter is named after its file, so that it has a row of its own in Scores."""
    path = _as_python(name)
    return _write(
        path,
        _starter(starter).replace("Mine", _class_name(Path(path).stem)),
        f"Wrote {path}. Open it in your editor, and save each change while it runs.",
        f"Play it:  {command_line([path])}",
    )


def _class_name(stem: str) -> str:
    """From its letters, in any alphabet. A name with none, such as 🎲, is spelled out."""

    def letters_of(text: str) -> str:
        return "".join(each for each in text.title() if each != "_" and f"a{each}".isidentifier())

    stem = unicodedata.normalize("NFKC", stem)
    spelled_out = " ".join(unicodedata.name(each, "") for each in stem)
    title = (letters_of(stem) or letters_of(spelled_out))[:20]
    is_taken = title.lower() in COMMANDS or title in kit.__all__ or keyword.iskeyword(title)
    return title if title.isidentifier() and not is_taken else f"My{title}"


def _as_python(name: str) -> str:
    path = name if name.lower().endswith(".py") else f"{name}.py"
    if Path(path).stem in (*sys.stdlib_module_names, "arcade"):
        raise UsageError(f"{path} would hide one of Python's own modules; choose another name")
    return path


def _starter(name: str) -> str:
    return (Path(programs.__file__).with_name("starters") / f"{name}.txt").read_text("utf-8")


def _write(path: str, text: str, *said: str) -> int:
    try:
        with open(path, "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        complain(f"{path} already exists, and is left as it is; choose another name")
        return 1
    except OSError as error:
        complain(f"cannot write {path}: {error.strerror}")
        return 1
    return write_out(f"{showable(line)}\n" for line in said)


def _check_all(task: Task, files: Sequence[HandIn], limit: float) -> list[Report]:
    """Side by side, but no more at once than there are cores."""
    cores = os.cpu_count()
    if sys.platform == "linux":  # where we may be allowed only some of them
        cores = len(os.sched_getaffinity(0))
    cancelled = threading.Event()
    pool = ThreadPoolExecutor(cores)
    try:
        jobs = [pool.submit(check, task, each, limit, cancelled) for each in files]
        for job in with_progress(jobs, len(jobs), "Checking", "files"):
            while wait([job], timeout=0.2).not_done:  # on Windows, Ctrl-C cannot end a long wait
                pass
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)
    return [job.result() for job in jobs]
