"""An author's file, and games to put in it."""

import contextlib
import os
import random
import re
import textwrap
from pathlib import Path

import pytest

from arcade.terminal import plain

ROOT = Path(__file__).parent.parent.parent
PAGE = (ROOT / "docs/write-a-game.md").read_text(encoding="utf-8")
DOORS, CATCH, BURROW, DOTS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def released(name):
    """A game that an earlier release's manual taught."""
    return (ROOT / f"tests/data/{name}.py.txt").read_text(encoding="utf-8")


def a_round(start="pass", update="pass", view="return 'Here'", above="", more=""):
    """A whole file, from the bodies of its methods."""

    def indented(text, depth):
        return textwrap.indent(text, "    " * depth)

    return f"""\
import os, random, time
from arcade.kit import *
{above}
class Mine(Round):
    def __init__(self):
{indented(start, 2)}
    def update(self, event, now):
{indented(update, 2)}
    def view(self, now):
{indented(view, 2)}
{indented(more, 1)}
"""


def heard(game):
    """The screen in plain lines, which no window has wrapped."""
    return "\n".join(plain.lines(game.frame))


@contextlib.contextmanager
def chance_put_back():
    """Loading a game changes how `random` is seeded, and Hypothesis would notice."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(random, "seed", random.seed)
        patch.setattr(random.Random, "seed", random.Random.seed)
        yield


class File:
    def __init__(self, path):
        self.path = path
        self.text = path.read_text(encoding="utf-8")

    def save(self, text):
        before = self.path.stat().st_mtime_ns
        self.text = text
        self.path.write_text(text, encoding="utf-8")
        os.utime(self.path, ns=(before + 10**9,) * 2)  # a test is quicker than a disk's clock

    def change(self, old, new):
        assert old in self.text
        self.save(self.text.replace(old, new))

    def line_with(self, code):
        return next(n for n, each in enumerate(self.text.splitlines(), 1) if code in each)
