"""From bytes to presses, on a made-up clock."""

import tracemalloc
from itertools import accumulate, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.frame import NEVER
from arcade.scene import BACKSPACE, DOWN, ENTER, ESC, NOISE, OTHER, UP
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.keyboard import Keyboard
from arcade.terminal.keys import CTRL_BACKSLASH, CTRL_C, CTRL_Z
from arcade.terminal.tokens import Tokenizer

with pytest.MonkeyPatch.context() as patch:
    patch.setenv("TERM", "xterm-256color")
    NAME_OF = Capabilities(mouse=True).name_of


def presses(reads, debounce=0.1, typing_from=NEVER):
    """What the loop would be given, for these (time, bytes) reads and the silence after them."""
    keyboard, found = Keyboard(NAME_OF, debounce), []

    def feed(data, now):
        keyboard.feed(data, now)
        while press := keyboard.peek(lambda _: now >= typing_from):
            found.append(press)
            keyboard.pop()

    for at, data in [*reads, (NEVER, b"")]:
        while keyboard.due < at:
            feed(b"", keyboard.due)
        if data:
            feed(data, at)
    return found


def keys(data):
    return [press.key for press in presses([(0, data)], debounce=0)]


def copies(times, data=b"1", **options):
    return [press.at for press in presses([(at, data) for at in times], **options)]


def hold(delay, interval, repeats=20, start=0):
    return [start, *(start + delay + n * interval for n in range(repeats))]


DECODED = {
    b"a": ["a"],
    "ü名".encode(): ["ü", "名"],
    b"\r": [ENTER],
    b"\n": [ENTER],
    b"\x08": [BACKSPACE],
    b"\x7f": [BACKSPACE],
    b"\t": [OTHER],
    b"\x13": [OTHER],
    b"\x81\xff": [],
    b"\xe0\x80\x80": [],
    b"\x03": [CTRL_C],
    b"\x1a": [CTRL_Z],
    b"\x1c": [CTRL_BACKSLASH],
    b"\x1ba": [OTHER],
    b"\x1b[A": [UP],
    b"\x1bOB": [DOWN],
    b"\x1b\x1b[A": [OTHER],
    b"\x1b[15~": [OTHER],
    b"\x1b[[A": [OTHER],
    b"\x1bOt\x1bOr\x1bOM": ["4", "2", ENTER],
    b"\x1b[2$": [NOISE],
    b"\x1b[99;99X": [NOISE],
    b"\x1b[M 1\xff": [NOISE],
    b"\x1b[M#11": [],
    b"\x1b[<0;5;5M\x1b[<0;5;5m": [NOISE],
    b"\x1b[200~abc\r\x03\x1b[A\x1b[201~": [NOISE],
    b"\x1b[?62;4c": [NOISE],
    b"\x1b[12;40R": [NOISE],
    b"\x1b[?1;2$y": [NOISE],
    b"\x1b[?31u": [NOISE],
    b"\x1b[I": [NOISE],
    b"\x1b]11;rgb:1/2/3\x07": [NOISE],
    b"\x1bP>|XTerm(379)\x1b\\": [NOISE],
    b"\x1b[" + b"1;" * 400 + b"m": [NOISE],
    b"\x1b[12\x03": [NOISE, CTRL_C],
    b"\x1b]0;abc\x03": [NOISE, CTRL_C],
    # The kitty protocol
    b"\x1b[97;;97u\x1b[97;1:2;97u\x1b[97;1:3u": ["a"],
    b"\x1b[57441u\x1b[97:65;2;65u\x1b[97:65;2:3u\x1b[57441;2:3u": ["A"],
    b"\x1b[54:94;2;94u": ["^"],
    b"\x1b[57358;65u": [],
    b"\x1b[97;65;65u": ["A"],
    b"\x1b[57404;129;53u\x1b[57414;129u": ["5", ENTER],
    b"\x1b[27u\x1b[13u\x1b[127u": [ESC, ENTER, BACKSPACE],
    b"\x1b[99;5u": [CTRL_C],
    b"\x1b[122;133u": [CTRL_Z],
    b"\x1b[92;5u": [CTRL_BACKSLASH],
    b"\x1b[97;3u": [OTHER],
    b"\x1b[97;3;97u": [OTHER],
    b"\x1b[9999999u": [NOISE],
    b"\x1b[38:49:49;2;49u": ["1"],  # AZERTY
    b"\x1b[1092::97;;1092u": ["ф"],
    b"\x1b[1089::99;5u": [CTRL_C],  # Russian
    b"\x1b[99::105;5u": [CTRL_C],
    b"\x1b[106::99;5u": [OTHER],  # Dvorak
    b"\x1b[113;;64u": ["@"],
    b"\x1b[0;;21517:21069u": ["名", "前"],  # AltGr; an input method
    b"\x1b[A\x1b[1;1:2A\x1b[1;1:3A": [UP],
}


@pytest.mark.parametrize("data", DECODED, ids=lambda data: repr(data[:30]))
def test_decoding(data):
    assert keys(data + b"x") == [*DECODED[data], "x"]


