"""The moving picture: the menu, three games, a twist, a watched program and the duel."""

import tempfile
import time
from pathlib import Path

from scripts.pictures.animation import animation
from scripts.pictures.studio import Studio, hit, studios
from scripts.pictures.svg import Element, elements
from tests.support.driver import Session
from tests.support.programs import HALVING, saved_as

_RATE = 10  # frames a second, which is one for each pose of the bunny's flip


class _Camera:
    """It runs only when told to, so launches and countdowns are cut out."""

    def __init__(self) -> None:
        self.frames: list[list[Element]] = []

    def roll(self, game: Session, seconds: float) -> None:
        began = time.perf_counter()
        for frame in range(round(seconds * _RATE)):
            game.idle(began + (frame + 0.5) / _RATE - time.perf_counter())
            game.see()  # reads to the end of whatever is being drawn
            self.frames.append(elements(game.screen))

    def type(self, game: Session, keys: str, each: float) -> None:
        for key in keys:
            game.send(key)
            self.roll(game, each)


def _hilo(studio: Studio, camera: _Camera) -> None:
    with studio.play("", "kzp8e", "") as game:
        game.see("Hi-Lo")
        camera.roll(game, 1.6)
        game.send("1")
        game.see("Press any key to start")
        game.send("\r")
        game.see("Guesses: 0")
        camera.roll(game, 0.5)
        for guess in ("500", "750", "900", "760", "830", "797"):
            camera.type(game, guess, 0.1)
            camera.type(game, "\r", 0.6)
        game.see("You win")
        camera.roll(game, 2.2)


def _dig(studio: Studio, camera: _Camera) -> None:
    with studio.play("dig", "d33q3") as game:
        game.see("Guesses: 0")
        for place in ("f4", "b7", "m3", "j6", "k6"):
            game.send(place + "\r")
            camera.roll(game, 0.7)
        game.see("You win")
        camera.roll(game, 0.7)


def _program(studio: Studio, camera: _Camera) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = saved_as(Path(folder), HALVING)
        with studio.play(f"hilo --bot {file} --secret 83", "k3x9q", "") as game:
            game.see("low = ")
            camera.roll(game, 3.6)


def _bopit(studio: Studio, camera: _Camera) -> None:
    with studio.play("bopit", "k3x9q") as game:
        hit(game, 5, lambda seconds: camera.roll(game, seconds))


def _duel(studio: Studio, camera: _Camera) -> None:
    with studio.play("duel", "k3x9q") as game:
        for side in ("Left", "Right", "Left", "Left", "Right", "Left", "Left"):
            game.see("Left: ", "Right: ")
            camera.type(game, game.find(rf"{side}: (\w)"), 0.4)


def _code(studio: Studio, camera: _Camera) -> None:
    with studio.play("code", "p74zv", "n") as game:
        game.see("Clicks: 0")
        camera.roll(game, 0.7)
        camera.type(game, "13", 0.7)
        game.send("2")
        game.see("You win")
        camera.roll(game, 4.4)


def shoot() -> None:
    for studio in studios():
        camera = _Camera()
        for scene in (_hilo, _program, _dig, _bopit, _duel, _code):
            scene(studio, camera)
        studio.save("play", animation(camera.frames, _RATE, studio.size))
