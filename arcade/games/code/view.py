"""How a round of Secret Code looks."""

from arcade.art.bunny import FLIP_POSES, FLIP_TIME, Mood
from arcade.art.creatures import little_somersault, somersault, speaking, the_bunny
from arcade.art.lettering import in_lights
from arcade.frame import Frame, moving_until, next_of, progress
from arcade.games.code.garden import garden, tried
from arcade.games.code.rules import CARROTS, POLES, CodeRound
from arcade.games.shared.poles.rules import code_name
from arcade.games.shared.poles.view import SLIDE_TIME, Board
from arcade.layout import (
    CREATURE,
    DETAIL,
    NOTHING,
    Part,
    at_least,
    blank,
    column,
    described,
    either,
    left_column,
    optional,
    prose,
    row,
    tight_column,
    unbroken,
    undescribed,
    wide_if_short,
)
from arcade.text import spelled

SPEECH = 19  # cells
_SAYING_TIME = 0.6
_ACT_TIME = 2 * _SAYING_TIME + FLIP_TIME  # "You win", the code, a flip
_POSE_TIME = FLIP_TIME / FLIP_POSES
_BEATS = [n * _POSE_TIME for n in range(round(2 * _ACT_TIME / _POSE_TIME) + 1)]


def before_the_round(line: str) -> Part:
    return garden(Board(POLES, 0), speaking(the_bunny(), line, room=SPEECH), clicks=0)


class CodeView(CodeRound):
    def view(self, now: float) -> Frame:
        mood, speech = self._reaction()
        bunny = speaking(the_bunny(mood), speech, needed=True, room=SPEECH)
        bunny = described(bunny, speech, _carrots_left(self.clicks) if self.clicks else "")
        slid = progress(now, self.slide.at, SLIDE_TIME)
        suns = Board(POLES, self.positions[-1], sliding=self.slide.pole, slid=slid)
        body = column(garden(suns, bunny, self.clicks), tried(tuple(dict.fromkeys(self.positions))))
        until = moving_until(self.slide.at + SLIDE_TIME, now)
        return Frame(body, status=f"Clicks: {self.clicks}", until=until)

    def _reaction(self) -> tuple[Mood, str]:
        if self.peeked_after == self.clicks:
            return "waiting", f"Psst: {code_name(self.secret, POLES)}"
        if not self.clicks:
            return "waiting", "Start now"
        if self.positions[-1] in self.positions[:-1]:
            return "worried", "You tried that one"
        if self.clicks >= CARROTS:
            return "sorry", "Find it anyway?"
        return "watching", _carrots_left(self.clicks)

    def finale(self, now: float) -> Frame:
        won, code = self.outcome.won, code_name(self.secret, POLES)
        verdict = f"{self.victory}:" if won else "Too many clicks:"
        luck = "No order of clicks wins more than 4 rounds in 7."
        story = left_column(
            prose(code, lead=unbroken(verdict), left=True),
            prose(f"Bad luck. {luck}", left=True, most=44) if self.was_unlucky else NOTHING,
        )
        bunny = undescribed(_celebration(now, code, self.victory) if won else _consolation())
        news = self.victory if won else "No luck" if self.was_unlucky else "Oh no"
        large, slid = in_lights(news, "magenta"), progress(now, 0, SLIDE_TIME)
        suns = Board(POLES, self.secret, sliding=self.slide.pole, slid=slid, shows_answer=True)
        in_the_sky = tight_column(large, story, blank(1, 0), gap=(0, 2))
        body = either(
            column(large, story, optional(at_least(garden(suns, bunny), height=5), DETAIL)),
            # In a tall, narrow window the suns shrink, so that the flip is full size.
            column(large, story, garden(suns, at_least(bunny, width=SPEECH + 5, height=17))),
            at_least(garden(suns, bunny, above=in_the_sky), width=76, height=17),
            priority=DETAIL,
        )
        body = wide_if_short(body, row(column(large, story), garden(suns, bunny)))
        until = min(moving_until(SLIDE_TIME, now), next_of(_BEATS if won else [], now))
        return Frame(body, status=f"Clicks: {self.clicks}", until=until)


def _carrots_left(clicks: int) -> str:
    left = max(0, CARROTS - clicks)
    return f"{spelled(left).title()} {'carrot' if left == 1 else 'carrots'} left"


def _celebration(now: float, code: str, victory: str) -> Part:
    act, time = divmod(now, _ACT_TIME)
    if act < 2 and time >= 2 * _SAYING_TIME:
        pose = min(int((time - 2 * _SAYING_TIME) / _POSE_TIME), FLIP_POSES - 1)
        return _speaking_if_room(little_somersault(pose), somersault(pose, SPEECH))
    speech, bunny = code if act < 2 and time >= _SAYING_TIME else victory, the_bunny("pleased")
    return _speaking_if_room(bunny.little, speaking(bunny, speech, needed=True, room=SPEECH))


def _consolation() -> Part:
    bunny = the_bunny("sorry")
    return _speaking_if_room(bunny.little, speaking(bunny, "I ran out of carrots", room=20))


def _speaking_if_room(little: Part, with_speech: Part) -> Part:
    return either(NOTHING, little, at_least(with_speech, height=6), priority=CREATURE)
