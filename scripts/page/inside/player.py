"""The worker that plays the built-in games, and has the scores."""

import os
import sys
import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from arcade.games.commandlines import INSTALLED
from arcade.modes.arcade import S
from arcade.modes.launch import Launch
from arcade.modes.main import main_mode
from arcade.scores.book import Scorebook
from arcade.scores.preferences import DEFAULT_NAME
from arcade.text import UsageError, showable
from scripts.page.inside.console import Post
from scripts.page.inside.links import as_link, launch_for
from scripts.page.inside.session import PageArcade, Session
from scripts.page.inside.storage import PageKeeper


class _LinkingArcade(PageArcade):
    address = ""  # the page's, if it is on a web host

    async def show(self, scene: S, share: Sequence[str] = (), about: object = None) -> S:
        if self.address and share:
            if not share[-1].startswith(INSTALLED) and " daily " in share[0]:
                share = [*share, f"{INSTALLED} daily"]
            share = [as_link(line, self.address) for line in share]
        return await super().show(scene, share, about)


class Player(Session):
    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self._keeper = PageKeeper(post)
        self._book: Scorebook | None = None
        self._address = ""

    def _open(self, launch: Launch) -> None:
        self._stop()
        if self._book is None:
            self._book = Scorebook(self._keeper)
            self._keeper.offer()  # opening the file may have upgraded it, or set it aside
        else:
            self._book.refresh()
        arcade = _LinkingArcade(launch, self._console.clock, self._book)
        arcade.address = self._address
        self._start(arcade, main_mode(arcade))

    def _start_again(self) -> None:
        self._open(Launch(None, {}))

    def _on_link(self, link: str, address: str) -> None:
        self._address = address
        try:
            self._open(launch_for(link))
        except UsageError as problem:
            self._tell(f"That link cannot be played: {problem}.")
            self._start_again()

    def _on_focus(self) -> None:
        self._keeper.offer()

    def _on_stored(
        self, stamp: str = "", blocks: Mapping[str, bytes] | None = None, trouble: str = ""
    ) -> None:
        self._keeper.hear(stamp, blocks, trouble)
        if self._damaged():
            self._post({"type": "damaged"})

    def _damaged(self) -> list[Path]:
        return sorted(self._keeper.folder.glob("scores.damaged-*.db"))

    def _on_damaged(self) -> None:
        for path in self._damaged():
            self._post({"type": "download", "name": path.name, "data": path.read_bytes()})

    def _on_save(self) -> None:
        player = self._arcade.player if self._arcade else DEFAULT_NAME
        name = "scores.csv" if player == DEFAULT_NAME else f"{player} scores.csv"
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "scores.csv")
            status, said = _command("scores", "--output", str(path))
            if status == 0:
                self._post({"type": "download", "name": name, "data": path.read_bytes()})
            self._tell(said.replace(str(path), "your downloads"))

    def _on_load(self, name: str, data: memoryview) -> None:
        load = partial(_load, name, bytes(data))
        status, said = load()
        self._tell(said)
        if status == 0:
            self._keeper.store(load)
            if self._console.frame.title in ("Pocket Arcade", "Scores"):  # they are out of date
                self._start_again()

    def _tell(self, sentence: str) -> None:
        self._post({"type": "notice", "text": showable(sentence)})


def _load(name: str, data: bytes) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(data)
        status, said = _command("scores", "--import", str(path))
        return status, said.replace(f"{folder}/", "")


def _command(*words: str) -> tuple[int, str]:
    """Run it just as a terminal would. Returns its exit status, and what it said."""
    from arcade.cli.parser import parse  # the menu need not wait for these
    from arcade.cli.scores import run_scores

    with tempfile.TemporaryFile() as output:
        usual = {number: os.dup(number) for number in (1, 2)}
        for number in usual:
            os.dup2(output.fileno(), number)
        try:
            status = run_scores(parse(words))
        finally:
            for number, copy in usual.items():
                os.dup2(copy, number)
                os.close(copy)
        output.seek(0)
        lines = output.read().decode().splitlines()
    return status, " ".join(line.removeprefix(f"{sys.argv[0]}: ") for line in lines)
