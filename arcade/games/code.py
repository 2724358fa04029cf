"""Secret Code: move three suns until they match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from arcade.art import ui
from arcade.chance import draw_secret
from arcade.frame import NEVER, moving_until, next_of, progress
from arcade.games.shared import suns
from arcade.games.shared.fullround import FullRound
from arcade.games.shared.secret import SecretGame
from arcade.kit import Deal, Frame, Outcome, control
from arcade.layout.drawing import Drawing, Span, centred, moved
from arcade.scene import Event, Self
from arcade.text import UsageError, spelled

POLES = 3
CARROTS = 4  # the clicks allowed for a win
SPEECH = 19  # cells
_SAYING_TIME = 0.6
_ACT_TIME = 2 * _SAYING_TIME + ui.FLIP_TIME  # "You win", the code, a flip
_POSE_TIME = ui.FLIP_TIME / ui.FLIP_POSES
_BEATS = [n * _POSE_TIME for n in range(round(2 * _ACT_TIME / _POSE_TIME) + 1)]


@dataclass(frozen=True)
class CodeRound(FullRound):
    secret: int
    positions: tuple[int, ...] = (0,)  # at the start, and after each click
    sliding: int = -1  # the pole of the latest sun to move
    slid_at: float = -NEVER
    peeked_after: int | None = None  # how many clicks came before the latest look at the code
    victory: str = "You win"

    @property
    def clicks(self) -> int:
        return len(self.positions) - 1

    @property
    def done(self) -> bool:
        return self.positions[-1] == self.secret

    @property
    def outcome(self) -> Outcome:
        moves = [suns.code_name(position, POLES) for position in self.positions[1:]]
        return Outcome(self.clicks, self.done and self.clicks <= CARROTS, moves)

    @property
    def hints(self) -> int:
        return 0 if self.peeked_after is None else 1

    @property
    def bookmark(self) -> str | None:
        return "peeked" if self.had_help else None

    def resumed(self, bookmark: Any) -> Self:
        return replace(self, peeked_after=self.clicks) if bookmark else self

    @property
    def answer(self) -> str:
        return suns.code_name(self.secret, POLES)

    @property
    def was_unlucky(self) -> bool:
        """No order of clicks can do better than to try a new position each time."""
        return self.clicks > CARROTS and len(set(self.positions)) == len(self.positions)

    def after(self, moves: Sequence[Any]) -> Self:
        seen = list(self.positions)
        for position in (suns.position_of(move, POLES) for move in moves):
            is_a_click = position is not None and suns.differing(position, seen[-1]) == 1
            if is_a_click and seen[-1] != self.secret:
                seen.append(position or 0)
        return replace(self, positions=tuple(seen))

    def update(self, event: Event, now: float) -> Self:
        if self.done:
            return self
        if event in ("s", "S"):  # a tester's key, which no screen mentions
            return replace(self, peeked_after=self.clicks)
        pole = suns.pole_for(event, POLES)
        if pole is None:
            return self
        move = suns.code_name(suns.slid(self.positions[-1], pole, POLES), POLES)
        return replace(self.apply(move), sliding=pole, slid_at=now)

    def for_match(self) -> Self:
        return replace(self, victory="Found it")

    def is_play_key(self, event: Event) -> bool:
        return suns.pole_for(event, POLES) is not None

    def grades(self) -> list[float]:
        """Any position not yet tried is as good as any other."""
        clicked = enumerate(self.positions[1:], 1)
        return [0 if position in self.positions[:n] else 1 for n, position in clicked]

    def view(self, now: float) -> Frame:
        mood, speech = self._reaction()
        bunny = ui.speaking(ui.the_bunny(mood), speech, needed=True, room=SPEECH)
        bunny = ui.described(bunny, speech, _carrots_left(self.clicks) if self.clicks else "")
        slid = progress(now, self.slid_at, suns.SLIDE_TIME)
        board = suns.Board(POLES, self.positions[-1], self.sliding, slid)
        body = _garden(board, bunny, self.clicks)
        return Frame(body, until=moving_until(self.slid_at + suns.SLIDE_TIME, now))

    def _reaction(self) -> tuple[ui.Mood, str]:
        if self.peeked_after == self.clicks:
            return "waiting", f"Psst: {self.answer}"
        if not self.clicks:
            return "waiting", "Start now"
        if self.positions[-1] in self.positions[:-1]:
            return "worried", "You tried that one"
        if self.clicks >= CARROTS:
            return "sorry", "Find it anyway?"
        return "watching", _carrots_left(self.clicks)

    def finale(self, now: float) -> Frame:
        won = self.outcome.won
        code = self.answer
        verdict = f"{self.victory}:" if won else "Too many clicks:"
        luck = "No order of clicks wins more than 4 rounds in 7."
        story = ui.left_column(
            ui.prose(code, lead=ui.unbroken(verdict), left=True),
            ui.prose(f"Bad luck. {luck}", left=True, most=44) if self.was_unlucky else ui.NOTHING,
        )
        if won:
            little, talking = _celebration(now, code, self.victory)
        else:
            sorry = ui.the_bunny("sorry")
            little = sorry.little
            talking = ui.speaking(sorry, "I ran out of carrots", room=20)
        forms = ui.NOTHING, little, ui.at_least(talking, height=6)
        bunny = ui.undescribed(ui.either(*forms, priority=ui.CREATURE))
        after_a_loss = "No luck" if self.was_unlucky else "Oh no"
        news = self.victory if won else after_a_loss
        large = ui.in_lights(news, "magenta")
        slid = progress(now, 0, suns.SLIDE_TIME)
        board = suns.Board(POLES, self.secret, self.sliding, slid, shows_answer=True)
        lawn = _garden(board, bunny)
        in_the_sky = ui.tight_column(large, story, ui.blank(1, 0), gap=(0, 2))
        body = ui.either(
            ui.column(large, story, ui.optional(ui.at_least(lawn, height=5), ui.DETAIL)),
            # In a tall, narrow window the suns shrink, so that the flip is full size.
            ui.column(
                large, story, _garden(board, ui.at_least(bunny, width=SPEECH + 5, height=17))
            ),
            ui.at_least(_garden(board, bunny, above=in_the_sky), width=76, height=17),
            priority=ui.DETAIL,
        )
        body = ui.wide_if_short(body, ui.row(ui.column(large, story), lawn))
        until = min(moving_until(suns.SLIDE_TIME, now), next_of(_BEATS if won else [], now))
        return Frame(body, until=until)


def _draw_lawn(width: int, height: int, depth: int, clicks: int | None, is_biting: bool) -> Drawing:
    """The grass under the bunny, and in it as many carrots as there are clicks left."""
    spans = [Span(0, height - 1 - depth, "▀" * width, "green")]
    if clicks is None:
        return spans
    pitch = {1: 2, 3: 5, 6: 9}[depth]
    for n in range(CARROTS):
        eaten_by = CARROTS - n
        x = (width - 3 * pitch) // 2 + n * pitch
        state = "whole" if clicks < eaten_by else "eaten"
        if depth == 1:
            spans.append(centred(x, height - 1, "▼" if state == "whole" else "·", "red"))
            continue
        look = "bitten" if is_biting and clicks == eaten_by else state
        carrot = ui.sprite("things", f"carrot.{look}")
        spans += moved(ui.doubled(carrot) if depth == 6 else carrot, x - depth // 2, height - depth)
    return spans


def _garden(
    board: suns.Board, bunny: ui.Part, clicks: int | None = None, above: ui.Part = ui.NOTHING
) -> ui.Part:
    """With no `clicks` the round is over, and no carrots are drawn."""

    def form(depth: int) -> ui.Part:
        sky = ui.blank(1, (0, ui.ANY))
        lawn = (depth, clicks, board.slid < 1)
        poles = ui.tight_column(sky, above, sky, suns.board(board._replace(depth=depth)))
        margins = ui.Margins(bottom=1 + depth)
        seat = ui.around(ui.tight_column(sky, bunny), margins, _draw_lawn, arguments=lawn)
        return ui.row_or_column(poles, seat, gap=0, tight=True)

    if clicks is None:
        return form(1)
    forms = form(1), ui.at_least(form(3), height=19), ui.at_least(form(6), width=130, height=40)
    return ui.either(*forms, priority=ui.DETAIL, at_once=True)


def _carrots_left(clicks: int) -> str:
    left = max(0, CARROTS - clicks)
    return f"{spelled(left).title()} {'carrot' if left == 1 else 'carrots'} left"


def _celebration(now: float, code: str, victory: str) -> tuple[ui.Part, ui.Part]:
    """The bunny alone, and with room for its speech."""
    act, time = divmod(now, _ACT_TIME)
    if act < 2 and time >= 2 * _SAYING_TIME:
        pose = min(int((time - 2 * _SAYING_TIME) / _POSE_TIME), ui.FLIP_POSES - 1)
        return ui.little_somersault(pose), ui.somersault(pose, SPEECH)
    speech = code if act < 2 and time >= _SAYING_TIME else victory
    bunny = ui.the_bunny("pleased")
    return bunny.little, ui.speaking(bunny, speech, needed=True, room=SPEECH)


class SecretCode(SecretGame):
    name = "code"
    blurb = "Three suns, four clicks, luck"
    controls = (control("slide a sun", "1", "2", "3"),)
    units = ("click", "clicks")
    secret_example = "DownUpDown or dud"
    idea = (
        "The bunny's code is Up or Down for each sun. Press 1, 2 or 3 to slide one.\n\n"
        "Match the code within four clicks to win."
    )
    rules = (
        "The bunny has a secret code: Up or Down for each of the three suns.\n\n"
        "Press 1, 2 or 3, or click a sun, to slide it to the other end. The round ends the "
        "moment that the suns match the code.\n\n"
        "Each click costs a carrot. Match the code within four, which is par, to win. So "
        "try a new pattern every time."
    )
    par = CARROTS

    def with_secret(self, text: str) -> tuple["SecretCode", int]:
        secret, poles = suns.read_position(text)
        if poles != POLES or not secret:
            raise UsageError("a code has three words, and is not all Down")
        return self, secret

    def greeting_scene(self, line: str) -> ui.Part:
        return _garden(
            suns.Board(POLES, 0), ui.speaking(ui.the_bunny(), line, room=SPEECH), clicks=0
        )

    def deal(self, deal: Deal) -> FullRound:
        return CodeRound(deal.secret or draw_secret(deal.seed, 2**POLES - 1))  # never all down
