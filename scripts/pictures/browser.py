"""The README's picture of the page: Write, with Snake running."""

import tempfile
from pathlib import Path

from scripts.pictures.studio import PICTURES


def take() -> None:
    from playwright.sync_api import sync_playwright  # the other pictures need neither it nor Node

    from scripts.page.build import build
    from tests.support.browser import CHROMEBOOK, Tab, chromium

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        with chromium(playwright) as browser:
            tab = Tab(browser.new_context(**CHROMEBOOK), Path(folder, "play.html").as_uri())
            tab.click("Write").page.get_by_label("New", exact=True).select_option("snake.py")
            tab.see("Snake").click("Run").type("x").see("Apples: 1").press("ArrowUp")
            tab.page.wait_for_timeout(350)
            tab.page.screenshot(path=PICTURES / "browser.png")
