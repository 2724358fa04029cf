"""The score file in a browser. It is an ordinary one, in memory, and the page stores a copy.

The copy is in blocks, so that a move stores only the few that changed. The page takes them only if
no other tab has written since we last heard. If one has, it sends us that tab's file, and we make
our changes again in that. So two tabs settle things just as two terminals do.
"""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from arcade.scores.changes import Change
from arcade.scores.file import default_path
from arcade.scores.keeper import Keeper
from scripts.page.inside.console import Post

_BLOCK = 16_384  # bytes; what browsers have stored depends on this

Blocks = dict[str, bytes]  # by keys such as "scores.db/12"


class PageKeeper(Keeper):
    def __init__(self, post: Post) -> None:
        super().__init__(default_path())
        self.folder = Path(default_path()).parent
        self.folder.mkdir(parents=True, exist_ok=True)
        self._post = post
        self._stamp = ""  # the page changes it at each write
        self._stored: Blocks = {}  # as they were then
        self._unstored: list[Callable[[], object]] = []  # each makes its change again
        self._offered: tuple[Blocks, int] | None = None  # and how many changes they hold

    def write(self, wait: float = 0) -> None:
        changes = list(self.unsaved)
        super().write(wait)
        if changes and not self.unsaved:
            self.store(partial(self._write_again, changes))

    def _write_again(self, changes: list[Change]) -> None:
        self.unsaved.extend(changes)
        super().write()

    def store(self, make_again: Callable[[], object]) -> None:
        """After any change to the file."""
        self._unstored.append(make_again)
        self.offer()

    def offer(self) -> None:
        """With nothing to store, this is how we ask for other tabs' news."""
        if self._offered:
            return
        blocks = self._blocks()
        changed = {key: data for key, data in blocks.items() if data != self._stored.get(key)}
        gone = [key for key in self._stored if key not in blocks]
        self._offered = blocks, len(self._unstored)
        self._post({"type": "store", "stamp": self._stamp, "changed": changed, "gone": gone})

    def hear(self, stamp: str, blocks: Mapping[str, bytes] | None, trouble: str) -> None:
        """The page's answer. It has `blocks` if it has not taken ours."""
        offered, count = self._offered or ({}, 0)
        self._offered = None
        if trouble:  # the next change will be another try
            self.tell(f"{trouble}, so use Save my scores before you leave.")
            return
        self._stamp = stamp
        if blocks is None:
            self._stored = offered
            del self._unstored[:count]
        else:
            self._stored = {key: bytes(data) for key, data in blocks.items()}
            self._put_in_files(self._stored)
            for make_again in self._unstored:
                make_again()
        if self._unstored:
            self.offer()

    def _blocks(self) -> Blocks:
        blocks = {}
        for path in self.folder.glob("*.db"):
            data = path.read_bytes()
            for start in range(0, len(data), _BLOCK):
                blocks[f"{path.name}/{start // _BLOCK}"] = data[start : start + _BLOCK]
        return blocks

    def _put_in_files(self, blocks: Blocks) -> None:
        """A block that is missing leaves a hole, which the arcade will find to be damage."""
        for path in self.folder.iterdir():
            path.unlink()
        for key, data in blocks.items():
            name, _, number = key.partition("/")
            with open(os.open(self.folder / name, os.O_WRONLY | os.O_CREAT), "wb") as file:
                file.seek(int(number) * _BLOCK)
                file.write(data)
