import pytest

from arcade.art.cabinet import cabinet
from arcade.cli.parser import parse
from arcade.game import Deal
from arcade.scene import ENTER
from arcade.scores.records import Record, settings_text
from arcade.screens.result import Result
from arcade.terminal.sequences import Sequences
from arcade.text import cells

with pytest.MonkeyPatch.context() as patch:
    patch.setenv("TERM", "xterm-256color")
    patch.delenv("NO_COLOR", raising=False)
    XTERM = Sequences()


def deal(command, seed="test", best=None, history=()):
    """The game and the started round that this command line gives."""
    launch = parse(command.split())
    game = launch.games[0].decided_by(Deal(seed, launch.secret))
    return game, game.deal(Deal(seed, launch.secret, best, history)).start(ENTER, 0)


def round_of(command, **details):
    return deal(command, **details)[1]


def press(scene, keys, now=0):
    for key in keys:
        scene = scene.update(key, now)
    return scene


def guess(scene, *numbers):
    return press(scene, [key for number in numbers for key in [*str(number), ENTER]])


def shown(frame):
    """A frame as text. Fails if anything is drawn outside the cabinet or over its border."""
    grid = [[" "] * 80 for _ in range(24)]
    for span in frame.body:
        is_rule = span.text.startswith("╟")
        assert is_rule or not span.text or 1 <= span.x <= 79 - len(cells(span.text)), span
        assert 1 <= span.y <= 22, span
    for x, y, text, _ in cabinet(frame):
        assert 0 <= x <= 80 - len(cells(text)), text
        grid[y][x : x + len(cells(text))] = cells(text)
    return "\n".join("".join(row) for row in grid)


def record(game, score, won=True, player="Ana", at="2026-01-01T00:00:00.000+00:00", **details):
    details = {"practice": False, "par": game.par, **details}
    return Record(game.name, settings_text(game), player, at, "k3x9q", score, won, **details)


def result_of(game, finished, best=None, practice=False, **details):
    saved = record(game, finished.outcome.score, finished.outcome.won, practice=practice)
    return Result(game, finished, saved, best, review=finished.review(), **details)


def secret_of(scene):
    rules = next(
        getattr(scene, name) for name in ("hunt", "search", "puzzle") if hasattr(scene, name)
    )
    return rules.secret
