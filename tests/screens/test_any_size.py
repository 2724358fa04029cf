"""Every screen, at any size: nothing raises, overlaps or is cut, and the fixed text shows."""

import os
import re
from pathlib import Path

import pytest
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from arcade.scene import DOWN, ENTER, ESC, NOISE, WHEEL_DOWN, WHEEL_UP
from arcade.terminal import plain
from arcade.terminal.charset import to_ascii, to_console
from arcade.terminal.input.strokes import Stroke
from arcade.terminal.window import Window, size_needed
from arcade.text import width
from tests.support.gallery import EACH_SCREEN, SCREENS, frame_of
from tests.support.helpers import assert_nothing_is_cut, grid_of, shown

SIZES = st.tuples(st.integers(1, 300), st.integers(1, 90))
SMALL_SIZES = st.tuples(st.integers(40, 90), st.integers(10, 26))


TALLER = (
    "ascii",
    "dig",
    "dig-pencil",
    "dig-hint",
    "program-dig",
)  # boards of 12 rows in a narrow window
SNAPSHOTS = Path(__file__).parent / "snapshots"


@pytest.mark.parametrize("name", EACH_SCREEN)
def test_a_screen_is_as_its_snapshot(name):
    """To accept a change of look, run this with ARCADE_NEW_SNAPSHOTS=1 and read the diff."""
    path, text = SNAPSHOTS / f"{name}.txt", shown(frame_of(name)) + "\n"
    if os.environ.get("ARCADE_NEW_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


BUDGETS = {
    "menu": 55,
    r".*-(start|level|rules|turn)|tour|tour-(first|failed)|encore": 45,
    r".*-(result|lost|best|flip)|daily|standings|tour-(over|complete)": 40,
}


@pytest.mark.parametrize(
    ("name", "budget"),
    [
        pytest.param(name, budget, marks=pytest.mark.xdist_group(name))
        for names, budget in BUDGETS.items()
        for name in SCREENS
        if re.fullmatch(names, name)
    ],
)
def test_a_screen_keeps_to_its_budget_of_words(name, budget):
    assert len(re.findall("[A-Za-z]{2,}", shown(frame_of(name)))) <= budget


@pytest.mark.parametrize("name", EACH_SCREEN)
def test_a_screen_at_any_size(name):
    frame, fixed = frame_of(name), SCREENS[name][2]

    @seed(name)  # or every screen would be tried at the same few sizes
    @settings(max_examples=25)
    @given(SIZES | SMALL_SIZES)
    @example((40, 10))
    @example((40, 12))
    @example((80, 10))
    @example((80, 23))
    @example((200, 55))
    def check(size):
        layers = Window(*size).layers(frame)
        text = grid_of(layers, *size)
        columns, lines = size_needed(frame, size[0])
        if size[0] < columns or size[1] < lines:
            assert "too small"[: size[0]] in text.replace("\n", " ") or size[0] < 9
            assert size[0] < 40 or size[1] < 10 or (name in TALLER and size[1] < 12)
            return
        assert [phrase for phrase in fixed if phrase not in text] == [], text
        assert_nothing_is_cut(layers)
        rows = text.splitlines()
        assert rows[0][0] in "╔═" and rows[0][-1] in "╗═" and rows[-1][-1] in "╝═"
        art = set(text) - set("名前ë?")
        assert "?" not in {*map(to_ascii, art), *map(to_console, art)}

    check()


@pytest.mark.parametrize("name", EACH_SCREEN)
def test_a_screen_in_plain_lines(name):
    display = plain.PlainLines()
    display.redraw_all()  # as Ctrl-L does
    text = display.render(frame_of(name)).replace("capital ", "")
    for phrase in set(SCREENS[name][2]) - {
        "10–19",
        "3–4",
        "40+",
        "[1]",
        "[3]",
        "[6]",
        "[8]",
        "UpDownUp",
    }:
        assert phrase.replace("–", " to ") in text.replace(" is ", " ", 999 * (name == "ascii"))
    assert set(text) <= {*map(chr, range(32, 127)), *"\r\n名前ë"}


@pytest.mark.parametrize("name", EACH_SCREEN)
def test_a_large_window_is_filled(name):
    rows = [row[1:-1] for row in shown(frame_of(name), (200, 55)).splitlines()[1:-1]]
    used = [n for n, row in enumerate(rows) if row.strip()]
    across = max(len(row.rstrip()) for row in rows) - min(200 - len(row.lstrip()) for row in rows)
    assert used[-1] - used[0] >= 32 and across >= 100


@pytest.mark.parametrize(
    ("name", "targets"),
    [
        ("menu", {"[2] Warmer": "2", "n name": "n", "quit": "q"}),
        ("warmer-level", {"[h] hard": "h", "m/": "m", "x)": "x", "Esc": ESC}),
        ("hilo-start", {"Press any": ENTER}),
        ("hilo-result", {"y/": "y", "n)": "n"}),
        ("code", {"[1]": "1", "[2]": "2", "[3]": "3", "pause": ESC}),
        ("cracker-8", {"[1]": "1", "[5]": "5", "[8]": "8", "check ": ENTER}),
        ("ascii", {"65 A": "A", "95 _": "_", "122 z": "z", "Esc": ESC}),
    ],
)
def test_a_click_on_a_part_gives_its_key(name, targets):
    frame = frame_of(name)

    @settings(max_examples=20)
    @given(st.tuples(st.integers(40, 300), st.integers(12, 90)))
    @example((40, 12))
    def check(size):
        window = Window(*size)
        rows = grid_of(window.layers(frame), *size).splitlines()
        for phrase, key in targets.items():
            y = max(n for n, row in enumerate(rows) if phrase in row)
            cell = width(rows[y][: rows[y].rindex(phrase)]) + phrase.startswith("["), y
            assert window.interpret(Stroke(NOISE, 0, "event", cell=cell)).key == key

    check()


@pytest.mark.parametrize("step", [DOWN, WHEEL_DOWN])
def test_rules_that_do_not_fit_scroll_and_show_that_they_do(sit, step):
    game = sit("hilo", size=(40, 10)).press("x", ESC).see("▼", "The surfer picks")
    for _ in range(19):
        game.send(step, kind="event")
    assert "The surfer picks" not in game.see("In play", "▲", "Paused").text
    game.send(*[WHEEL_UP] * 19, kind="event").see("The surfer picks")


def test_a_list_scrolls_to_keep_its_selection_in_view(sit):
    menu = sit(size=(40, 10))
    for key in "123456":
        menu.see(f"> [{key}]").press("j")
    menu.press("k", *"k" * 6).see("> [s]").click_on("[s]").see("No scores")


def test_a_long_review_opens_on_the_costliest_move_and_scrolls_to_its_end(sit):
    game = sit("hilo --max 1000000 --secret 999999").type("x500000\r750000\r")
    low = 750_000
    for _ in range(9):
        game.type(f"{(low := (low + 1_000_001) // 2)}\r")
    game.type("".join(f"{low + n}\r" for n in range(1, 30)) + "999999\r").wait(2)
    assert re.search(rf"{low + 1}  ▃", game.text) and not re.search("999999  [▃▆]", game.text)
    game.send(*[DOWN] * 40, kind="event").see("Play again").find("(999999  [▃▆])")


def test_a_review_in_a_small_window_shows_the_costliest_move():
    assert re.search(r"760  ▃+ 139/149 +825 +74", shown(frame_of("hilo-result"), (40, 12)))


@pytest.mark.parametrize(
    ("name", "art"),
    [
        ("hilo-result", ["Congratulations, dude", "██  ██"]),
        ("warmer-lost", ["Next time, friend", "─ 137 ─"]),
        ("warmer-hint", ["╔═╭───╮"]),
        ("cracker-8", ["│ Check │", "─┤ ░░"]),
    ],
)
def test_the_usual_window_has_room_for_the_creature_and_the_rest(name, art):
    text = shown(frame_of(name)).replace("┼", "─")
    assert [each for each in art if each not in text] == [], text


def test_a_resize_keeps_the_round_and_clicks_follow_it(sit):
    game = sit("code --secret uuu").press("n", "1").resize(200, 55).click_on("[3]", 1)
    game.see("Clicks: 2").resize(39, 10).see("too small", "40x10", "--plain").press("2")
    game.resize(40, 10).see("Paused").press(" ").see("Clicks: 2").click_on("[2]", 1).see("You win")


def test_q_leaves_a_window_that_is_too_small(sit):
    assert sit(size=(20, 5)).press("1", "q").result == 0
    game = sit(size=(40, 10)).press("4", ENTER).wait(30).see("too small", "40x12").press(" ")
    game.see("too small").press("q").see("q quit")


def test_confetti_keeps_clear_of_text_and_stops():
    frame = frame_of("hilo-result")
    still = shown(frame).splitlines()
    falling = [shown(frame._replace(confetti=n / 20)).splitlines() for n in range(1, 24)]
    assert sum(rows != still for rows in falling) > 15 and frame.confetti > 1.2
    for rows in falling:
        for row, before in zip(rows, still, strict=True):
            assert all(
                found in row for found in re.findall(r"\w[\w ]*\w", before) if "    " not in found
            )
