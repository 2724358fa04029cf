"""Running somebody's file as `python FILE` would. Games and programs both go through here.

There are three differences. Python's modules and installed packages come before the file's
neighbours, since a classmate may have a random.py. The file is not called `__main__`. And it can be
run again, with its own modules as fresh as the first time.
"""

import ast
import glob
import linecache
import os
import sys
import warnings
from collections.abc import Callable, Container, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType

import arcade

MODULE = "your file"  # with the space, no helper can have this name

_ARCADE = os.path.realpath(arcade.__path__[0])
_PATH = [os.path.realpath(each) for each in sys.path]
# A clone of the arcade is no library: the files in it may well be another student's.
_CLONE = [each for each in _PATH if os.path.join(each, "arcade") == _ARCADE]
_CLONE = [each for each in _CLONE if os.path.isfile(os.path.join(each, "pyproject.toml"))]


def folder_of(path: str) -> str:
    """Where a file's helpers are. For a link, that is beside the real file."""
    return os.path.dirname(os.path.realpath(path))


def _libraries(folder: str) -> list[str]:
    return [each for each in _PATH if each != folder and each not in _CLONE]


def is_a_library(name: str, folder: str) -> bool:
    """Whether `import name` finds something else before it looks in this folder."""
    if name == "arcade" or name in sys.stdlib_module_names:
        return True
    spec = PathFinder.find_spec(name, _libraries(folder))
    return bool(spec and spec.origin)


def _is_under(path: str, folder: str) -> bool:
    return os.path.join(path, "").startswith(os.path.join(folder, ""))


def _installed_in(folder: str) -> set[str]:
    """What `pip install --target` has put there, by pip's own lists."""
    names = set()
    for record in glob.glob(os.path.join(glob.escape(folder), "*.dist-info", "RECORD")):
        with open(record, encoding="utf-8") as lines:
            names |= {line.split(",")[0].split("/")[0] for line in lines}
    return {os.path.join(folder, name) for name in names}


class Loader:
    """One saved state of a file and its helpers. Python asks it about each import."""

    latest_files: Container[str] = ()  # the `files` of the one that was run last

    def __init__(
        self, path: str, text: str, change_tree: Callable[[ast.Module], ast.Module] | None = None
    ) -> None:
        self._change_tree = change_tree
        self.path = os.path.abspath(path)
        self.files = {self.path: text}  # and each helper's text, once it has been imported
        self._folder = folder_of(path)
        libraries = _libraries(self._folder)
        self._search_path = [*libraries, self._folder, *_CLONE]
        inside = [each for each in libraries if _is_under(each, self._folder)]
        self._not_own = [_ARCADE, *inside, *_installed_in(self._folder)]
        self._codes: dict[str, CodeType] = {}
        self._modules: list[str] = []

    def run(self) -> ModuleType:
        """Raises whatever the file does."""
        for earlier in [each for each in sys.meta_path if isinstance(each, Loader)]:
            earlier.forget()
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        Loader.latest_files = self.files
        sys.path[:] = self._search_path
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = self.path
        exec(self.code_of(self.path), vars(module))
        return module

    def forget(self) -> None:
        """So that its helpers are run again when they are next imported."""
        sys.meta_path.remove(self)
        while self._modules:
            sys.modules.pop(self._modules.pop(), None)

    def code_of(self, path: str) -> CodeType:
        """Never from a .pyc, which Python trusts even if two saves came in one second."""
        if path not in self.files:
            with open(path, "rb") as file:
                self.files[path] = decode_source(file.read())
        if path not in self._codes:
            text = self.files[path]
            lines = [f"{line}\n" for line in text.split("\n")]
            linecache.cache[path] = len(text), None, lines, path
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                source = self._change_tree(ast.parse(text, path)) if self._change_tree else text
                self._codes[path] = compile(source, path, "exec", dont_inherit=True)
        return self._codes[path]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python finds the module as usual. We only note whether it is the file's own."""
        spec = PathFinder.find_spec(name, path, target)
        if spec is None:
            return None
        if isinstance(spec.loader, SourceFileLoader) and self._owns(spec.loader.path):
            spec.loader = _Helper(name, spec.loader.path, self)
            self._modules.append(name)
        elif not spec.origin and any(map(self._owns, spec.submodule_search_locations or ())):
            self._modules.append(name)  # a folder with no __init__.py
        return spec

    def _owns(self, path: str) -> bool:
        path = os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
        if not _is_under(path, self._folder):
            return False
        folders = path.removeprefix(self._folder).split(os.sep)
        is_installed = "site-packages" in folders or "dist-packages" in folders
        return not is_installed and not any(_is_under(path, each) for each in self._not_own)


class _Helper(SourceFileLoader):
    def __init__(self, name: str, path: str, owner: Loader) -> None:
        super().__init__(name, path)
        self._owner = owner

    def get_code(self, fullname: str) -> CodeType:
        return self._owner.code_of(self.path)


def is_own(file: str) -> bool:
    """Whether this is the file that was run last, or one of its helpers."""
    return file in Loader.latest_files
