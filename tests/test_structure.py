"""Which way imports point, and that the code is written out plainly."""

import ast
import graphlib
from functools import cache
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "arcade"
MODULES = sorted(PACKAGE.rglob("*.py"))
VOCABULARY = "the vocabulary"
# A layer may import itself and any on a later line.
LAYERS = [
    ["__main__"],
    ["cli"],
    ["modes"],
    ["loop"],
    ["scores", "terminal", "programs"],
    ["contests"],
    ["games"],
    ["kit"],
    ["art"],
    [VOCABULARY],
]
ONE_SYSTEM_ONLY = {"ctypes", "fcntl", "msvcrt", "pty", "select", "signal", "termios", "tty"}
ALSO_USE_THEM = [
    PACKAGE / each for each in ("programs/child/limits.py", "programs/process.py", "cli/output.py")
]
DEPTH = {layer: depth for depth, layers in enumerate(LAYERS) for layer in layers}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


def layer_of(module):
    top = (module + ".").split(".")[1]
    return top if top in DEPTH else VOCABULARY


@cache
def nodes_of(path):
    return list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))


def imports_of(path):
    for node in nodes_of(path):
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
        elif module.startswith("blessed"):
            assert own == "terminal", module
        elif module.startswith("sqlite3"):
            assert own in ("scores", "cli"), module
        elif module.partition(".")[0] in ONE_SYSTEM_ONLY:
            assert path.parent.name in ("posix", "windows") or path in ALSO_USE_THEM, module


def test_no_modules_import_each_other_in_a_ring():
    def plainly(name):
        return name.removesuffix(".__init__")

    names = {plainly(name_of(path)) for path in MODULES}
    graph = {}
    for path in MODULES:
        imported = {each if each in names else each.rpartition(".")[0] for each in imports_of(path)}
        graph[plainly(name_of(path))] = imported & names
    assert names == set(graphlib.TopologicalSorter(graph).static_order())


def test_no_mode_asks_which_system_it_is_on_or_starts_anything():
    for path in [PACKAGE / "loop.py", *(PACKAGE / "modes").rglob("*.py")]:
        modules = {each.partition(".")[0] for each in imports_of(path)}
        assert not modules & {"sys", "platform", "threading", "subprocess", "time"}, path


@pytest.mark.parametrize("path", MODULES, ids=name_of)
def test_nothing_is_packed(path):
    """`:=` is only ever the whole of a condition, and one conditional never holds another."""
    nodes = nodes_of(path)
    conditions = [each.test for each in nodes if isinstance(each, ast.If | ast.While)]
    for node in nodes:
        if isinstance(node, ast.NamedExpr):
            assert node in conditions, node.lineno
        if isinstance(node, ast.IfExp):
            assert not any(isinstance(each, ast.IfExp) for each in (node.body, node.orelse))
    assert not any(each.endswith("*") for each in imports_of(path))
