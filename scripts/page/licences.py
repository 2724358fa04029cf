"""The licence of everything that the page carries."""

import importlib.metadata
import json
from collections.abc import Iterable, Iterator

from scripts.page import library, node

# Pyodide's package has no licence files, so we name what is built into it, with the standard texts.
_IN_PYODIDE = {
    "Pyodide, whose source is at https://github.com/pyodide/pyodide": "MPL-2.0",
    "Python, copyright the Python Software Foundation": "Python-2.0.1",
    "Emscripten, musl, libffi, Expat and HACL*, each copyright its authors": "MIT",
    "zlib, copyright its authors": "Zlib",
    "bzip2": "bzip2-1.0.6",
    "mpdecimal, copyright its author": "BSD-2-Clause",
    "Zstandard, copyright Meta Platforms, Inc.": "BSD-3-Clause",
    "SQLite": "blessing",
}


def _each(bundled: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield "Pocket Arcade", (library.ROOT / "LICENSE").read_text("utf-8")
    for name, licence in _IN_PYODIDE.items():
        standard = node.MODULES / f"spdx-license-list/licenses/{licence}.json"
        yield name, json.loads(standard.read_text("utf-8"))["licenseText"]
    for name in library.PACKAGES:
        files = importlib.metadata.files(name) or ()
        [file, *_] = (each for each in files if each.name.upper().startswith("LICEN"))
        yield name, file.read_text("utf-8")
    for name in sorted(set(bundled) - {"pyodide"}):
        [path, *_] = (node.MODULES / name).glob("LICENSE*")
        yield name, path.read_text("utf-8")


def as_text(bundled: Iterable[str]) -> str:
    """`bundled` names the packages from npm."""
    return "\n\n".join(f"=== {name} ===\n\n{text.strip()}" for name, text in _each(bundled))
