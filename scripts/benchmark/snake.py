"""Five real minutes of the shelf's Snake: what a tick costs, and then how soon a save shows."""

import subprocess
import time
from pathlib import Path

from scripts.benchmark import probe
from scripts.benchmark.probe import ours, spread

_TICK = 0.1  # seconds, which is about as fast as the game gets
_UP = "\x1b[A"

# It steers itself through every cell in turn, and so never dies.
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
        self.tick_every = {_TICK}
"""


def snake(home: Path) -> None:
    file = home / "snake.py"
    subprocess.run(ours("new", "snake", str(file)).command, check=True, capture_output=True)
    text = file.read_text() + _PILOT
    file.write_text(text)
    session, _ = probe.start(ours(str(file), "--seed", "a"), home, (80, 24))
    with session:
        probe.respond(session, "x", b"Apples")
        costs = []
        for _ in range(5):
            before = probe.cpu_seconds(session)
            for _ in range(120):
                session.send(_UP)
                until = time.perf_counter() + 0.5
                while time.perf_counter() < until:
                    session.read(0.02)
            costs.append(1000 * (probe.cpu_seconds(session) - before) / (60 / _TICK))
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
    rows = [[minute, f"{cost:.2f}"] for minute, cost in enumerate(costs, 1)]
    probe.print_table(["Minute of Snake", "Processor time for a tick, ms"], rows)
    probe.print_table(["Save to screen after five minutes, ms"], [[spread(saves, 0)]])
