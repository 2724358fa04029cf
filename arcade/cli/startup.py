"""Every trick for a fast launch. docs/performance.md says what each one saves.

1. A command loads only the modules that it needs, so `--help` and `scores` never load blessed.
2. The garbage collector sits out imports, which make many objects and no garbage.
3. Some slow imports are put off until something in them is used.
"""

import gc
import importlib
import sys
from types import ModuleType
from typing import Any

_PUT_OFF = (
    "asyncio",  # for a reader of blessed's that we never call
    "unittest.mock",  # for its stand-in for Windows
    "wcwidth",  # `--help` has no wide characters, nor do most scores
    "difflib",  # only for "did you mean"
)


class _StandIn(ModuleType):
    def __getattr__(self, attribute: str) -> Any:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), attribute)


def load(module: str) -> ModuleType:
    """Import a module, quickly."""
    gc.disable()
    for name in _PUT_OFF:
        sys.modules.setdefault(name, _StandIn(name))
    try:
        return importlib.import_module(module)
    finally:
        for name in _PUT_OFF:
            if isinstance(sys.modules.get(name), _StandIn):
                del sys.modules[name]
        gc.freeze()  # what was imported lasts until exit, so the collector need never look at it
        gc.enable()
