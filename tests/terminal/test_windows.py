"""Constructed input records, on any system; and the console itself, on Windows."""

import sys
import threading

import pytest

from arcade import scene
from arcade.cli.play import SystemConsole
from arcade.frame import NEVER
from arcade.scene import NOISE, OTHER, RightClick
from arcade.terminal.clock import Clock
from arcade.terminal.console import Stopped
from arcade.terminal.input.keyboard import Keyboard
from arcade.terminal.input.keys import Decoder
from arcade.terminal.input.strokes import CTRL_C, Heard
from arcade.terminal.windows.records import FocusRecord, KeyRecord, MouseRecord, RecordDecoder
from arcade.text import UsageError
from tests.support.helpers import XTERM

RIGHT_ALT, LEFT_ALT, LEFT_CTRL, SHIFT = 1, 2, 8, 16


def down(key, text="\0", state=0, count=1):
    return KeyRecord(True, key, ord(text), state, count)


def up(key, text="\0", state=0):
    return KeyRecord(False, key, ord(text), state)


def presses(reads, typing=False):
    decoder, keyboard, found = RecordDecoder(Decoder(XTERM.name_of).key_for), Keyboard(0.1), []
    for at, records in [*reads, (99, [])]:
        keyboard.hear(Heard(decoder.decode(records, at), at))
        while press := keyboard.take(NEVER, lambda _: typing):
            found.append(press)
    return found


@pytest.mark.parametrize(
    ("records", "keys"),
    [
        ([down(0x10), down(0x36, "^", SHIFT), up(0x10)], ["^"]),
        ([down(0x11), down(0x12), down(0x51, "@", LEFT_CTRL | RIGHT_ALT)], ["@"]),  # AltGr
        ([down(0x41, "a", LEFT_ALT)], [OTHER]),
        ([down(0x43, "\x03", LEFT_CTRL)], [CTRL_C]),
        ([down(0x43, "\0", LEFT_CTRL)], [CTRL_C]),  # on a Russian layout
        ([down(0x57, "\x17", LEFT_CTRL), down(0x08, "\x7f", LEFT_CTRL)], [scene.ERASE_WORD] * 2),
        ([down(0x46, "а")], ["а"]),
        ([down(0xDC), up(0xDC), down(0x45, "ê")], ["ê"]),  # a dead key
        ([down(0, "\ud83d"), up(0, "\ud83d"), down(0, "\ude00"), up(0, "\ude00")], ["😀"]),
        ([down(0, "\ude00"), down(0, "\ud83d"), down(0x41, "a")], ["a"]),
        (
            [down(0x12), down(0x61, state=LEFT_ALT), down(0x22, state=LEFT_ALT), up(0x12, "é")],
            ["é"],
        ),
        (
            [down(0x26), down(0x0D, "\r"), down(0x1B, "\x1b"), down(0x70)],
            ["Up", "Enter", "Esc", OTHER],
        ),
        ([down(0x31, "1", count=3)], ["1"] * 3),
        (
            [MouseRecord(1, 1, 120 << 16, 4), MouseRecord(1, 1, 0xFF88 << 16, 4)],
            ["Wheel up", "Wheel down"],
        ),
        ([FocusRecord(True), FocusRecord(False)], [scene.UNFOCUSED]),
    ],
)
def test_records(records, keys):
    assert [press.key for press in presses([(0, records)], typing=True)] == keys


def test_only_a_new_press_of_a_button_clicks():
    states = [(0, 1), (1, 0), (1, 1), (0, 0), (1, 2), (0, 0), (2, 0)]
    found = presses([(0, [MouseRecord(4, 6, buttons, flags) for buttons, flags in states])])
    assert [press.cell for press in found] == [(4, 6)] * 3
    assert [isinstance(press.key, RightClick) for press in found] == [False, False, True]


ONE, ONE_UP = down(0x31, "1"), up(0x31, "1")
REPEATS = [0.5 + 0.033 * n for n in range(45)]


def test_a_hold_is_one_press_with_real_releases_fake_ones_or_none():
    for hold in (
        [(0, [ONE]), *((at, [ONE]) for at in REPEATS), (2, [ONE_UP])],
        [(at, [ONE, ONE_UP]) for at in [0, *REPEATS]],
        [read for at in [0, *REPEATS] for read in [(at, [ONE]), (at + 0.001, [ONE_UP])]],
        [(0, [ONE]), (0.9, [ONE._replace(repeats=12)]), (1, [ONE._replace(repeats=3)])],
    ):
        tap = [(-1, [down(0x4E, "n")]), (-0.9, [up(0x4E, "n")])]
        for before in ([], tap):
            assert [p.at for p in presses([*before, *hold, (4, [ONE])]) if p.key == "1"] == [0, 4]


def test_with_real_releases_the_quickest_taps_all_count():
    reads = [read for n in range(6) for read in [(n * 0.07, [ONE]), (n * 0.07 + 0.03, [ONE_UP])]]
    assert len(presses(reads)) == 6


def test_a_burst_of_keys_is_a_paste():
    def burst(text):
        return [each for c in text for each in (down(ord(c.upper()), c), up(ord(c.upper()), c))]

    found = presses([(0, burst("Ben Lee\rquit")), (0.01, burst("q")), (1, burst("x"))])
    assert [p.key for p in found] == [NOISE, NOISE, "x"] and found[0].key.text == "Ben Lee\nquit"


@pytest.fixture
def api(monkeypatch):
    """The real module, but for a pretend console, since tests are run through a pipe."""
    if sys.platform != "win32":
        return None
    from arcade.terminal.windows import api

    api.modes = {api.INPUT.value: 0x1F7, api.OUTPUT.value: 0x3}
    monkeypatch.setattr(api, "mode", lambda handle: api.modes[handle.value])
    monkeypatch.setattr(api, "set_mode", lambda h, flags: not api.modes.update({h.value: flags}))
    monkeypatch.setattr(api, "write", lambda text: None)
    monkeypatch.setattr(api, "on_control_event", lambda call: setattr(api, "handler", call))
    return api


if sys.platform == "win32":

    def test_closing_the_window_waits_for_the_save(api):
        console, before = SystemConsole(Clock(), True, None, False), dict(api.modes)
        console.take_over()
        assert api.modes[api.INPUT.value] & (api.QUICK_EDIT | api.MOUSE_INPUT) == api.MOUSE_INPUT
        closing = threading.Thread(target=api.handler, args=[2])
        closing.start()
        closing.join(0.2)
        with pytest.raises(Stopped) as stop:
            console.read(5)
        console.restore()
        assert closing.is_alive() and stop.value.status == 129 and api.modes == before
        console.close()
        closing.join(2)
        assert not closing.is_alive()

    def test_a_console_that_cannot_draw_is_pointed_to_plain(api, monkeypatch):
        monkeypatch.setattr(api, "set_mode", lambda _, flags: not flags & api.VIRTUAL_TERMINAL)
        with pytest.raises(UsageError, match="--plain"):
            SystemConsole(Clock(), True, None, plain=False)
        assert SystemConsole(Clock(), True, None, plain=True)
