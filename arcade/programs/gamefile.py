"""A game in somebody's own file. It runs in our process, and is loaded again at each save."""

import contextlib
import gc
import importlib
import io
import os
import sys
from collections.abc import Collection, Iterator

from arcade.game import Deal, Game
from arcade.games.mistakes import (
    GameMistake,
    check_declaration,
    explained,
    is_plain,
    sentence,
)
from arcade.games.shared.hosting import first_round
from arcade.programs.child.looking import Printed
from arcade.programs.helpers import advice_on_imports, helpers_of
from arcade.programs.loader import MODULE, Loader
from arcade.programs.source import Source, WatchedFiles, read_source
from arcade.settings import settings_of
from arcade.text import UsageError, quoted, showable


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
        """`print` and `input` would spoil it. The arcade itself uses neither."""
        usual = sys.stdin, sys.stdout, sys.stderr, sys.argv
        sys.argv = [self.path]
        sys.stdin = io.StringIO()
        sys.stdout = self._printed.text
        sys.stderr = self._printed.text
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, sys.argv = usual

    @property
    def printed(self) -> list[str]:
        return [showable(line) for line in self._printed.lines()]

    def load(self) -> None:
        """Raises whatever the file does."""
        os.chdir(self._first_folder)  # the game may have moved to a folder of its own
        source = read_source(self.path)
        self.watched.add(helpers_of(source))
        self._loader = Loader(*source)
        importlib.invalidate_caches()  # or a helper that has just been made may not be found
        gc.collect()  # the classes of earlier saves refer to themselves, so nothing else frees them
        module = self._loader.run()
        self.watched.add(self._loader.files)
        classes = [each for each in vars(module).values() if isinstance(each, type)]
        own = [each for each in classes if issubclass(each, Game) and each.__module__ == MODULE]
        if not own:
            advice = "put GAME --bot before it" if "play" in vars(module) else "see `new game FILE`"
            raise UsageError(sentence(self.path, None, f"no class in it is a Game; {advice}"))
        kind = own[-1]
        check_declaration(kind)
        is_a_word = f"a{kind.name}".replace("-", "_").isidentifier() and 1 <= len(kind.name) <= 40
        if kind.name.lower() in self._taken or not is_a_word:
            raise GameMistake(kind, f"cannot be called {quoted(kind.name)}; give it another `name`")
        for each in settings_of(kind):
            if each.flag in self._flags or hasattr(Game, each.name):
                raise GameMistake(kind, f"cannot have a setting called `{each.name}`")
            if not is_plain(each.default):
                raise GameMistake(kind, f"needs a number or a string for `{each.name}`")
        _ = first_round(kind(), Deal("any")).outcome
        self.kind: type[Game] = kind

    def latest(self, game: Game) -> Game:
        """Under the newest code, with those of its chosen settings that still make sense."""
        chosen = {name: v for name, v in vars(game).items() if v != getattr(type(game), name, v)}
        kept = [s.name for s in settings_of(self.kind) if s.allows(chosen.get(s.name))]
        return self.kind.from_flags({name: chosen[name] for name in kept})
