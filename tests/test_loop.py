"""The loop alone, on a scene that writes down what it is told."""

from dataclasses import dataclass, replace

import pytest

from arcade.frame import NEVER, Frame
from arcade.layout.parts import NOTHING
from arcade.loop import Loop, Showing
from arcade.scene import AWAY, STALLED, TICK, Scene
from tests.support.fakes import FakeClock, FakeConsole


@dataclass(frozen=True)
class Diary(Scene):
    limit: float = NEVER
    entries: tuple = ()

    @property
    def done(self):
        return any(event in (TICK, "q") for event, _ in self.entries)

    @property
    def deadline(self):
        return self.limit

    def update(self, event, now):
        return replace(self, entries=(*self.entries, (event, round(now, 3))))

    def view(self, now):
        return Frame(NOTHING, status=f"{now:.2f}")


def running(*scenes):
    clock = FakeClock()
    console = FakeConsole(clock)
    diaries = []

    async def mode():
        for scene in scenes:
            diaries.append((await Showing(scene)).entries)

    def drive():
        loop = Loop(mode(), console, clock, debounce=0.1)
        timeout = loop.step()
        while timeout is not None:
            timeout = loop.step(console.read(timeout))
        return diaries

    return console.start(drive)


def test_a_scene_that_its_deadline_ends_is_drawn_once_more():
    assert running(Diary(0.25)).wait(5).frame.status == "0.25"


def test_a_deadline_ticks_at_its_own_time():
    assert running(Diary(2)).wait(5).result == [((TICK, 2),)]


def test_a_key_read_at_the_deadline_is_too_late_and_goes_to_the_next_scene():
    console = running(Diary(0.25), Diary()).stall(0.25, "a").send("q")
    assert console.result == [((TICK, 0.25),), (("a", 0), ("q", 0))]


def test_the_deadline_waits_for_a_press_that_is_still_undecided():
    console = running(Diary(1)).send("a").wait(0.95).send("a").wait(1)
    assert console.result == [(("a", 0), ("a", 0.95), (TICK, 1))]


def test_but_a_hold_does_not_put_it_off():
    console = running(Diary(1)).send("a").wait(0.95).send("a").wait(0.07).send("a")
    assert console.result == [(("a", 0), (TICK, 1))]


def test_a_stall_is_told_in_place_of_the_timeout_and_keys_pressed_blind_are_dropped():
    console = running(Diary(9)).wait(0.5).stall(3, "x", "y").send("q")
    assert console.result == [((STALLED, 0.5), ("q", 3.5))] and console.redraws == 1


def test_a_key_held_through_a_stall_is_still_known_to_be_held():
    console = running(Diary(9)).stall(1, "x", "x", "x").wait(0.03).send("x").wait(0.03).send("x")
    assert [event for event, _ in console.send("q").result[0]] == [STALLED, "q"]


def test_the_players_own_absence_is_not_taken_for_a_stall():
    console = running(Diary(9))
    console.clock.seconds += 3
    assert console.send(AWAY, kind="event").send("q").result[0][0][0] == AWAY


def test_a_still_scene_is_not_woken_and_never_stalls():
    console = running(Diary())
    woken = []
    console.show = woken.append
    assert console.wait(3600).send("q").result == [(("q", 3600),)] and len(woken) == 1


def test_a_fault_in_a_scene_is_not_swallowed():
    class Broken(Diary):
        def update(self, event, now):
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        running(Broken()).send("a")


def test_a_held_key_is_still_held_when_shift_is_let_go():
    console = running(Diary()).send("A").wait(0.5).send("A")
    for _ in range(3):
        console.wait(0.03).send("a")
    assert [event for event, _ in console.wait(1).send("q").result[0]] == ["A", "q"]
