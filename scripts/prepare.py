"""Set up the clone's environment, and then run the task that needed it.

It deletes only an environment that it made and that no longer works. A working one is added to.
"""

import contextlib
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_OURS, _INSTALLING = "made-by-pocket-arcade", "installing"
_WITH_LAUNCH = f"import sys; sys.path += {[str(ROOT), str(ROOT / 'scripts')]}; import launch; "
_BASE_PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _succeeds(*command: str | Path, quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else sys.stderr
    with contextlib.suppress(OSError):
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    return False


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def is_ours(self) -> bool:
        # Windows and WSL can share a clone, and then each leaves the other's alone.
        is_other_systems = (
            self.folder / ("bin" if sys.platform == "win32" else "Scripts")
        ).exists()
        return not is_other_systems and any(
            (self.folder / m).exists() for m in (_OURS, "ready-play")
        )

    @property
    def is_free(self) -> bool:
        is_empty = self.folder.is_dir() and not any(self.folder.iterdir())
        return is_empty or not os.path.lexists(self.folder)

    def runs(self, code: str) -> bool:
        return _succeeds(self.python, "-I", "-c", _WITH_LAUNCH + code, quietly=True)

    def install(self, kind: str) -> bool:
        has_worked = (self.folder / "ready-play").exists()
        works = has_worked and (self.runs("import pip") or self.runs("import blessed"))
        if not (works or self._start_afresh()):
            return False
        self._point_at_clone()
        # pip trusts a package that it was killed halfway through installing.
        doubts = ["--force-reinstall"] if (self.folder / _INSTALLING).exists() else []
        (self.folder / _INSTALLING).touch()
        pip = [str(self.python), "-I", "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        installed = _succeeds(*pip, *doubts, "-e", f"{ROOT}[dev]" if kind == "dev" else ROOT)
        if installed or not doubts:
            (self.folder / _INSTALLING).unlink()
        self._point_at_clone()
        return installed and all(
            self.runs(f"open(sys.prefix + '/ready-{each}', 'wb', 0).write(launch.stamp())")
            for each in {"play", kind}
        )

    def _start_afresh(self) -> bool:
        self.folder.mkdir(exist_ok=True)
        (self.folder / _OURS).touch()
        for path in self.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.name != _OURS:
                path.unlink()
        return _succeeds(_BASE_PYTHON, "-I", "-m", "venv", self.folder)

    def _point_at_clone(self) -> None:
        """By a relative path, so that tests in a moved or copied clone start that clone."""
        for pointer in self.folder.glob("[Ll]ib/**/site-packages/arcade.pth"):
            pointer.write_text(os.path.relpath(ROOT, pointer.parent.resolve()), encoding="utf-8")


def _takes_lock(db: sqlite3.Connection) -> bool:
    try:
        db.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if not re.search("locked|I/O error", str(error)):
            raise
        return False
    return True


def _folder_can_lock() -> bool:
    """Some network folders refuse every lock, even on a new file that nobody else knows of."""
    path = ROOT / f".venv.lock-{os.urandom(8).hex()}"
    try:
        with contextlib.closing(sqlite3.connect(path, timeout=0)) as db:
            return _takes_lock(db)
    finally:
        path.unlink(missing_ok=True)


@contextlib.contextmanager
def _alone() -> Iterator[None]:
    """SQLite's lock works on every system, and dies with its process."""
    with contextlib.closing(sqlite3.connect(ROOT / ".venv.lock", timeout=0.5)) as lock:
        if not _takes_lock(lock) and _folder_can_lock():
            _say("Waiting for another set-up to finish.")
            while not _takes_lock(lock):
                pass  # each try waits half a second
        yield


def _prepared(task: str) -> list[str] | None:
    """The command that runs the task, or None if nothing can."""
    kind = "play" if task in ("play", "page") else "dev"
    usual, spare = Environment(ROOT / ".venv"), Environment(ROOT / ".venv-arcade")
    chosen = usual if not spare.is_ours and (usual.is_ours or usual.is_free) else spare
    if not (chosen.is_ours or chosen.is_free):
        _say("Both .venv and .venv-arcade belong to something else. Move one of them away.")
        return None
    python = [str(chosen.python), "-I"]
    if not chosen.runs(f"assert launch.is_ready({kind!r})"):
        _say(f"Setting up {chosen.folder.name}; this happens once.")
        if not chosen.install(kind):
            if kind == "play" and chosen.runs("import arcade.cli.play"):
                _say("The update failed, as shown above. Playing with what is installed.")
                return [*python, "-c", _WITH_LAUNCH + "launch.run('play')"]
            _say("Set-up failed, as shown above. Run the same command to try again.")
            return None
    return [*python, str(ROOT / "scripts" / "launch.py"), task]


def main(task: str) -> int:
    try:
        with _alone():
            command = _prepared(task)
    except (OSError, sqlite3.Error) as error:
        _say(f"Cannot set up an environment in {ROOT}: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    if command is None:
        return 2
    command += sys.argv[1:]
    if "ARCADE_LC_CTYPE" in os.environ:  # Python may have overwritten the player's own
        os.environ["LC_CTYPE"] = os.environ["ARCADE_LC_CTYPE"]
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; Ctrl-C is for the child
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv.pop(1)))
