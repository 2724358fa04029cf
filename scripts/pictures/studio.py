"""Where pictures are taken: the real program on a pty, at one size, with its own score file."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from tests.support.driver import Session, environment

PICTURES = Path(__file__).parent.parent.parent / "docs" / "pictures"
# Every picture is taken twice. A phone can read 45 columns, and not 80.
_SIZES = {PICTURES: (80, 24), PICTURES / "narrow": (45, 30)}

DATE = "2027-01-23"  # a Saturday


class Studio(NamedTuple):
    folder: Path
    size: tuple[int, int]
    home: str

    def play(self, command: str, seed: str, key: str = "\r") -> Session:
        program = [sys.executable, "-m", "scripts.pictures.staged", seed, DATE, *command.split()]
        session = Session(program, environment(self.home), self.size)
        session.see("═")
        session.send(key)
        session.idle(0.2)  # a start screen ignores many keys that come together
        return session

    def save(self, name: str, svg: str) -> None:
        self.folder.mkdir(exist_ok=True)
        (self.folder / f"{name}.svg").write_text(svg, encoding="utf-8")


def studios() -> Iterator[Studio]:
    for folder, size in _SIZES.items():
        with tempfile.TemporaryDirectory() as home:
            yield Studio(folder, size, home)


def hit(session: Session, count: int, wait: Callable[[float], object] | None = None) -> None:
    """Answer the prompts of either Bop-it, as unevenly as a person would."""
    for score in range(count):
        session.see(f"Score: {score} ")
        prompt = session.find(r"(?:Press:|Push) (\w+)")
        (wait or session.idle)(0.35 + score * 7 % 5 / 12)
        session.send(chr(int(prompt)) if prompt.isdigit() else prompt)
