"""The page in Chromium, beside the least page that starts Pyodide from one file."""

import random
import statistics
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from arcade.scores.export import as_csv
from scripts.benchmark.probe import paired_ratio, print_table, ratio, spread
from scripts.benchmark.storage import played_rounds
from scripts.page import build, node
from tests.support.browser import CHROMEBOOK, Tab, chromium

_FLOOR = """<!doctype html><body class="starting">%s<script>
const carried = name =>
  Array.from(document.querySelectorAll(`[data-name=${name}]`), each => each.textContent).join("");
const worker = new Worker(URL.createObjectURL(new Blob([carried("worker")])));
worker.onmessage = event => (document.body.className = event.data);
worker.postMessage({wasm: carried("wasm"), library: carried("library")});
</script>"""
# From the start of the page's loading to the frame after the one that it was waiting for.
_STARTED = """new Promise(done => {
  const look = () => requestAnimationFrame(() =>
    document.body.classList.contains("starting") ? look() : done(performance.now()));
  look();
})"""
# xterm.js changes the page's text in the very frame that the browser then paints.
_TIME_KEYS = """() => {
  window.times = [];
  let pressed;
  addEventListener("keydown", event => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    if (pressed) times.push(performance.now() - pressed);
    pressed = 0;
  }).observe(document.querySelector(".xterm-rows"), {subtree: true, childList: true});
}"""


def _floor_page(home: Path) -> Path:
    node.bundle(home, "src/floor.ts")
    carried = {"worker": (home / "floor.js").read_text("utf-8"), **build.python_itself()}
    (home / "floor.html").write_text(_FLOOR % "".join(build.as_pieces(carried)), "utf-8")
    return home / "floor.html"


def _start(browser: Any, file: Path) -> float:
    with browser.new_context(**CHROMEBOOK) as profile:
        return float(Tab(profile, file.as_uri()).page.evaluate(_STARTED))


def _key_times(tab: Any) -> dict[str, list[float]]:
    """The pauses are uneven, so that keys come at all stages of a frame."""
    tab.see("[1] Hi-Lo").page.evaluate(_TIME_KEYS)
    for _ in range(100):
        tab.press("ArrowDown").page.wait_for_timeout(random.uniform(60, 77))
    arrows = tab.page.evaluate("times.splice(0)")
    tab.page.evaluate("location.hash = 'game=bopit&countdown=0&decay=1&start-time=60'")
    tab.see("Press any key to start").press("Enter")
    for score in range(100):
        key = tab.see(f"Score: {score} ").find(r"Press: (\w)")
        tab.page.wait_for_timeout(random.uniform(250, 267))
        tab.press(key)
    hits = tab.page.evaluate("times.splice(1)")
    tab.page.evaluate("location.hash = ''")
    return {"A menu key": arrows, "A Bop-it hit": hits}


def _idle_share(browser: Any, tab: Any) -> float:
    def used() -> float:
        found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(each["cpuTime"] for each in found if each["type"] == "renderer"))

    tab.see("[1] Hi-Lo")
    shares = []
    for _ in range(9):
        before = used()
        time.sleep(5)
        shares.append((used() - before) / 5)
    return statistics.median(shares)  # now and then the browser tidies up, whatever the page


def browser(home: Path) -> None:
    build.build(home / "site")
    page = home / "site/play.html"
    floor = _floor_page(home)
    export = home / "many.csv"
    export.write_text("".join(as_csv(played_rounds(10_000))), "utf-8")
    with sync_playwright() as playwright, chromium(playwright) as running:
        starts = [(_start(running, page), _start(running, floor)) for _ in range(10)]
        tab = Tab(running.new_context(**CHROMEBOOK), page.as_uri())
        idle = _idle_share(running, tab)
        few = _key_times(tab)
        began = time.perf_counter()
        tab.see("[1] Hi-Lo").upload("Load scores", export).see_in("#said", "Added 10")
        loading = time.perf_counter() - began
        tab.page.wait_for_timeout(2000)
        tab.page.reload()
        full_start = tab.page.evaluate(_STARTED)
        many = _key_times(tab)
    ours, least = zip(*starts, strict=True)
    rows = [
        ["The file, MB", f"{page.stat().st_size / 1e6:.1f}", ""],
        ["Start to the menu, ms", spread(ours, 0), f"{paired_ratio(ours, least)} the floor"],
        ["Processor time at a still menu", f"{idle:.1%}", ""],
        *([f"{name} to its frame, ms", spread(times, 1), ""] for name, times in few.items()),
        ["Loading 10,000 rounds, s", f"{loading:.0f}", ""],
        ["Start with them, ms", f"{full_start:.0f}", ""],
        *(
            [f"{n} with them, ms", spread(many[n], 1), f"{ratio(many[n], few[n])} none"]
            for n in few
        ),
    ]
    print_table(["In a browser", "Measured", "Beside"], rows)
