"""How a round of Secret Code looks."""

from dataclasses import dataclass, replace

from arcade.art.bunny import FLIP_POSES, FLIP_TIME, Mood
from arcade.art.creatures import little_somersault, somersault, speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.frame import Frame, moving_until, next_of, progress
from arcade.game import Outcome, Round
from arcade.games.code.garden import garden, tried
from arcade.games.code.rules import CARROTS, POLES, Search
from arcade.games.shared.poles.rules import pole_for, position_of, spoken
from arcade.games.shared.poles.view import SLIDE_TIME, Slide
from arcade.layout import (
    CREATURE,
    DETAIL,
    NOTHING,
    Part,
    blank,
    column,
    either,
    optional,
    prose,
    roomy,
    row,
    stack,
    told,
    unbroken,
    unless_in_a_panel,
)
from arcade.scene import Event
from arcade.text import counted, spelled

SPEECH = 19  # cells
_SAYING_TIME = 0.6
_ACT_TIME = 2 * _SAYING_TIME + FLIP_TIME  # "You win", the code, a flip
_POSE_TIME = FLIP_TIME / FLIP_POSES
_BEATS = [n * _POSE_TIME for n in range(round(2 * _ACT_TIME / _POSE_TIME) + 1)]


def before_the_round(line: str) -> Part:
    return garden(0, Slide(), 1, speaking(the_bunny(), line, room=SPEECH), clicks=0)


@dataclass(frozen=True)
class CodeRound(Round):
    search: Search
    slide: Slide = Slide()
    peeked: bool = False
    telling: bool = False

    @property
    def done(self) -> bool:
        return self.search.done

    @property
    def outcome(self) -> Outcome:
        return self.search.outcome

    @property
    def is_practice(self) -> bool:
        return self.peeked

    def update(self, event: Event, now: float) -> "CodeRound":
        if self.done:
            return self
        if event in ("s", "S"):  # a tester's key, which no screen mentions
            return replace(self, peeked=True, telling=True)
        if (pole := pole_for(event, POLES)) is None:
            return self
        search = self.search.clicked(pole)
        return replace(self, search=search, slide=Slide(pole, now), telling=False)

    def grades(self) -> list[float]:
        """Any position not yet tried is as good as any other."""
        positions = self.search.positions
        return [each not in positions[:n] for n, each in enumerate(positions) if n]

    def is_own_key(self, event: Event) -> bool:
        return pole_for(event, POLES) is not None

    def with_move(self, move: object) -> "CodeRound":
        if (position := position_of(move, POLES)) is None:
            return self
        return replace(
            self, search=self.search._replace(positions=(*self.search.positions, position))
        )

    def view(self, now: float) -> Frame:
        search, (mood, speech) = self.search, self._reaction()
        bunny = speaking(the_bunny(mood), speech, True, SPEECH)
        bunny = told(bunny, speech, _carrots_left(search.clicks) * bool(search.clicks))
        slid = progress(now, self.slide.at, SLIDE_TIME)
        body = column(
            garden(search.positions[-1], self.slide, slid, bunny, search.clicks),
            tried(tuple(dict.fromkeys(search.positions))),
        )
        until = moving_until(self.slide.at + SLIDE_TIME, now)
        return Frame(body, status=f"Clicks: {search.clicks}", until=until)

    def _reaction(self) -> tuple[Mood, str]:
        search, left = self.search, CARROTS - self.search.clicks
        if self.telling:
            return "waiting", f"Psst: {spoken(search.secret, POLES)}"
        if not search.clicks:
            return "waiting", "Start now"
        if search.positions[-1] in search.positions[:-1]:
            return "worried", "You tried that one"
        if left <= 0:
            return "sorry", "Find it anyway?"
        return "watching", _carrots_left(search.clicks)

    def finale(self, now: float) -> Frame:
        search, won, code = self.search, self.outcome.won, spoken(self.search.secret, POLES)
        verdict = "You win:" if won else "Too many clicks:"
        luck = "That was luck, not a mistake: no order of clicks wins more than 4 rounds in 7."
        story = stack(
            prose(f"{code} in {counted(search.clicks, 'click')}", lead=unbroken(verdict)),
            prose(luck * search.was_unlucky),
        )
        bunny = told(_celebration(now, code) if won else _consolation(code))
        large = in_lights(
            "You win" if won else "No luck" if search.was_unlucky else "Oh no", "magenta"
        )
        scene = search.secret, self.slide, progress(now, 0, SLIDE_TIME), bunny
        body = either(
            column(large, story, optional(roomy(garden(*scene), height=5), DETAIL)),
            roomy(
                garden(*scene, above=stack(large, story, blank(1, 0), gap=(0, 2))),
                width=76,
                height=17,
            ),
            adds=DETAIL,
        )
        body = unless_in_a_panel(body, row(column(large, story), garden(*scene)))
        until = min(moving_until(SLIDE_TIME, now), next_of(_BEATS if won else [], now))
        return Frame(body, status=f"Clicks: {search.clicks}", until=until)


def _carrots_left(clicks: int) -> str:
    left = max(0, CARROTS - clicks)
    return f"{spelled(left).title()} {'carrot' if left == 1 else 'carrots'} left"


def _celebration(now: float, code: str) -> Part:
    act, time = divmod(now, _ACT_TIME)
    if act < 2 and time >= 2 * _SAYING_TIME:
        pose = min(int((time - 2 * _SAYING_TIME) / _POSE_TIME), FLIP_POSES - 1)
        return _silent_if_need_be(little_somersault(pose), somersault(pose, SPEECH))
    speech, bunny = code if act < 2 and time >= _SAYING_TIME else "You win", the_bunny("pleased")
    return _silent_if_need_be(bunny.little, speaking(bunny, speech, True, SPEECH))


def _consolation(code: str) -> Part:
    bunny, speech = the_bunny("sorry"), f"Found: {code}\nToo many clicks"
    return _silent_if_need_be(bunny.little, speaking(bunny, speech, True, SPEECH))


def _silent_if_need_be(little: Part, with_speech: Part) -> Part:
    return either(NOTHING, little, roomy(with_speech, height=6), adds=CREATURE)
