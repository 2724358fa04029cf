import datetime
import itertools
from functools import cache

import pytest

from arcade.cli.parser import parse
from arcade.game import Deal
from arcade.games.bopit.game import BopIt
from arcade.games.shared.puzzle import Puzzle
from arcade.games.shared.suns import code_name
from arcade.modes.launch import configured
from arcade.modes.round.result import Result
from arcade.scene import ENTER
from arcade.scores.records import Record, as_stored
from arcade.terminal.sequences import Sequences
from arcade.terminal.window import Window
from arcade.text import cells

with pytest.MonkeyPatch.context() as patch:
    patch.setenv("TERM", "xterm-256color")
    patch.delenv("NO_COLOR", raising=False)
    XTERM = Sequences()


def configured_by(arguments):
    """The game that this command line sets up, and its secret if it gives one."""
    launch = parse(arguments)
    return configured(launch.game, launch.flags)


def deal(command, seed="test", best=None, history=()):
    """The game and the started round that this command line gives."""
    game, secret = configured_by(command.split())
    game = game.with_chance_decided(Deal(seed, secret))
    return game, game.deal(Deal(seed, secret, best, history)).start(ENTER, 0)


def round_of(command, **details):
    return deal(command, **details)[1]


def press(scene, keys, now=0):
    for key in keys:
        scene = scene.update(key, now)
    return scene


def guess(scene, *numbers):
    return press(scene, [key for number in numbers for key in [*str(number), ENTER]])


def grid_of(layers, columns, lines):
    """As text. Fails if one layer draws over another."""
    grid, owners = ([[each] * columns for _ in range(lines)] for each in (" ", None))
    for number, layer in enumerate(layers):
        left, top, _, _ = layer.rect
        for across, down, text, _, _ in layer.spans():
            x, y = left + across, top + down
            end = x + len(glyphs := cells(text))
            assert x >= 0 and end <= columns and 0 <= y < lines, text
            assert set(owners[y][x:end]) <= {None, number}, f"{text!r} overlaps"
            grid[y][x:end], owners[y][x:end] = glyphs, [number] * len(glyphs)
    return "\n".join("".join(row) for row in grid)


def assert_nothing_is_cut(layers):
    """Painting clips, but words should never need it to."""
    for rect, draw, arguments, _ in layers:
        _assert_it_fits(rect.width, rect.height, draw, arguments)


@cache  # most of a screen is as it was a moment ago
def _assert_it_fits(width, height, draw, arguments):
    for x, y, text, _, _ in draw(width, height, *arguments):
        inside = 0 <= x <= width - len(cells(text)) and 0 <= y < height
        assert inside or not any(map(str.isalnum, text)), f"{text!r} is cut"


def shown(frame, size=(80, 24)):
    return grid_of(Window(*size).layers(frame), *size)


_NEW_YEAR = datetime.datetime(2026, 1, 1, tzinfo=datetime.timezone.utc)
_MILLISECOND = datetime.timedelta(milliseconds=1)
_COUNT = itertools.count()


def record(game, score, won=True, player="Ana", at=None, **details):
    """Unless it is given a time, each is a millisecond later than the one before."""
    at = at or (_NEW_YEAR + next(_COUNT) * _MILLISECOND).isoformat(timespec="milliseconds")
    details = {"practice": False, "par": game.par, "seed": "k3x9q", **details}
    if "moves" not in details:
        details["moves"] = _moves_for(game, details["seed"], score, won)
    return Record(*as_stored(game), player, at, score=score, won=won, **details)


def _moves_for(game, seed, score, won):
    """Moves that really lead to this result, where that is simple."""
    if isinstance(game, BopIt):
        key = game.keys[-1]
        return [[key, key, 0.5]] * score + [[key, None, 1.0]] * game.lives
    dealt = game.deal(Deal(seed))
    if not isinstance(dealt, Puzzle):
        return []
    wrong = [n for n in range(1, score + 2) if n != dealt.secret]
    numbers = [*wrong[: score - 1], dealt.secret] if won else wrong[:score]
    return [code_name(n, game.poles) if hasattr(game, "poles") else n for n in numbers]


def result_of(game, finished, best=None, practice=False, **details):
    saved = record(game, finished.outcome.score, finished.outcome.won, practice=practice)
    return Result(game, finished, saved, best, **details)
