"""A game in somebody's own file. It runs in our process, and is loaded again at each save."""

import contextlib
import gc
import io
import linecache
import os
import re
import sys
from collections.abc import Collection, Iterator
from types import ModuleType

from arcade.game import Deal, Game
from arcade.games.mistakes import (
    GameMistake,
    check_declaration,
    checked,
    checked_deal,
    explained,
    is_plain,
    sentence,
)
from arcade.programs.child.looking import Printed
from arcade.programs.source import WatchedFile, read_source
from arcade.settings import settings_of
from arcade.text import UsageError, quoted, showable

_MODULE = "your game"


class GameFile(WatchedFile):
    def __init__(self, path: str, taken: Collection[str], flags: Collection[str]) -> None:
        """It may not have a name that is `taken`, nor one of these flags. Raises UsageError."""
        super().__init__(path)
        self._taken, self._flags, self._printed = taken, flags, Printed()
        sys.path.append(os.path.dirname(os.path.abspath(path)))  # after Python's own modules
        try:
            with self.kept_off_the_screen():
                self.load()
        except (Exception, SystemExit) as error:
            raise UsageError(explained(error, path)) from None

    @contextlib.contextmanager
    def kept_off_the_screen(self) -> Iterator[None]:
        """`print` and `input` would spoil it. The arcade itself uses neither."""
        usual = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._printed.text, self._printed.text
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = usual

    @property
    def printed(self) -> list[str]:
        return [showable(line) for line in self._printed.lines()]

    def load(self) -> None:
        """Raises whatever the file does."""
        path, text = read_source(self.path)
        linecache.cache[path] = len(text), None, text.splitlines(keepends=True), path
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = path
        gc.collect()  # the classes of earlier saves refer to themselves, so nothing else frees them
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
        classes = [each for each in vars(module).values() if isinstance(each, type)]
        own = [each for each in classes if issubclass(each, Game) and each.__module__ == _MODULE]
        if not own:
            advice = "put GAME --bot before it" if "play" in vars(module) else "see `new game FILE`"
            raise UsageError(sentence(path, None, f"no class in it is a Game; {advice}"))
        kind = own[-1]
        check_declaration(kind)
        if kind.name.lower() in self._taken or not re.fullmatch(r"[\w-]{1,40}", kind.name):
            raise GameMistake(kind, f"cannot be called {quoted(kind.name)}; give it another `name`")
        for each in settings_of(kind):
            if each.flag in self._flags or hasattr(Game, each.name):
                raise GameMistake(kind, f"cannot have a setting called `{each.name}`")
            if not is_plain(each.default):
                raise GameMistake(kind, f"needs a number or a string for `{each.name}`")
        checked(first := checked_deal(kind(), Deal("any")), "outcome", first.outcome)
        self.kind: type[Game] = kind

    def latest(self, game: Game) -> Game:
        """Under the newest code, with those of its chosen settings that still make sense."""
        chosen = {name: v for name, v in vars(game).items() if v != getattr(type(game), name, v)}
        kept = [s.name for s in settings_of(self.kind) if s.allows(chosen.get(s.name))]
        return self.kind.from_flags({name: chosen[name] for name in kept})
