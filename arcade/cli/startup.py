"""Every trick for a fast launch.

1. A command loads only the modules that it needs, so `--help` and `scores` never load blessed.
2. The garbage collector sits out imports, which make many objects and no garbage.
3. What the menu has no use for is imported only when something in it is first called.
"""

import gc
import importlib
import sys
from functools import cached_property
from types import ModuleType
from typing import Any

# While we load, a name taken from one of these is a stand-in that can be called, and no more.
# So list a module only if no constant or base class is taken from it on the way to the menu.
_PUT_OFF = (
    *("asyncio", "unittest", "unittest.mock", "blessed.line_editor"),  # blessed's, and unused
    *("pathlib", "tempfile", "shutil"),  # what platformdirs brings
    *("wcwidth", "hashlib", "difflib"),
    *(
        f"arcade.games.{game}.view"
        for game in ("hilo", "warmer", "bopit", "ascii", "code", "cracker")
    ),
    *("arcade.games.bopit.parts", "arcade.games.warmer.thermometer"),
    *(f"arcade.app.{flow}" for flow in ("solo", "match", "daily", "tour", "history", "sharing")),
    *(f"arcade.screens.{screen}" for screen in ("start", "settings", "name")),
)
_GARBAGE_PATIENCE = 5000  # objects; at the usual 700 it would look during most key presses


class _Later:
    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    @cached_property
    def _real(self) -> Any:
        if isinstance(sys.modules.get(self._module), _LaterModule):
            del sys.modules[self._module]
        return getattr(importlib.import_module(self._module), self._name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._real(*arguments, **options)


class _LaterModule(ModuleType):
    def __getattr__(self, name: str) -> _Later:
        if name.startswith("__"):
            raise AttributeError(name)
        setattr(self, name, later := _Later(self.__name__, name))
        return later


def load(module: str) -> ModuleType:
    """Import a module, quickly."""
    gc.disable()
    for name in _PUT_OFF:
        sys.modules.setdefault(name, _LaterModule(name))
    if isinstance(wcwidth := sys.modules["wcwidth"], _LaterModule):
        # blessed would load it all for this one list, to correct widths that we never ask it for.
        vars(wcwidth)["list_term_programs"] = tuple
    try:
        return importlib.import_module(module)
    finally:
        for name in _PUT_OFF:
            if isinstance(sys.modules.get(name), _LaterModule):
                del sys.modules[name]
        gc.freeze()  # what was imported lasts until exit, so the collector need never look at it
        gc.set_threshold(_GARBAGE_PATIENCE)
        gc.enable()
