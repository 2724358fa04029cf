"""`new` and `check`, the two commands for students' programs that need no terminal."""

import keyword
import os
import re
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from arcade import kit, programs
from arcade.cli.files import Found, find_files
from arcade.cli.flags import COMMANDS
from arcade.cli.output import complain, write_out
from arcade.games.commandlines import command_line, flag_with
from arcade.modes.launch import TIME_LIMIT, Launch
from arcade.programs import reports
from arcade.programs.checking import Report, check
from arcade.programs.tasks import Task
from arcade.scores.progress import with_progress
from arcade.terminal.charset import locale_is_utf8, to_ascii
from arcade.text import UsageError, listed, showable


def run_programs(launch: Launch) -> int:
    flags = launch.flags
    if launch.game is None:
        return _write_game(launch.files[0])
    task = Task(launch.game.from_flags(flags))
    if launch.command == "new":
        return _write_program(task, launch.files[0])
    if launch.files[1:] and os.path.exists(joined := " ".join(launch.files)):
        raise UsageError(f'a name with a space needs quotes, as in "{joined}"')
    found = find_files(launch.files)
    for each in found:
        if each.remark:
            complain(f"{each.name}: {each.remark}")
    files = [each for each in found if _is_program(each) and not each.remark]
    if others := [each.name for each in found if not (each in files or each.remark)]:
        complain(f"passed over what is not a .py file: {listed(others)}")
    if not files:
        return 1
    checked = _check_all(task, files, flags.get(TIME_LIMIT.name, TIME_LIMIT.default))
    if "json" in flags:
        lines = reports.as_json(task, checked)
    elif len(found) > 1 or found[0].is_in_folder:
        lines = reports.as_table(task, checked)
    else:
        lines = reports.in_full(task, checked[0])
    if flags.get("charset", "unicode" if locale_is_utf8() else "ascii") == "ascii":
        lines = ["".join(map(to_ascii, line)) for line in lines]
    has_failed = any(each.problem for each in checked) or any(each.is_fault for each in found)
    return write_out(f"{line}\n" for line in lines) or int(has_failed)


def _is_program(file: Found) -> bool:
    """Notepad likes to add .txt."""
    return not file.is_in_folder or file.path.lower().endswith((".py", ".pyw", ".py.txt"))


def _write_program(task: Task, name: str) -> int:
    path = _as_python(name)
    return _write(
        path,
        _starter(task.script.starter),
        f"Wrote {path}. Open it in your editor, and make it cleverer.",
        f"Watch it play:  {command_line([*task.flags, *flag_with('--bot', path)])}",
        f"Check it:       {command_line(['check', *task.flags, path])}",
    )


def _write_game(name: str) -> int:
    """Its class is named after its file, so that each new game has bests of its own."""
    path = _as_python(name)
    title = "".join(re.findall(r"[A-Za-z0-9]+", Path(path).stem.title()))[:20]
    is_taken = title.lower() in COMMANDS or title in kit.__all__ or keyword.iskeyword(title)
    return _write(
        path,
        _starter("game").replace(
            "Mine", title if title.isidentifier() and not is_taken else f"My{title}"
        ),
        f"Wrote {path}. Open it in your editor, and save each change while it runs.",
        f"Play it:  {command_line([path])}",
    )


def _as_python(name: str) -> str:
    path = name if name.lower().endswith(".py") else f"{name}.py"
    if Path(path).stem in sys.stdlib_module_names:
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


def _check_all(task: Task, files: Sequence[Found], limit: float) -> list[Report]:
    """Side by side, but no more at once than there are cores, so that each gets its time."""
    cores = os.cpu_count()
    if sys.platform == "linux":  # where we may be allowed only some of them
        cores = len(os.sched_getaffinity(0))
    cancelled = threading.Event()
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    pool = ThreadPoolExecutor(cores)
    try:
        jobs = [pool.submit(check, task, each.path, limit, cancelled) for each in files]
        for job in with_progress(jobs, len(jobs), "Checking", "files"):
            while wait([job], timeout=0.2).not_done:  # on Windows, Ctrl-C cannot end a long wait
                pass
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGTERM, usual)
    return [job.result()._replace(file=each.name) for job, each in zip(jobs, files, strict=True)]
