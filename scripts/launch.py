"""Run `play`, or a developer's task, in the clone's own environment. Kept small, to start fast."""

import os
import runpy
import sys
from importlib.util import find_spec

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))


def stamp() -> bytes:
    """All that a finished install depended on."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        return f"{sys.implementation.cache_tag}\n".encode() + file.read()


def is_ready(kind: str) -> bool:
    """Whether the Python that is running this is set up for `play`, or for `dev`."""
    try:
        with open(os.path.join(sys.prefix, f"ready-{kind}"), "rb") as file:
            is_current = file.read() == stamp()
    except OSError:
        return False
    return is_current and all(map(find_spec, ["arcade", "blessed"]))


if __name__ == "__main__":
    task = sys.argv[1]
    if not is_ready("play" if task == "play" else "dev"):
        runpy.run_path(os.path.join(ROOT, "scripts", "prepare.py"), run_name="__main__")
    del sys.argv[1]
    if task != "play":
        os.chdir(ROOT)
    runpy.run_module("arcade" if task == "play" else f"scripts.{task}", run_name="__main__")
