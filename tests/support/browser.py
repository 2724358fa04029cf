"""The built page in a real browser."""

import os
import re
import shutil
import time

FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
CHROMEBOOK = {"viewport": {"width": 1366, "height": 768}}
ROWS = "[...document.querySelectorAll('.xterm-rows > div')].map(row => row.textContent).join('\\n')"


def chromium(playwright, webgl=False):
    """Without WebGL, the terminal's text is in the page, where a test can read it."""
    drawing = ["--enable-unsafe-swiftshader"] if webgl else ["--disable-gpu", "--disable-3d-apis"]
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=FLAGS + drawing
    )


class Tab:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.faults = []
        self.requests = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(address)

    @property
    def text(self):
        return self.page.evaluate(ROWS).replace("\xa0", " ")

    def until(self, is_so, what="it"):
        deadline = time.monotonic() + float(os.environ.get("ARCADE_PATIENCE", 90))
        while not (found := is_so()):
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}\n{self.faults}"
            self.page.wait_for_timeout(15)
        return found

    def see(self, *phrases):
        self.until(lambda: all(phrase in self.text for phrase in phrases), phrases)
        return self

    def find(self, pattern):
        return self.until(lambda: re.search(pattern, self.text), pattern)[1]

    def place_of(self, phrase):
        """Of the middle of its first cell, in the window."""
        rows = self.see(phrase).text.split("\n")
        y = next(n for n, row in enumerate(rows) if phrase in row)
        box = self.page.locator(".xterm-screen").bounding_box()
        across = (rows[y].index(phrase) + 0.5) / max(map(len, rows))
        return box["x"] + across * box["width"], box["y"] + (y + 0.5) / len(rows) * box["height"]

    def see_in(self, selector, phrase):
        self.until(lambda: phrase in self.page.locator(selector).text_content(), phrase)
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def type(self, text):
        self.page.keyboard.type(text)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()
        return self

    def tap(self, *names):
        for name in names:
            self.button(name).tap()
        return self

    def download(self, name, folder):
        with self.page.expect_download(timeout=90_000) as started:
            self.click(name)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def upload(self, name, path):
        with self.page.expect_file_chooser() as asked:
            self.click(name)
        asked.value.set_files(path)
        return self