PIECES = st.sampled_from(
    [*DECODED, b"\x1b", b"\x1b[", b"\x1bO", b"\x1bP", b"\x1b[200~", b"\x1b[201~", b"u", b"9" * 300]
)


@settings(max_examples=600)
@given(
    st.lists(PIECES | st.binary(max_size=6), max_size=8).map(b"".join),
    st.lists(st.integers(0, 1000)),
)
def test_any_bytes_decode_the_same_however_they_are_cut(data, cuts):
    edges = sorted({0, len(data), *(cut % (len(data) + 1) for cut in cuts)})
    for reads in ([data[a:b] for a, b in pairwise(edges)], [bytes([byte]) for byte in data]):
        assert [press.key for press in presses([(0, read) for read in reads], debounce=0)] == keys(
            data
        )


def test_a_slow_sequence_is_still_one_key():
    assert [p.key for p in presses([(0, b"\x1b"), (0.02, b"["), (0.25, b"1;"), (1.1, b"1A")])] == [
        UP
    ]


def test_a_lone_esc_is_decided_within_50_ms():
    tokenizer = Tokenizer()
    assert tokenizer.feed(b"\x1b", 0) == []
    assert tokenizer.feed(b"", 0.05) == [(b"\x1b", 0)]


@pytest.mark.parametrize("start", [b"\x1b[200~", b"\x1b[", b"\x1b]", b"\x1bP"])
@pytest.mark.parametrize("ctrl_c", [b"\x03", b"\x1b[99;5u"])
def test_what_never_ends_keeps_memory_flat_and_ctrl_c_working(start, ctrl_c):
    flood = [(n / 100, b"1" * 4096) for n in range(1, 300)]
    tracemalloc.start()
    found = presses([(0, start), *flood, (3, ctrl_c)])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [press.key for press in found] == [NOISE, CTRL_C] and peak < 200_000


def test_keys_work_again_after_an_unfinished_paste():
    assert [press.key for press in presses([(0, b"\x1b[200~abc"), (1.1, b"k")])] == [NOISE, "k"]


@pytest.mark.parametrize(
    ("times", "counted"),
    [
        (hold(0.66, 0.04), [0]),
        (hold(0.5, 0.083), [0]),
        ([0, 0.005], [0]),
        ([0, 0.12], [0, 0.12]),
        ([0, 0.4], [0, 0.4]),
        ([0, 0.4, 0.405], [0, 0.4]),
        (hold(0.15, 0.03), [0, 0.15]),
        ([*hold(0.5, 0.03), 1.5], [0, 1.5]),
    ],
)
def test_holds_bounces_and_taps(times, counted):
    assert copies(times) == counted


@given(
    st.floats(0.21, 1.15),
    st.floats(0.01, 0.095),
    st.integers(5, 60),
    st.sampled_from([b"1", b"\x1b", b"\r", b"\x1b[A"]),
)
def test_any_hold_counts_once(delay, interval, repeats, data):
    if data == b"\x1b":
        interval = max(interval, 0.031)
    assert copies(hold(delay, interval, repeats), data) == [0]


@given(st.lists(st.floats(0.105, 2), max_size=20))
def test_any_rhythm_of_taps_counts_each_at_its_own_time(gaps):
    times = list(accumulate(gaps, initial=0))
    assert copies(times) == times


@given(st.lists(st.floats(0, 0.5), max_size=20))
def test_alternating_keys_always_count(gaps):
    reads = [(at, b"12"[n % 2 :][:1]) for n, at in enumerate(accumulate(gaps, initial=0))]
    assert [(press.at, press.key.encode()) for press in presses(reads)] == reads


def test_debounce_0_turns_the_timing_rule_off():
    assert len(copies(hold(0.5, 0.005), debounce=0)) == 21


def test_a_text_field_takes_every_keystroke():
    assert len(copies([0, 0, 0.005, *hold(0.5, 0.03, start=0.1)], typing_from=0)) == 24


def test_but_not_a_hold_that_began_on_an_earlier_screen():
    assert copies(hold(0.5, 0.03), typing_from=0.1) == [0]
    kitty = [(0, b"\x1b[49;;49u"), (0.5, b"\x1b[49;1:2;49u")]
    assert len(presses(kitty, typing_from=0.1)) == 1 and len(presses(kitty, typing_from=0)) == 2


def test_a_key_that_is_still_undecided_holds_back_the_deadline():
    keyboard = Keyboard(NAME_OF, 0.1)
    for now, data in [(0, b"k"), (0.5, b"k"), (0.55, b"")]:
        keyboard.feed(data, now)
        if keyboard.peek(lambda _: False):
            keyboard.pop()
    assert keyboard.known_until == 0.5


@pytest.mark.parametrize("chord", [b"\x1b]", b"\x1bP", b"\x1bX", b"\x1b^", b"\x1b_"])
def test_a_chord_that_looks_like_a_reply_swallows_no_key(chord):
    assert [press.key for press in presses([(0, chord), (0.15, b"k")])] == [OTHER, "k"]
