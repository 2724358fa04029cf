"""From bytes to presses, on a made-up clock."""

import tracemalloc
from itertools import accumulate, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade import scene
from arcade.frame import NEVER, next_of
from arcade.scene import BACKSPACE, DOWN, ENTER, ESC, NOISE, OTHER, TAB, UP, RightClick
from arcade.terminal.input.keyboard import Keyboard
from arcade.terminal.input.keys import Decoder
from arcade.terminal.input.strokes import CTRL_BACKSLASH, CTRL_C, CTRL_L, CTRL_Z, Heard
from arcade.terminal.input.tokens import Tokenizer
from tests.support.helpers import XTERM


def presses(reads, debounce=0.1, typing_from=NEVER, esc_quits=False):
    """What the loop would be given, for these (time, bytes) reads and the silence after them."""
    tokenizer, decoder, keyboard = Tokenizer(), Decoder(XTERM.name_of), Keyboard(debounce)
    tokenizer.esc_quits = esc_quits
    found = []

    def feed(data, now):
        strokes = [each for token in tokenizer.feed(data, now) for each in decoder.decode(token)]
        keyboard.hear(Heard(strokes, min(now, tokenizer.undecided_since)))
        while press := keyboard.take(NEVER, lambda _: now >= typing_from):
            found.append(press)

    now = -NEVER
    for at, data in [*reads, (NEVER, b"")]:
        while (now := next_of([tokenizer.due, keyboard.due], now)) < at:
            feed(b"", now)
        if data:
            feed(data, now := at)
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
    b"\t": [TAB],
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
    b"\x1b[I": [],
    b"\x1b[O": [scene.UNFOCUSED],
    b"\x1b]11;rgb:1/2/3\x07": [NOISE],
    b"\x1bP>|XTerm(379)\x1b\\": [NOISE],
    b"\x1b[" + b"1;" * 400 + b"m": [NOISE],
    b"\x1b[12\x03": [NOISE, CTRL_C],
    b"\x1b]0;abc\x03": [NOISE, CTRL_C],
    b"\x17\x1b\x7f\x15\x0b": [scene.ERASE_WORD] * 2 + [scene.ERASE_TO_START, scene.ERASE_TO_END],
    b"\x1b[D\x1b[C\x1b[3~": [scene.LEFT, scene.RIGHT, scene.DELETE],
    b"\x01\x05\x1b[H\x1b[4~": [scene.HOME, scene.END] * 2,
    b"\x0c": [CTRL_L],
    b"\x1b[<64;5;5M\x1b[<65;5;5M\x1b[M`11": [scene.WHEEL_UP, scene.WHEEL_DOWN, scene.WHEEL_UP],
    # The kitty protocol
    b"\x1b[119;5u\x1b[127;2u\x1b[127;5u": [scene.ERASE_WORD, BACKSPACE, scene.ERASE_WORD],
    b"\x1b[13;2u\x1b[91;5u\x1b[9u": [ENTER, ESC, TAB],
    b"\x1b[201:69:101;2u": ["É"],  # kitty 0.26, after a dead key
    b"\x1b[246::59;65u": ["Ö"],
    b"\x1b[1092;2u": ["Ф"],
    b"\x1b[223;65u\x1b[233:50;2u": ["ß", "2"],
    **{f"\x1b[{ord(c)};5u".encode(): [CTRL_C] for c in "сψבؤزცแㅊ"},  # with no base key
    **{f"\x1b[{ord(z)};5u".encode(): [CTRL_Z] for z in "яζזئظზผㅋ"},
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
    [*DECODED, b"\x1b", b"\x1b[", b"\x1bO", b"\x1bP", b"\x1b[200~", b"\x1b[201~", b"u", b"9" * 1100]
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


@pytest.mark.parametrize("chord", [b"\x1b]", b"\x1bP", b"\x1bX", b"\x1b^", b"\x1b_"])
def test_a_chord_that_looks_like_a_reply_swallows_no_key(chord):
    assert [press.key for press in presses([(0, chord), (0.15, b"k")])] == [OTHER, "k"]


def test_only_the_left_and_right_buttons_click():
    found = presses([(0, b"".join(b"\x1b[<%d;5;7M" % n for n in (0, 4, 1, 2, 64, 65, 66, 32)))])
    assert [press.cell for press in found] == [(4, 6), (4, 6), None, (4, 6), *[None] * 4]
    assert [isinstance(press.key, RightClick) for press in found[:4]] == [False, False, False, True]


def test_a_bounce_is_anything_within_30_ms():
    assert copies([0, 0.02]) == copies([0, 0.029]) == [0]
    assert copies([0, 0.035]) == [0, 0.035]


def test_a_key_is_forgotten_after_1_2_seconds_of_silence():
    assert copies(hold(1.19, 0.03)) == [0]
    assert copies(hold(1.21, 0.02))[:2] == [0, 1.21]
    assert copies([0, 1.19, 2.4], DOWN_1) == [0, 2.4]


