from collections import Counter

import pytest

from arcade.games.ascii import explain
from tests.support.helpers import round_of, shown

QUICK = "ascii --countdown 0"


def places(text, codes, base="{}"):
    rows = text.splitlines()[11:]
    entries = {code: f"{base.format(code)} {chr(code) if code > 32 else 'SP'}" for code in codes}
    return {
        code: next((y, row.index(entry) + len(entry)) for y, row in enumerate(rows) if entry in row)
        for code, entry in entries.items()
    }


def test_the_table_reads_downward_with_both_cases_on_a_row():
    found = places(shown(round_of(QUICK).view(0)), range(65, 123))
    top = found[72][0]
    assert all(found[code][0] == found[code + 32][0] for code in range(65, 91))
    assert all(found[code] == (top + code % 8, found[max(65, code // 8 * 8)][1]) for code in found)


@pytest.mark.parametrize(("base", "form"), [("dec", "{}"), ("hex", "{:X}")])
def test_all_keys_fit(base, form):
    text = shown(round_of(f"{QUICK} --keys all --base {base}").view(0))
    assert len(places(text, range(32, 127), form)) == 95


def test_the_table_never_marks_the_answer_in_play():
    tables = {
        tuple(shown(round_of(QUICK, seed=seed).view(0)).splitlines()[11:21]) for seed in "abcdef"
    }
    assert len(tables) == 1


def test_wrong_case_is_wrong_and_explained():
    scene = round_of(f"{QUICK} --keys mn", seed="b")
    key = scene.wanted
    assert f"Push {ord(key)} " in shown(scene.view(0))
    text = shown(scene.update(key.upper(), 1).finale(0))
    assert "Wrong key" in text and "Caps Lock" in text
    assert f">{ord(key)} {key}" in text and f"{key.upper()} ({ord(key) - 32})" in text
    assert "Caps Lock" not in shown(scene.update("z", 1).finale(0))


def test_hex_and_no_table():
    scene = round_of(f"{QUICK} --keys ab --base hex --no-table")
    text = shown(scene.view(0))
    assert f"Push 0x{ord(scene.wanted):X}" in text and "61 a" not in text


@pytest.mark.parametrize(
    ("key", "base", "lesson"),
    [
        ("m", "dec", "a is 97, so 109 is 12 after it."),
        ("]", "dec", "a is 97, so 93 is four before it."),
        ("Z", "dec", "A is 65, so 90 is 25 after it."),
        ("7", "hex", "0 is 0x30, so 0x37 is seven after it."),
    ],
)
def test_landmarks(key, base, lesson):
    assert explain(key, base) == lesson


def test_missed_favours_misses_then_slow_answers():
    history = [[["s", "s", 5.0], ["f", "f", 0.3], ["m", "n", 1.0]], [["f", None, 8.0]], ["junk"]]
    command = f"{QUICK} --missed"
    asked = Counter(round_of(command, seed=str(n), history=history).wanted for n in range(2000))
    assert asked["m"] > 2 * asked["s"] > 4 * asked["f"] > 0
