"""Play seeded rounds of the real program, and save its screens as the manual's pictures."""

import shlex
import tempfile
from pathlib import Path

from scripts.pictures.svg import svg
from tests.support.driver import ARCADE, Session, environment

PICTURES = Path(__file__).parent.parent.parent / "docs" / "pictures"
# Rounds under --seed are practice and say so. Fixing the first seed instead shows ordinary play.
_SEEDED = "import arcade.chance as c, arcade.__main__ as a; c.fresh_seed = lambda: {!r}; a.main()"


class Studio:
    def __init__(self, home: str) -> None:
        self._home = home

    def play(self, command: str, seed: str, key: str = "\r") -> Session:
        arguments = [ARCADE[0], "-c", _SEEDED.format(seed), *shlex.split(command)]
        session = Session(arguments, environment(self._home))
        session.see("╝")
        session.send(key)
        return session


def save(session: Session, name: str, *phrases: str, after: float = 0.3) -> None:
    session.see(*phrases)
    session.idle(after)
    (PICTURES / f"{name}.svg").write_text(svg(session.screen), encoding="utf-8")


def hit(session: Session, count: int) -> None:
    for score in range(count):
        session.see(f"Score: {score} ")
        prompt = session.find(r"(?:Press:|Push) (\w+)")
        session.idle(0.35 + score * 7 % 5 / 12)
        session.send(chr(int(prompt)) if prompt.isdigit() else prompt)


def guessers(studio: Studio) -> None:
    with studio.play("hilo", "kzp8e") as game:
        game.send("500\r750\r900\r")
        save(game, "hilo", "Guesses: 3")
        game.send("760\r830\r795\r812\r803\r799\r797\r")
        save(game, "review", "You win", after=1.4)
    with studio.play("warmer", "pwwpd", "m") as game:
        game.send("80\r22\r")
        save(game, "warmer", "Guesses: 2")
        game.send("36\r37\r")
        game.see("You win")


def bopits(studio: Studio) -> None:
    with studio.play("bopit", "k3x9q") as game:
        hit(game, 18)
        save(game, "bopit-result", "Time's up", after=0.6)
        game.send("y")
        hit(game, 11)
        save(game, "bopit", "Score: 11", after=0.5)
    with studio.play("ascii", "k3x9q") as game:
        hit(game, 7)
        save(game, "ascii", "Score: 7", after=2)
        game.see("Time's up")


def suns(studio: Studio) -> None:
    with studio.play("code", "p74zv", "") as game:
        save(game, "code-start", "Instructions?")
        game.send("n13")
        save(game, "code", "Clicks: 2")
        game.send("2")
        save(game, "code-flip", "You win", after=1.44)
    with studio.play("cracker", "bzvsg") as game:
        game.send("123\r25\r34\r")
        save(game, "cracker", "Checks: 3")
        game.send("56\r")
        game.see("You win")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        studio = Studio(home)
        for scenes in (guessers, bopits, suns):
            scenes(studio)
        with studio.play("", "k3x9q", "") as menu:
            save(menu, "menu")


if __name__ == "__main__":
    main()
