"""Whatever an import accepts can be opened on every screen, and exported as strict JSON."""

import json
import math
import os
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.scene import ENTER, ESC
from arcade.scores.records import EXPORTED

ROUNDS = json.loads((Path(__file__).parent.parent / "data" / "scores-v2.json").read_text())
ODD = st.sampled_from(
    [0, 1, -1, 2, 99, 10**400, 1e308, math.nan, "", "a/b/c", "\x1b[2J", "\ud800", "名" * 200, "hop",
     "1970-01-01", "2200-12-31T23:59:59Z", "2026-12-01", "2026/normal/x", "warmer", "ascii"]
)  # fmt: skip
VALUES = st.recursive(
    ODD | st.none() | st.booleans() | st.integers(0, 1100) | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)
SETTINGS = st.sampled_from(
    ["max", "level", "blind", "keys", "decay", "start_time", "lives", "poles", "countdown"]
)


@st.composite
def spoiled(draw):
    fields = draw(st.sampled_from(ROUNDS))
    match draw(st.integers(0, 4)):
        case 0:
            return fields | {"settings": fields["settings"] | {draw(SETTINGS): draw(VALUES)}}
        case 1:
            return fields | {"moves": [draw(VALUES), *fields["moves"][1:]]}
    return fields | {draw(st.sampled_from(EXPORTED)): draw(ODD | VALUES)}


def refuse(constant):
    raise AssertionError(f"{constant} is not JSON")


def open_everything(sit, player):
    game = sit(size=(80, 24))
    game.book.remember(player)
    game.press("n", ESC, "d").see("Daily").press(ESC, "t").see("Stage").press(ESC, "s")
    for _ in range(len(game.book.all_totals()) + 2):
        game.press(ENTER)
        if "Played:" in game.text:
            for _ in range(3):
                if "Seed: " in game.press(ENTER).text:
                    game.press(ESC)
                game.press("j")
        game.press(ESC).see("Scores").press("j")
    game.stop()


@settings(max_examples=int(os.environ.get("ARCADE_FUZZ", "12")))
@given(st.lists(spoiled(), min_size=12, max_size=12))
def test_what_is_accepted_can_be_opened_and_exported(run, sit, score_file, tmp_path, rounds):
    score_file.unlink(missing_ok=True)
    file = tmp_path / "export.json"
    for fields in [ROUNDS[0], *rounds]:
        file.write_text(json.dumps([fields]))
        done = run("scores", "--import", str(file))
        assert done.returncode == 0 or done.stderr.count("\n") == 1
    open_everything(sit, "Zoë")
    for call in (["scores"], ["scores", "--seed", "k3x9q"], ["scores", "--csv"]):
        assert run(*call).returncode == 0
    done = run("scores", "--json")
    assert json.loads(done.stdout, parse_constant=refuse) and done.stderr == ""
    file.write_text(done.stdout)
    assert run("scores", "--import", str(file)).stdout.startswith("Added 0 rounds")