DOWN_1, REPEAT_1, UP_1 = b"\x1b[49;;49u", b"\x1b[49;1:2;49u", b"\x1b[49;1:3u"


def times(reads, **options):
    return [press.at for press in presses(reads, **options)]


def test_repeats_that_are_not_marked():
    held = [(at, DOWN_1) for at in hold(0.5, 0.033, 16)]
    assert times([*held, (1, UP_1), (1.05, DOWN_1)]) == [0, 1.05]
    assert len(times(held, typing_from=0)) == 17


def test_a_hold_is_of_a_key_whatever_shift_makes_it_type():
    caret, six = b"\x1b[54:94;2;94u", b"\x1b[54;;54u"
    assert times([(0, caret), (0.5, caret), (0.53, six), (0.6, b"\x1b[54;1:3u"), (0.7, caret)]) == [
        0,
        0.7,
    ]


def test_a_press_that_is_marked_as_a_repeat():
    tap = [(0, DOWN_1), (0.1, UP_1)]
    assert times([*tap, (1.1, REPEAT_1), (1.2, UP_1)]) == [0, 1.1]
    assert times([(0, DOWN_1), (0.5, UP_1 + REPEAT_1), (0.53, UP_1 + REPEAT_1)]) == [0]
    assert times([(0, REPEAT_1), (0.03, REPEAT_1)]) == [], "held since before the program began"


def test_a_terminal_that_never_sends_releases_is_timed():
    assert copies([0, 0.4, 0.8], b"\x1b[27u") == [0, 0.4, 0.8]
    assert copies(hold(0.5, 0.03), b"\x1b[27u") == [0]


def test_a_hold_that_arrives_in_bunches():
    bunches = [(0.5 + 0.15 * n, b"11111") for n in range(9)]
    assert times([(0, b"1"), *bunches, (2.5, b"1")]) == [0, 2.5]


def plain(held):
    return [(at, b"1") for at in held]


TERMINALS = {
    "plain": lambda held, up: plain(held),
    "kitty": lambda held, up: [(held[0], DOWN_1), *((at, REPEAT_1) for at in held[1:]), (up, UP_1)],
    "unmarked": lambda held, up: [*((at, DOWN_1) for at in held), (up, UP_1)],
}
# How long a key rests before it is pressed, and how often it then repeats.
GESTURES = st.lists(st.tuples(st.floats(0.25, 2), st.sampled_from([0, 0, 6, 12, 40])), max_size=8)


def performed(terminal, gestures, delay, interval):
    reads, pressed, now = [], [], 0
    for rest, repeats in gestures:
        held = hold(delay, interval, repeats, start=now + rest)
        now = held[-1] + 0.005
        reads += TERMINALS[terminal](held, now)
        pressed.append(held[0])
    return reads, pressed


@pytest.mark.parametrize("terminal", TERMINALS)
@given(GESTURES, st.floats(0.25, 0.7), st.floats(0.02, 0.09))
def test_any_mix_of_holds_and_taps_counts_once_each(terminal, gestures, delay, interval):
    reads, pressed = performed(terminal, gestures, delay, interval)
    assert times(reads) == pressed


@pytest.mark.parametrize("terminal", TERMINALS)
@given(GESTURES, st.floats(0.02, 0.045), st.floats(0.1, 0.2), st.floats(0, 0.3))
def test_and_so_it_does_on_a_link_that_bunches_and_delays(
    terminal, gestures, interval, period, lag
):
    gestures = [(rest + 1.5, repeats) for rest, repeats in gestures]
    reads, pressed = performed(terminal, gestures, 0.5, interval)
    bunches = {}
    for at, data in reads:
        start = max(each for each in pressed if each <= at) + 0.499
        arrives = at if at < start else start + period * (1 + (at - start) // period)
        bunches[arrives + lag] = bunches.get(arrives + lag, b"") + data
    assert times(list(bunches.items())) == [at + lag for at in pressed]


@pytest.mark.parametrize("tail", [b"[B", b"OB", b"[<0;5;5M", b"[200~q\x1b[201~", b"[113;1:3u"])
def test_a_tail_cut_from_its_esc_is_never_typed(tail):
    whole = keys(b"\x1b" + tail)
    for late in (0.08, 0.29):
        cut = [(0, b"\x1b"), (late, tail)]
        assert [press.key for press in presses(cut)] == [ESC, *whole]
        assert [press.key for press in presses(cut, esc_quits=True)] == whole


def test_a_real_key_after_a_final_esc_is_no_chord():
    found = presses([(0, b"\x1b"), (0.1, b"q"), (0.5, b"[")], esc_quits=True)
    assert [(press.key, press.at) for press in found] == [(ESC, 0), ("q", 0.1), ("[", 0.5)]


def test_a_paste_is_noise_that_carries_its_text():
    [paste] = presses([(0, "\x1b[200~Zoë\x1b[201~".encode())])
    assert (paste.key, paste.key.text) == (NOISE, "Zoë")
