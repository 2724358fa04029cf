"""Building the site: the front page and the manual, and `play.html`, which holds all else."""

import base64
import gzip
import html
import json
import re
import shutil
import tempfile
from pathlib import Path

from arcade.art import ui
from arcade.layout.fitting import lay_out
from arcade.layout.shapes import Rect
from scripts.page import library, licences, node, starters
from scripts.page.library import ROOT

SITE = ROOT / "build/web"
_PIECE = 1_000_000  # characters; the progress bar moves after each
_PLAY_BUTTON = '<a class="go" href="play.html">Play</a>'


def _as_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def python_itself() -> dict[str, str]:
    wasm = (node.MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
    zipped = gzip.compress(wasm, mtime=0)
    return {"wasm": _as_base64(zipped), "library": _as_base64(library.compiled())}


def as_pieces(carried: dict[str, str]) -> list[str]:
    """Scripts that a browser does not run, for the page to read back."""
    return [
        f'<script type="text/plain" data-name="{name}">{text[start : start + _PIECE]}</script>'
        for name, text in carried.items()
        for start in range(0, len(text), _PIECE)
    ]


def _bunny() -> str:
    room = Rect(0, 0, 24, 14)
    layout = lay_out(ui.the_bunny("waiting", "pocket").whole, room)
    assert layout
    rows = [[" "] * room.width for _ in range(room.height)]
    for layer in layout.layers(0):
        for span in layer.spans():
            x = layer.rect.x + span.x
            rows[layer.rect.y + span.y][x : x + len(span.text)] = span.text
    return "\n".join("".join(row) for row in rows if "".join(row).strip())


def _play_page() -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bundled = node.bundle(folder, "src/main.ts", "src/worker.ts", "src/fonts.css")
        made = {path.name: path.read_text("utf-8") for path in folder.iterdir()}
    files = starters.files()
    # In JSON, "<" has another spelling, which cannot end the script that it is in.
    carried = {"starters": json.dumps(files).replace("<", r"\u003c"), "worker": made["worker.js"]}
    pieces = as_pieces(carried | python_itself())
    parts = {
        "icon": f"data:image/svg+xml;base64,{_as_base64((ROOT / 'docs/icon.svg').read_bytes())}",
        "style": made["main.css"],
        "fonts": made["fonts.css"],
        "script": made["main.js"],
        "bunny": _bunny(),
        "help": (node.HERE / "help.html").read_text("utf-8"),
        "licences": html.escape(licences.as_text(bundled)),
        "starter options": starters.starter_options(files),
        "plays options": starters.plays_options(),
        "carried": "".join(f"{piece}<script>loaded()</script>\n" for piece in pieces),
        "steps": str(len(pieces) + 2),  # starting Python takes the rest
    }
    template = (node.HERE / "play.html").read_text("utf-8")
    return re.sub(r"{{(.*?)}}", lambda found: parts[found[1]], template)


def build(site: Path = SITE) -> None:
    node.install()
    page = _play_page()
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(ROOT / "docs", site, ignore=shutil.ignore_patterns("*.md"))
    (site / "play.html").write_text(page, "utf-8")
    front = site / "index.html"
    front.write_text(_with_play_button(front.read_text("utf-8")), "utf-8")


def _with_play_button(front: str) -> str:
    """Only the built copy has `play.html` beside it."""
    start = '<a class="go" href="#start">Start playing</a>'
    assert start in front
    return front.replace(start, f'{_PLAY_BUTTON}<a href="#start">Play in a terminal</a>')
