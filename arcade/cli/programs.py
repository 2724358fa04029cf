"""`new` and `check`, the two commands for students' programs that need no terminal."""

import os
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from arcade import programs
from arcade.cli.files import Found, find_files
from arcade.cli.output import complain, write_out
from arcade.commandlines import command_line
from arcade.modes.launch import TIME_LIMIT, Launch, kind_for
from arcade.options import UsageError
from arcade.programs import reports
from arcade.programs.checking import Report, check
from arcade.programs.tasks import Task, task_for
from arcade.scores.progress import with_progress
from arcade.terminal.charset import locale_is_utf8, to_ascii
from arcade.text import listed, showable


def run_programs(launch: Launch) -> int:
    flags = launch.flags
    task = task_for(kind_for(flags["game"], flags).from_flags(flags))
    if launch.command == "new":
        return _write_starter(task, flags["files"][0])
    if len(flags["files"]) > 1 and os.path.exists(joined := " ".join(flags["files"])):
        raise UsageError(f'a name with a space needs quotes, as in "{joined}"')
    found = find_files(flags["files"])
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


def _write_starter(task: Task, path: str) -> int:
    if not path.lower().endswith(".py"):
        path += ".py"
    if Path(path).stem in sys.stdlib_module_names:
        raise UsageError(f"{path} would hide one of Python's own modules; choose another name")
    starter = Path(programs.__file__).with_name("starters") / f"{task.starter}.txt"
    try:
        with open(path, "x", encoding="utf-8") as file:
            file.write(starter.read_text(encoding="utf-8"))
    except FileExistsError:
        complain(f"{path} already exists, and is left as it is; choose another name")
        return 1
    except OSError as error:
        complain(f"cannot write {path}: {error.strerror}")
        return 1
    game = task.flags
    lines = [
        f"Wrote {path}. Open it in your editor, and make it cleverer.",
        f"Watch it play:  {command_line([*game, '--bot', path])}",
        f"Check it:       {command_line(['check', *game, path])}",
    ]
    return write_out(f"{showable(line)}\n" for line in lines)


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
