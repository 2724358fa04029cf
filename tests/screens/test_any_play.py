"""No run of events, at any size, crashes, overlaps, cuts a word or moves a finished round."""

import re

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from arcade.frame import NEVER, Frame
from arcade.games.bopit.round import BopItRound
from arcade.games.cracker import CrackerRound
from arcade.games.dig import DigRound, hole_name
from arcade.games.shared.guessing import GuessingRound
from arcade.layout.parts import NOTHING
from arcade.modes.notices import WithNotice
from arcade.modes.round.play import Play
from arcade.modes.round.start import Start
from arcade.scene import AWAY, BACKSPACE, DOWN, ENTER, ESC, NOISE, OTHER, TICK, UP
from arcade.terminal.charset import to_ascii, to_console
from arcade.terminal.input.strokes import Stroke
from arcade.terminal.window import Window
from tests.support.helpers import assert_nothing_is_cut, deal, grid_of, guess, result_of, shown

COMMANDS = [
    "hilo", "hilo --max 2", "hilo --max 1000000", "warmer --level easy", "warmer --level expert",
    "bopit", "bopit --keys all --countdown 0 --start-time 120", "bopit --keys 名ä",
    "ascii", "ascii --keys all --base hex --countdown 0", "ascii --no-table --keys digits",
    "hilo --blind", "bopit --lives 3", "ascii --lives 9 --countdown 0",
    "code", "cracker", "cracker --poles 3", "cracker --poles 5", "cracker --poles 8",
    "hilo --twist", "warmer --twist", "cracker --twist --poles 8", "bopit --twist --lives 3",
    "ascii --twist --lives 3 --countdown 0", "ascii --twist --no-table --base hex",
]  # fmt: skip
KEYS = st.sampled_from(
    [*"1234567890 ,-asMW名?", ENTER, BACKSPACE, ESC, AWAY, UP, DOWN, OTHER, NOISE]
)
NEAR_THE_LEAST = st.tuples(st.integers(40, 46), st.integers(10, 14))
FIXED = [
    "Too low",
    "Too high",
    "You win",
    "Almost there",
    "Way far",
    "Press:",
    "Push ",
    "Score:",
    "Clicks:",
    "Checks:",
    "Ups:",
    "Wrong key",
    "Time's up",
    "Practice",
    "Start now",
    "New best",
    "Skill:",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_any_play(command):
    class Player(RuleBasedStateMachine):
        @initialize(seed=st.integers(0, 99), best=st.none() | st.integers(1, 200))
        def begin(self, seed, best):
            self.size, self.checked = (80, 24), None
            self.game, dealt = deal(command, seed=str(seed), best=best)
            self.play, self.now, self.best = (
                Play(self.game, dealt, ("To beat: 12", "名" * 10)),
                0.0,
                best,
            )

        def send(self, event):
            before, self.play = self.play, self.play.update(event, self.now)
            if before.round.done:
                assert before.round.update(event, self.now) == before.round == self.play.round

        @rule(key=KEYS)
        def press(self, key):
            self.send(key)

        @rule(size=st.tuples(st.integers(1, 300), st.integers(1, 90)) | NEAR_THE_LEAST)
        def resize(self, size):
            self.size = size

        @rule(x=st.floats(0, 1), y=st.floats(0, 1))
        def click(self, x, y):
            window, cell = Window(*self.size), (int(x * self.size[0]), int(y * self.size[1]))
            window.layers(self.play.view(self.now) if not self.play.done else Frame(NOTHING))
            if stroke := window.interpret(Stroke(NOISE, 0, "event", cell=cell)):
                self.send(stroke.key)

        @rule(share=st.floats(0, 1))
        def make_a_move(self, share):
            if isinstance(self.play.round, BopItRound):
                keys = [self.play.round.wanted[-1:] or OTHER]
            elif isinstance(self.play.round, GuessingRound):
                keys = [ENTER, *str(round(share * self.play.round.top)), ENTER]
            elif isinstance(self.play.round, DigRound):
                keys = [ENTER, *hole_name(1 + int(share * 127)), ENTER]
            else:
                keys = [str(1 + int(share * 7)), ENTER]
            for key in keys:
                self.send(key)

        @rule()
        def cheat(self):
            scene = self.play.round
            if isinstance(scene, GuessingRound | DigRound):
                keys = [ENTER, *scene.answer, ENTER]
            elif isinstance(scene, CrackerRound):
                keys = [
                    str(scene.poles - n)
                    for n in range(scene.poles)
                    if (scene.position ^ scene.secret) >> n & 1
                ]
            else:
                keys = []
            for key in [*keys, ENTER]:
                self.send(key)

        @rule(seconds=st.sampled_from([0.02, 0.1, 0.7, 3]))
        def wait(self, seconds):
            end = self.now + seconds
            while not self.play.done and self.play.deadline <= end:
                self.now = self.play.deadline
                self.send(TICK)
            self.now = end

        @invariant()
        def fits(self):
            if self.checked == (self.play, self.size, self.now):
                return
            self.checked = self.play, self.size, self.now
            if self.play.round.done:
                now = self.now % 4
                result = result_of(self.game, self.play.round, self.best)
                frame = WithNotice(result, "trouble " * 9 * (self.now > 2)).view(now)
            else:
                now, frame = self.now, self.play.view(self.now)
            assert frame.until > now
            layers = Window(*self.size).layers(frame)
            text = grid_of(layers, *self.size)
            if self.size[0] >= 40 and self.size[1] >= (
                24 if re.match("ascii|warmer --twist", command) else 10
            ):
                assert "too small" not in text and frame.status in text
                assert_nothing_is_cut(layers)
            art = set(text) - set("名ä?")
            assert "?" not in {*map(to_ascii, art), *map(to_console, art)}

    run_state_machine_as_test(Player, settings=settings(max_examples=8, stateful_step_count=30))


@pytest.mark.parametrize("command", COMMANDS)
def test_rules_screens_fit_and_say_nothing_untrue(command):
    game, dealt = deal(command)
    paused = Play(game, dealt).update(ESC, 0)
    for scene in (Start(game, "名" * 10), Start(game, "Ana").update("y", 0), paused):
        frame = scene.view(0)
        assert [phrase for phrase in FIXED if phrase in shown(frame)] == []
        assert frame.until == NEVER


def test_a_screen_comes_to_rest():
    game, dealt = deal("hilo --secret 5")
    assert guess(dealt, 3).view(0.2).until == NEVER
    assert result_of(game, guess(dealt, 5)).view(1.2).until == NEVER
