import functools
import html
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urldefrag, urljoin
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import pytest

from arcade.cli.help import help_text
from arcade.cli.parser import parse
from arcade.games import GAMES
from arcade.scores.records import EXPORTED

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
MARKDOWN = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
WEB_PAGES = ["index.html", *(f"manual/{page.stem}.html" for page in MARKDOWN[1:])]


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_manual_and_help_list_the_same_flags():
    rows = re.findall(r"^\| `(--[a-z-]+)", read(DOCS / "games.md"), re.MULTILINE)
    assert sorted(rows) == sorted(set(re.findall(r"(?<= )--[a-z-]+", help_text(parse([])))))


def test_the_manual_lists_every_export_field():
    assert tuple(re.findall(r"^\| `(\w+)` \|", read(DOCS / "scores.md"), re.MULTILINE)) == EXPORTED


@pytest.mark.parametrize("page", ["README.md", "docs/teachers.md", "docs/programs.md"])
def test_the_examples_are_good_calls(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    run("new", "game", "first.py")
    calls = re.findall(r"^(?:scripts/play|pocket-arcade) ([^#>\n]+)", read(ROOT / page), re.M)
    assert len([parse(call.split()) for call in calls]) >= 7


@pytest.mark.parametrize("page", MARKDOWN, ids=lambda page: page.name)
def test_every_markdown_link_resolves(page):
    for link in re.findall(r"\]\((.+?)\)", re.sub(r"(?s)```.*?```", "", read(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.is_file(), link
        if anchor:
            headings = [
                each.lower().replace(" ", "-")
                for each in re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            ]
            assert anchor in headings + re.findall(r'id="(.*?)"', read(target)), link


def test_the_web_manual_is_up_to_date():
    pytest.importorskip("markdown_it", reason="a developer's tool, which Wine's Python lacks")
    from scripts.pictures.manual import MANUAL, pages

    wanted, found = pages(), {path: read(path) for path in MANUAL.iterdir()}
    stale = [path.name for path in {*wanted, *found} if wanted.get(path) != found.get(path)]
    assert not stale, "run `scripts/screenshots manual`"


def test_the_readme_opens_with_a_small_film():
    assert read(ROOT / "README.md").splitlines()[2].endswith("](docs/pictures/play.svg)")
    for film in (DOCS / "pictures/play.svg", DOCS / "pictures/narrow/play.svg"):
        assert film.stat().st_size < 500_000
        assert read(film).count("@keyframes") > 50 and "<script" not in read(film)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The address of docs/ as plain files, below the server's root as a project's pages are."""
    # The usual way to copy needs a call that Wine lacks.
    folder = tmp_path_factory.mktemp("site") / "docs"
    copy = shutil.copytree(DOCS, folder, copy_function=shutil.copyfile)
    handler = functools.partial(SimpleHTTPRequestHandler, directory=copy.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/docs/"
        server.shutdown()


@functools.cache
def fetch(address):
    with build_opener(ProxyHandler({})).open(address, timeout=30) as reply:
        return reply.headers.get_content_type(), reply.read().decode()


@pytest.mark.parametrize("page", WEB_PAGES)
def test_every_web_link_lands_on_something_readable(site, page):
    links = re.findall(r'<(\w+) [^>]*?(?:href|src|srcset)="(.*?)"', fetch(site + page)[1])
    assert len(links) > len(WEB_PAGES)
    for tag, link in links:
        if link == "https://www.python.org":
            continue
        address, anchor = urldefrag(urljoin(site + page, link))
        assert address.startswith(site), f"{link} leaves docs/"
        kind, content = fetch(address)
        if tag == "a":
            assert kind == "text/html" and re.search(r"<h1\b", content), link
            assert not re.search(r"^(\|---|#+ \w|```)", content, re.M), f"{link} is raw Markdown"
            assert not anchor or f'id="{anchor}"' in content, link
        elif link.endswith(".css"):
            assert kind == "text/css" and not re.search(r"@import|url\(", content)
        else:
            assert kind == "image/svg+xml" and len(ElementTree.fromstring(content)), link


def test_the_web_page_reaches_the_whole_manual_and_teaches_each_game():
    page = read(DOCS / "index.html")
    assert all(f'href="{each}"' in page for each in WEB_PAGES[1:]) and "<script" not in page
    sections = dict(re.findall(r'<section id="(\w+)"(.*?)</section>', page, re.DOTALL))
    for game in GAMES:
        terms = re.findall(r"<dt>(.*?)</dt>", sections[game.name])
        assert terms == ["Keys", "Ends", "Score" if game.more_is_better else "Par"], game.name
    assert re.findall(r' src="pictures/(.*?).svg', sections["code"]) == [
        "code-start",
        "code",
        "code-flip",
    ]


# Each page sits in a frame, since a headless window cannot be made as narrow as a phone.
FRAME = """<iframe src="%s" name="%s" width="%d" height="800" onload="measure(this)"></iframe>"""
MEASURE = """<pre></pre><script>
const found = {};
function measure(frame) {
  const page = frame.contentDocument, box = each => each.getBoundingClientRect();
  const shown = selector => [...page.querySelectorAll(selector)].filter(each => box(each).width);
  // Not currentSrc, which is empty while the browser is changing from one source to the other.
  const fits = each => frame.contentWindow.matchMedia(each.media).matches;
  const source = image => new URL(
    [...image.parentNode.querySelectorAll('source')].find(fits)?.srcset ?? image.src, page.baseURI);
  (found[frame.width] ??= {})[frame.name] = {
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    pictures: shown('img').map(image => [source(image), box(image).width, image.alt]),
    buttons: shown('nav a, label').map(each =>
      [each.textContent, Math.min(box(each).width, box(each).height)]),
    cut_code: shown('pre').filter(each => each.scrollWidth > each.clientWidth).length,
    tall_links: shown('p a, li a').filter(each =>
      parseFloat(getComputedStyle(each).lineHeight) >
      parseFloat(getComputedStyle(each.closest('p, li')).lineHeight)).length,
  };
  document.querySelector('pre').textContent = JSON.stringify(found);
}
</script>"""
WIDTHS = 320, 360, 700, 1280


@pytest.fixture(scope="module")
def in_a_browser(need, tmp_path_factory):
    """Every page at every width, from one run of the browser, which is slow to start."""
    need("chromium")
    folder = tmp_path_factory.mktemp("browser")
    probe = folder / "probe.html"
    frames = (
        FRAME % ((DOCS / page).as_uri(), page, width) for page in WEB_PAGES for width in WIDTHS
    )
    probe.write_text(MEASURE + "".join(frames))
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom "
        "--hide-scrollbars"  # a phone's take no room
    )
    command = [
        "chromium",
        *flags.split(),
        *["--no-sandbox"] * (os.geteuid() == 0),
        f"--user-data-dir={folder / 'profile'}",
        probe.as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    return json.loads(html.unescape(re.search(r"<pre>(.*?)</pre>", dom, re.DOTALL)[1]))


def text_size(source, shown_width):
    """In CSS pixels, for the picture at this address."""
    picture = ElementTree.parse(DOCS / source.rpartition("/docs/")[2]).getroot()
    return float(picture.get("font-size")) * shown_width / float(picture.get("width"))


@pytest.mark.xdist_group("browser")
@pytest.mark.parametrize("width", WIDTHS)
def test_the_web_pages_in_a_browser(in_a_browser, width):
    found = in_a_browser[str(width)]
    assert set(found) == set(WEB_PAGES) and len(found["index.html"]["pictures"]) >= 12
    for name, page in found.items():
        assert (page["overflow"], page["cut_code"], page["tall_links"]) == (0, 0, 0), name
        for source, shown_width, alt in page["pictures"]:
            assert alt and text_size(source, shown_width) >= (12 if width >= 360 else 10.5), source
        if width < 640:
            assert [each for each in page["buttons"] if each[1] < 44] == [], name
