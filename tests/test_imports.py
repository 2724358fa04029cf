"""Imports point one way."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "arcade"
MODULES = sorted(PACKAGE.rglob("*.py"))
VOCABULARY = "the vocabulary"
# A layer may import itself and any on a later line.
LAYERS = [
    ["__main__"],
    ["cli"],
    ["app"],
    ["loop", "screens"],
    ["scores", "terminal"],
    ["games"],
    ["art"],
    [VOCABULARY],
]
ONE_SYSTEM_ONLY = {"ctypes", "fcntl", "msvcrt", "pty", "select", "signal", "termios", "tty"}
DEPTH = {layer: depth for depth, layers in enumerate(LAYERS) for layer in layers}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


def layer_of(module):
    top = (module + ".").split(".")[1]
    return top if top in DEPTH else VOCABULARY


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


@pytest.mark.parametrize("path", MODULES, ids=name_of)
def test_imports_point_one_way(path):
    own = layer_of(name_of(path))
    for module in imports_of(path):
        if module.startswith("arcade."):
            layer = layer_of(module)
            assert layer == own or DEPTH[layer] > DEPTH[own], module
            assert path.stem != "rules" or not (layer == "art" or ".view" in module), module
        elif module.startswith("blessed"):
            assert own == "terminal", module
        elif module.partition(".")[0] in ONE_SYSTEM_ONLY:
            assert path.parent.name in ("posix", "windows"), module


def test_no_import_hides_in_a_function():
    hidden = [
        (name_of(path), inner.lineno)
        for path in MODULES
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef)
        for inner in ast.walk(node)
        if isinstance(inner, ast.Import | ast.ImportFrom)
    ]
    assert hidden == []


def test_every_game_is_laid_out_alike():
    folders = [each.parent for each in (PACKAGE / "games").glob("*/game.py")]
    assert len(folders) == 6
    assert all((folder / name).exists() for folder in folders for name in ("rules.py", "view.py"))
