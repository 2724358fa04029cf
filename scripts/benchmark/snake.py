"""Five real minutes of the shelf's Snake: what a tick costs, and then how soon a save shows."""

import subprocess
import time
from pathlib import Path

from scripts.benchmark import probe
from scripts.benchmark.probe import ours, spread
from tests.support.driver import Session

_TICK = 0.1  # seconds, which is about as fast as the game gets
_UP = "\x1b[A"

# It steers itself through every cell in turn, and so never dies. It stays short, because a
# longer snake takes longer to draw, and we want to know what a longer round costs.
_PILOT = f"""

class Piloted(Snake):
    title = "Snake"

    def move_to(self, head):
        x, y = self.body[0]
        if x == 0:
            way = "Up" if y > 0 else "Right"
        elif y % 2 == 0:
            way = "Right" if x < COLUMNS - 1 else "Down"
        else:
            way = "Left" if x > 1 or y == ROWS - 1 else "Down"
        super().move_to(self.ahead(STEPS[way]))
        self.body = self.body[:4]
        self.tick_every = {_TICK}
"""


def _ticks_for_a_minute(sessions: list[Session]) -> list[float]:
    """The milliseconds of processor time that a tick costs in each."""
    before = [probe.cpu_seconds(each) for each in sessions]
    for _ in range(120):
        for each in sessions:
            each.send(_UP)
            each.idle(0.5 / len(sessions))
    used = [probe.cpu_seconds(each) - start for each, start in zip(sessions, before, strict=True)]
    return [1000 * seconds / (60 / _TICK) for seconds in used]


def snake(home: Path) -> None:
    file = home / "snake.py"
    subprocess.run(ours("new", "snake", str(file)).command, check=True, capture_output=True)
    text = file.read_text() + _PILOT
    file.write_text(text)
    (home / "fresh").mkdir()
    session, _ = probe.start(ours(str(file), "--seed", "a"), home, (80, 24))
    with session:
        probe.respond(session, "x", b"Apples")
        rows = []
        for minute in range(1, 6):
            # The machine's speed drifts, so each minute is set beside a round that has just begun.
            fresh, _ = probe.start(ours(str(file), "--seed", "a"), home / "fresh", (80, 24))
            with fresh:
                probe.respond(fresh, "x", b"Apples")
                old, new = _ticks_for_a_minute([session, fresh])
            rows.append([minute, f"{old:.2f}", f"{new:.2f}", f"{old / new:.2f}×"])
        played = len(session.output)
        saves = []
        for number in range(20):
            title = "abcdefg"[number % 7] * 5
            began = time.perf_counter()
            file.write_text(text.replace('title = "Snake"', f'title = "{title}"'))
            saves.append(1000 * (probe.wait_for(session, title.encode()) - began))
            time.sleep(0.237)  # so that the saves come at all stages of the wait for one
        # A save that had lost the place would have been quick for the wrong reason.
        assert b"Apples: 0" not in session.output[played:]
    headings = ["Minute of Snake", "Processor time for a tick, ms", "In a new round", "Ratio"]
    probe.print_table(headings, rows)
    probe.print_table(["Save to screen after five minutes, ms"], [[spread(saves, 0)]])
