"""How a round of Secret Code looks."""

from dataclasses import dataclass, replace

from arcade.art.bunny import FLIP_POSES, FLIP_TIME, Mood, bunny, flipping
from arcade.art.lettering import SQUAT, headline
from arcade.art.shapes import bubble
from arcade.art.sprites import sprite
from arcade.frame import Drawing, Frame, Span, centred, moving_until, next_of, stacked
from arcade.game import Outcome, Round
from arcade.games.code.rules import CARROTS, POLES, Search
from arcade.games.shared.poles.rules import marks, pole_for, position_of, spoken
from arcade.games.shared.poles.view import SLIDE_TIME, Board, Slide
from arcade.scene import Event
from arcade.text import counted, spelled

BOARD = Board(xs=(10, 26, 42), top=2, ground=18, size="large")
BUNNY_X, BUNNY_Y = 54, 5
SPEECH_MIDDLE = BUNNY_X + 10
_SAYING_TIME = 0.6
_ACT_TIME = 2 * _SAYING_TIME + FLIP_TIME  # "You win", the code, a flip
_POSE_TIME = FLIP_TIME / FLIP_POSES
_BEATS = [n * _POSE_TIME for n in range(round(2 * _ACT_TIME / _POSE_TIME) + 1)]
_BOARD_MIDDLE = BOARD.xs[1]


def garden(line: str) -> Drawing:
    return [
        *BOARD.suns(0, Slide(), 0),
        BOARD.grass(78),
        *BOARD.numbers(),
        *bubble(SPEECH_MIDDLE, 1, line),
        *bunny(BUNNY_X, BUNNY_Y),
    ]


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

    def with_move(self, move: object) -> "CodeRound":
        if (position := position_of(move, POLES)) is None:
            return self
        return replace(
            self, search=self.search._replace(positions=(*self.search.positions, position))
        )

    def view(self, now: float) -> Frame:
        mood, line = self._reaction()
        tried = [f"[{marks(each, POLES, ' ')}]" for each in dict.fromkeys(self.search.positions)]
        body = [
            *BOARD.suns(self.search.positions[-1], self.slide, now),
            BOARD.grass(78),
            *BOARD.numbers(),
            *bubble(SPEECH_MIDDLE, 1, line),
            *bunny(BUNNY_X, BUNNY_Y, mood),
            *self._carrots(biting=now < self.slide.at + SLIDE_TIME),
            Span(4, 21, "Tried", "magenta"),
            *stacked(11, 21, ["  ".join(tried[:4]), "  ".join(tried[4:])]),
        ]
        until = moving_until(self.slide.at + SLIDE_TIME, now)
        return Frame(
            body, status=f"Clicks: {self.search.clicks}", buttons=BOARD.buttons(), until=until
        )

    def _reaction(self) -> tuple[Mood, str]:
        left = CARROTS - self.search.clicks
        if self.telling:
            return "waiting", f"Psst: {spoken(self.search.secret, POLES)}"
        if not self.search.clicks:
            return "waiting", "Start now"
        if self.search.positions[-1] in self.search.positions[:-1]:
            return "worried", "You tried that one"
        if left <= 0:
            return "sorry", "Find it anyway?"
        return (
            "watching",
            f"Hmm! {spelled(left).title()} {'carrots' if left > 1 else 'carrot'} left",
        )

    def _carrots(self, biting: bool) -> Drawing:
        spans: list[Span] = []
        for n in range(CARROTS):
            eaten_by = CARROTS - n
            state = "whole" if self.search.clicks < eaten_by else "eaten"
            state = "bitten" if biting and self.search.clicks == eaten_by else state
            spans += sprite("things", f"carrot.{state}", BUNNY_X + 2 + 5 * n, 19)
        return spans

    def finale(self, now: float) -> Frame:
        won, code = self.outcome.won, spoken(self.search.secret, POLES)
        verdict, clicks = (
            "You win" if won else "Too many clicks",
            counted(self.search.clicks, "click"),
        )
        unlucky = self.search.was_unlucky
        large = "You win" if won else "No luck" if unlucky else "Oh no"
        words = [centred(_BOARD_MIDDLE, 11, f"{verdict}: {code} in {clicks}", "bold")]
        if unlucky:
            words += [centred(_BOARD_MIDDLE, 12, "Luck, not a mistake: no order wins over 4 in 7")]
        body = [
            *BOARD.suns(self.search.secret, Slide(self.slide.pole, 0), now),
            BOARD.grass(78),
            *BOARD.words(self.search.secret),
            *(Span(2, y, " " * 49) for y in range(7, 11 + len(words))),
            *headline(_BOARD_MIDDLE, 7, large, "magenta", SQUAT),
            *words,
            *(self._celebration(now, code) if won else self._consolation(code)),
        ]
        until = min(moving_until(SLIDE_TIME, now), next_of(_BEATS if won else [], now))
        return Frame(body, status=f"Clicks: {self.search.clicks}", until=until)

    @staticmethod
    def _celebration(now: float, code: str) -> Drawing:
        act, time = divmod(now, _ACT_TIME)
        if act < 2 and time >= 2 * _SAYING_TIME:
            pose = int((time - 2 * _SAYING_TIME) / _POSE_TIME)
            return flipping(BUNNY_X, BUNNY_Y, min(pose, FLIP_POSES - 1))
        line = code if act < 2 and time >= _SAYING_TIME else "You win"
        return [*bubble(SPEECH_MIDDLE, 1, line), *bunny(BUNNY_X, BUNNY_Y, "pleased")]

    @staticmethod
    def _consolation(code: str) -> Drawing:
        line = f"You found the code,\n{code}.\nToo many clicks"
        return [*bunny(BUNNY_X, BUNNY_Y, "sorry"), *bubble(SPEECH_MIDDLE, 1, line)]
