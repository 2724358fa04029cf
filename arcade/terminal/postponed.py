"""Putting off a library's imports that we have no use for."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any


class _StandIn(ModuleType):
    def __getattr__(self, attribute: str) -> Any:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), attribute)


@contextlib.contextmanager
def postponed(name: str) -> Iterator[None]:
    """Inside, `import name` is free. The real module loads if anything in it is ever used."""
    stand_in = sys.modules.setdefault(name, _StandIn(name))
    try:
        yield
    finally:
        if isinstance(stand_in, _StandIn) and sys.modules.get(name) is stand_in:
            del sys.modules[name]
