"""The site is built once, and one process runs all of the tests that need it."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.browser import CHROMEBOOK, Tab, chromium


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(need, tmp_path_factory):
    need("node", "npm", "chromium")
    from scripts.page.build import build

    build(folder := tmp_path_factory.mktemp("host") / "arcade")
    return folder


@pytest.fixture(scope="session")
def address(site):
    """Below the server's root, as a project's pages are."""
    handler = functools.partial(_Quiet, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/arcade/play.html"
        server.shutdown()


@pytest.fixture(scope="session")
def playwright(site):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium(playwright) as started:
        yield started


@pytest.fixture
def new_profile(browser):
    made = []

    def make(kind=CHROMEBOOK):
        made.append(browser.new_context(**kind))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def profile(new_profile):
    return new_profile()


@pytest.fixture
def tab(profile, address):
    """Open the page with this link. All of a test's tabs share one profile, and none may fail."""
    opened = []

    def open_tab(link="", address=address):
        opened.append(Tab(profile, f"{address}#{link}" if link else address))
        return opened[-1]

    yield open_tab
    assert [fault for each in opened for fault in each.faults] == []
