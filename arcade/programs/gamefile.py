"""A game in somebody's own file. It runs in our process, afresh for each round and each save."""

import contextlib
import gc
import hashlib
import importlib
import io
import os
import random
import sys
import time
from collections.abc import Collection, Iterator
from functools import partial
from typing import NoReturn

from arcade.game import Deal, Game, Round
from arcade.games.mistakes import checked_deal, explained
from arcade.games.shared.hosting import first_round
from arcade.guard import guard, listen_for_commands, with_checks
from arcade.programs.child.looking import Printed
from arcade.programs.child.steadying import fix_chance
from arcade.programs.declaring import check_names, decide_the_scoring, game_in
from arcade.programs.helpers import advice_on_imports, helpers_of
from arcade.programs.loader import Loader
from arcade.programs.source import NoProgram, Source, WatchedFiles, read_source
from arcade.scene import Scene
from arcade.settings import settings_of
from arcade.text import UsageError, showable


class _NoKeyboard(io.StringIO):
    """`input()` reads from this."""

    def read(self, size: int | None = -1, /) -> NoReturn:
        guard.stop("a game cannot wait for `input()`; `on_text(self, text)` gets each typed line")

    def readline(self, size: int | None = -1, /) -> NoReturn:
        self.read()


class GameFile:
    def __init__(self, path: str, taken: Collection[str], flags: Collection[str]) -> None:
        """It may not have a name that is `taken`, nor one of these flags. Raises UsageError."""
        self.path = path
        self._taken = taken
        self._flags = flags
        self._printed = Printed()
        self._loader = Loader(path, "")
        self.watched = WatchedFiles()
        self.watched.add([path])
        listen_for_commands()
        try:
            self._first_folder = os.getcwd()
            with self.kept_off_the_screen():
                self.load()
        except (Exception, SystemExit) as error:
            raise UsageError(self.explain(error)) from None

    def explain(self, error: BaseException) -> str:
        """In a sentence about the author's own line."""
        path = self._loader.path
        files = self._loader.files
        self.watched.add(files)  # the mistake may be in a helper that has only now been imported
        advice = advice_on_imports(Source(path, files[path]), str(error))
        return f"{explained(error, list(files))} {advice}".strip()

    @contextlib.contextmanager
    def kept_off_the_screen(self) -> Iterator[None]:
        """Each of these would spoil it or stop it. The arcade itself needs none of them."""
        stand_ins = [
            (vars(sys), "stdin", _NoKeyboard()),
            (vars(sys), "stdout", self._printed.text),
            (vars(sys), "stderr", self._printed.text),
            (vars(sys), "argv", [self.path]),
            (vars(time), "sleep", guard.sleep),
            (vars(os), "system", guard.system),
        ]
        usual = [(module, name, module[name]) for module, name, _ in stand_ins]
        for module, name, stand_in in stand_ins:
            module[name] = stand_in
        try:
            yield
        finally:
            for module, name, value in usual:
                module[name] = value

    @property
    def printed(self) -> list[str]:
        return [showable(line) for line in self._printed.lines()]

    def load(self) -> None:
        """Raises whatever the file does."""
        os.chdir(self._first_folder)  # the game may have moved to a folder of its own
        self._printed.kept = b""  # what the old code printed would look like the new code's
        source = read_source(self.path)
        helpers = helpers_of(source)
        self.watched.add(helpers)
        self._loader = Loader(*source, change_tree=with_checks)
        importlib.invalidate_caches()  # or a helper that has just been made may not be found
        gc.collect()  # the classes of earlier saves refer to themselves, so nothing else frees them
        with guard.running():
            kind = self._run_afresh(seed="any")
            check_names(kind, self._taken, self._flags)
            first = checked_deal(kind(), Deal("any"))
            if isinstance(first, Round):
                decide_the_scoring(kind, first)
        self.watched.add(self._loader.files)
        kind.fingerprint = _fingerprint(source, [*helpers, *list(self._loader.files)[1:]])
        kind.deal = lambda game, deal: self._deal_afresh(game, deal)  # type: ignore[assignment]
        first_round(kind(), Deal("any"))  # so that a mistake in its score shows at once
        self.kind: type[Game] = kind

    def _run_afresh(self, seed: str) -> type[Game]:
        os.chdir(self._first_folder)
        random.seed(seed)
        fix_chance(partial(random.getrandbits, 64))
        return game_in(self._loader.run())

    def _deal_afresh(self, game: Game, deal: Deal) -> Round | Scene:
        """So that no global, and no list in a class, is carried over from the last round."""
        kind = self._run_afresh(deal.seed)
        settings = {each.name: getattr(game, each.name) for each in settings_of(kind)}
        return checked_deal(kind(**settings), deal)

    def latest(self, game: Game) -> Game:
        """Under the newest code, with those of its chosen settings that still make sense."""
        chosen = {name: v for name, v in vars(game).items() if v != getattr(type(game), name, v)}
        kept = [s.name for s in settings_of(self.kind) if s.allows(chosen.get(s.name))]
        return self.kind.from_flags({name: chosen[name] for name in kept})


def _fingerprint(source: Source, helpers: list[str]) -> str:
    """Of the texts alone. It starts with a letter, so no spreadsheet reads it as a number."""
    texts = []
    for path in set(helpers):
        with contextlib.suppress(NoProgram):
            texts.append(read_source(path).text)
    everything = "\0".join([source.text, *sorted(texts)])
    return "f" + hashlib.sha256(everything.encode(errors="replace")).hexdigest()[:12]
