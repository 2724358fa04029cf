"""All of the Python that the page carries, as one zip of bytecode."""

import importlib.metadata
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from scripts.page import node

ROOT = node.HERE.parent.parent
# The arcade's own dependencies, but for those that only a terminal needs.
PACKAGES = "wcwidth", "ftfy", "python-dateutil", "six", "tqdm"


def _files() -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(node.MODULES / "pyodide/python_stdlib.zip") as standard:
        yield from ((name, standard.read(name)) for name in standard.namelist())
    for folder in (ROOT / "arcade", node.HERE / "inside"):
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.txt")]):
            yield path.relative_to(ROOT).as_posix(), path.read_bytes()
    yield from (("scripts/__init__.py", b""), ("scripts/page/__init__.py", b""))
    for package in PACKAGES:
        for file in importlib.metadata.files(package) or ():
            if file.suffix == ".py":
                yield file.as_posix(), file.read_binary()


def compiled() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(Path(folder, "source.zip"), "w") as source:
            for name, data in _files():
                source.writestr(name, data)
        node.run("node", "bytecode.mjs", folder)
        return Path(folder, "library.zip").read_bytes()
