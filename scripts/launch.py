"""Run `play`, or a developer's task, in the clone's own environment. Kept small, to start fast."""

import contextlib
import os
import runpy
import sys
from importlib.util import find_spec

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))


def stamp() -> bytes:
    """All that a finished install depended on."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        return f"{sys.implementation.cache_tag}\n".encode() + file.read()


def kind_for(task: str) -> str:
    """Only a developer's task needs the developer's tools."""
    return "play" if task in ("play", "page") else "dev"


def is_ready(kind: str) -> bool:
    """Whether the Python that is running this is set up for `play`, or for `dev`."""
    try:
        with open(os.path.join(sys.prefix, f"ready-{kind}"), "rb") as file:
            is_current = file.read() == stamp()
    except OSError:
        return False
    return is_current and find_spec("blessed") is not None


def run(task: str) -> None:
    # Not by the install's .pth file, which Python skips if iCloud has marked it as hidden.
    sys.path.insert(0, ROOT)
    if task != "play":
        os.chdir(ROOT)
    elif sys.platform == "win32":
        os.environ["ARCADE_SCRIPT"] = script = os.path.join(ROOT, "scripts", "play.cmd")
        with contextlib.suppress(ValueError):  # it is on another drive
            near = os.path.relpath(script)  # PowerShell runs no bare name from its own folder
            os.environ["ARCADE_SCRIPT"] = near if os.sep in near else os.path.join(".", near)
    runpy.run_module("arcade" if task == "play" else f"scripts.{task}", run_name="__main__")


if __name__ == "__main__":
    if not is_ready(kind_for(sys.argv[1])):
        runpy.run_path(os.path.join(ROOT, "scripts", "prepare.py"), run_name="__main__")
    run(sys.argv.pop(1))
