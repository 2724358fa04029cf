import html
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from arcade.cli.help import help_text
from arcade.cli.parser import parse
from arcade.scores.records import EXPORTED

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_manual_and_help_list_the_same_flags():
    rows = re.findall(r"^\| `(--[a-z-]+)", read(DOCS / "games.md"), re.MULTILINE)
    assert sorted(rows) == sorted(re.findall(r"^  (--[a-z-]+)", help_text(), re.MULTILINE))


def test_the_manual_lists_every_export_field():
    assert tuple(re.findall(r"^\| `(\w+)` \|", read(DOCS / "scores.md"), re.MULTILINE)) == EXPORTED


def test_the_readmes_examples_are_good_calls():
    calls = re.findall(r"^scripts/play ([^#\n]+)", read(ROOT / "README.md"), re.MULTILINE)
    assert len([parse(call.split()) for call in calls]) >= 4


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", DOCS / "index.html", *DOCS.glob("*.md")], ids=lambda p: p.name
)
def test_every_link_resolves(page):
    for link in re.findall(r'(?:\]\(|href="|src=")(?!data:)([^)"]+)', read(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.is_file(), link
        if anchor:
            headings = [
                each.lower().replace(" ", "-")
                for each in re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            ]
            assert anchor in headings + re.findall(r'id="(.*?)"', read(target)), link


# The page sits in a frame, since a headless window cannot be made as narrow as a phone.
PROBE = """<iframe src="%s" width="%d" height="800" onload="
  const page = this.contentDocument, root = page.documentElement;
  document.body.textContent = JSON.stringify({
    pictures: [...page.images].map(image => [image.naturalWidth, image.alt]),
    overflowing: [...page.querySelectorAll('body *')].filter(each =>
      each.getBoundingClientRect().right > root.clientWidth ||
      (each.clientWidth && each.scrollWidth > each.clientWidth)).map(each => each.tagName),
  })"></iframe>"""


@pytest.mark.parametrize("width", [320, 390, 1280])
def test_the_web_page_in_a_browser(need, tmp_path, width):
    need("chromium")
    assert not re.search(r"https?:|<script|@import|url\(", read(DOCS / "index.html"))
    probe = tmp_path / "probe.html"
    probe.write_text(PROBE % ((DOCS / "index.html").as_uri(), width))
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"
    )
    command = [
        "chromium",
        *flags.split(),
        *["--no-sandbox"] * (os.geteuid() == 0),
        f"--user-data-dir={tmp_path / 'profile'}",
        probe.as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    found = json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.DOTALL)[1]))
    assert found["overflowing"] == []
    assert len(found["pictures"]) >= 9 and all(size and alt for size, alt in found["pictures"])
