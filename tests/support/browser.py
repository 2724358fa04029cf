"""The built page in a real browser."""

import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
CHROMEBOOK = {"viewport": {"width": 1366, "height": 768}}
ROWS = "[...document.querySelectorAll('.xterm-rows > div')].map(row => row.textContent).join('\\n')"


def chromium(playwright: Any, webgl: bool = False) -> Any:
    """Without WebGL, the terminal's text is in the page, where a test can read it."""
    drawing = ["--enable-unsafe-swiftshader"] if webgl else ["--disable-gpu", "--disable-3d-apis"]
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=FLAGS + drawing
    )


class Tab:
    patience = 90  # seconds

    def __init__(self, context: Any, address: str) -> None:
        self.page = context.new_page()
        self.faults: list[str] = []
        self.requests: list[str] = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(address)

    @property
    def text(self) -> str:
        return str(self.page.evaluate(ROWS)).replace("\xa0", " ")

    def until(self, is_so: Callable[[], Any], what: object = "it") -> Any:
        deadline = time.monotonic() + self.patience
        while not (found := is_so()):
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}\n{self.faults}"
            self.page.wait_for_timeout(15)
        return found

    def see(self, *phrases: str) -> "Tab":
        self.until(lambda: all(phrase in self.text for phrase in phrases), phrases)
        return self

    def find(self, pattern: str) -> Any:
        return self.until(lambda: re.search(pattern, self.text), pattern)[1]

    def place_of(self, phrase: str) -> tuple[float, float]:
        """Of the middle of its first cell, in the window."""
        rows = self.see(phrase).text.split("\n")
        y = next(n for n, row in enumerate(rows) if phrase in row)
        box = self.page.locator(".xterm-screen").bounding_box()
        across = (rows[y].index(phrase) + 0.5) / max(map(len, rows))
        return box["x"] + across * box["width"], box["y"] + (y + 0.5) / len(rows) * box["height"]

    def see_in(self, selector: str, phrase: str) -> "Tab":
        self.until(lambda: phrase in self.page.locator(selector).text_content(), phrase)
        return self

    def press(self, *keys: str) -> "Tab":
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def type(self, text: str) -> "Tab":
        self.page.keyboard.type(text)
        return self

    def button(self, name: str) -> Any:
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name: str) -> "Tab":
        self.button(name).click()
        return self

    def tap(self, *names: str) -> "Tab":
        for name in names:
            self.button(name).tap()
        return self

    def download(self, name: str, folder: Path) -> Any:
        with self.page.expect_download(timeout=90_000) as started:
            self.click(name)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def upload(self, name: str, path: Path) -> "Tab":
        with self.page.expect_file_chooser() as asked:
            self.click(name)
        asked.value.set_files(path)
        return self
