"""The duel: a tug of war for two on one keyboard. Side 0 is the left, and side 1 the right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from arcade.art import ui
from arcade.frame import NEVER, Call, next_of
from arcade.games.bopit.game import COUNTDOWN
from arcade.games.bopit.parts import key_cap
from arcade.games.bopit.round import FLASH_TIME
from arcade.games.shared.fullround import FullRound
from arcade.kit import Deal, Frame, Game, Outcome, control, pick, setting
from arcade.layout.drawing import Drawing, Span, moved
from arcade.scene import Event, Self, is_character, is_non_latin
from arcade.settings import Flags, Values
from arcade.text import UsageError, composed, is_showable, quoted, shorten, width

SIDES = "Left", "Right"
LEAD = 7
LENGTH = 30.0
FREEZE = 0.5


class Side(NamedTuple):
    wanted: str = ""
    prompts: int = 0  # so far
    hits: int = 0
    slips: int = 0
    hit_at: float = -NEVER
    frozen_until: float = -NEVER


@dataclass(frozen=True)
class DuelRound(FullRound):
    seed: str
    countdown: float
    keys: tuple[str, ...]  # of each side
    names: tuple[str, ...] = ()
    sides: tuple[Side, ...] = (Side(), Side())
    begins_at: float = 0.0  # when the countdown ends
    ends_at: float = LENGTH
    is_overtime: bool = False  # the time is up, so any lead wins

    @property
    def needs_latin(self) -> bool:
        return not any(map(is_non_latin, "".join(self.keys)))

    @property
    def rope(self) -> int:
        """Steps toward the right."""
        left, right = self.sides
        return right.hits - right.slips - left.hits + left.slips

    @property
    def leader(self) -> int:
        return 1 if self.rope > 0 else 0

    @property
    def done(self) -> bool:
        return abs(self.rope) >= (1 if self.is_overtime else LEAD)

    @property
    def outcome(self) -> Outcome:
        return Outcome(abs(self.rope))

    def after(self, moves: Sequence[Any]) -> Self:
        return self  # a duel has no moves to save

    @property
    def deadline(self) -> float:
        return NEVER if self.is_overtime else self.ends_at

    def start(self, key: Event, now: float) -> Self:
        """The countdown takes none of the 30 s. After a pause, both get new keys."""
        left = self.ends_at - max(now, self.begins_at)
        sides = tuple(self._prompted(n, side) for n, side in enumerate(self.sides))
        begins_at = now + self.countdown
        return replace(self, sides=sides, begins_at=begins_at, ends_at=begins_at + left)

    def update(self, event: Event, now: float) -> Self:
        if now >= self.deadline:
            return replace(self, is_overtime=True)
        key = event.lower() if is_character(event) else ""
        n = next((n for n, keys in enumerate(self.keys) if key and key in keys), None)
        if self.done or n is None or now < max(self.begins_at, self.sides[n].frozen_until):
            return self
        side = self.sides[n]
        if key == side.wanted:
            side = self._prompted(n, side._replace(hits=side.hits + 1, hit_at=now))
        else:
            side = side._replace(slips=side.slips + 1, frozen_until=now + FREEZE)
        return replace(self, sides=(side, self.sides[1]) if n == 0 else (self.sides[0], side))

    def _prompted(self, n: int, side: Side) -> Side:
        others = self.keys[n].replace(side.wanted, "")
        wanted = pick(self.seed, SIDES[n], side.prompts, choices=others)
        return side._replace(wanted=wanted, prompts=side.prompts + 1)

    def view(self, now: float) -> Frame:
        waiting = self.begins_at - now
        left = max(0.0, self.ends_at - max(now, self.begins_at))
        count = str(math.ceil(3 * waiting / self.countdown)) if waiting > 0 else ""
        keys = [self._key(n, now, count) for n in range(2)]
        lead = f"{SIDES[self.leader]} leads by {abs(self.rope)}" if self.rope else "Level"
        moments = [self.begins_at - self.countdown * n / 3 for n in range(3)]
        moments.append(self.ends_at - math.ceil(left) + 1)
        for side in self.sides:
            moments += [side.frozen_until, side.hit_at + FLASH_TIME]
        tug = ui.described(self._pulling(now), lead)
        return Frame(
            ui.wide_if_short(ui.column(ui.row(*keys), tug), ui.row(keys[0], tug, keys[1])),
            tags=("Get ready",) if count else (),
            status="Next step wins" if self.is_overtime else f"{math.ceil(left)} s",
            until=next_of(moments, now),
            calls=(Call("Get ready"),) if count else self._calls(now),
        )

    def _calls(self, now: float) -> tuple[Call, ...]:
        said = [
            f"{name} frozen" if now < side.frozen_until else f"{name}: {side.wanted}"
            for name, side in zip(SIDES, self.sides, strict=True)
        ]
        return tuple(map(Call, [*said, "Next step wins"] if self.is_overtime else said))

    def _key(self, n: int, now: float, count: str) -> ui.Part:
        side = self.sides[n]
        is_frozen = now < side.frozen_until
        is_lit = now < side.hit_at + FLASH_TIME
        label = SIDES[n] if count else f"{SIDES[n]}: {side.wanted}"
        name = shorten(self.names[n], 10) if self.names else ""
        note = "Frozen!" if is_frozen else name
        cap = key_cap(count or ("*" if is_frozen else side.wanted), is_lit)
        state = ui.words(note, "reverse" if is_frozen else "magenta", room=10)
        state = ui.described(state, f"{SIDES[n]} is frozen" if is_frozen else "")
        text = ui.tight_column(ui.words(label, "bold", room=10), state)
        # Beside its cap, each side's name is toward the middle.
        beside = ui.at_least(ui.tight_row(*((text, cap) if n else (cap, text)), gap=1), width=34)
        return ui.either(ui.tight_column(cap, text), beside, priority=ui.DETAIL)

    def _pulling(self, now: float) -> ui.Part:
        left_is_frozen, right_is_frozen = (now < side.frozen_until for side in self.sides)
        mood: ui.Mood = "watching"
        pose: ui.Pose = "waiting"
        if self.rope > 2:
            mood = "worried"
            pose = "higher"
        elif self.rope < -2:
            mood = "pleased"
        if left_is_frozen:
            mood = "sorry"
        if right_is_frozen:
            pose = "lower"
        return _tug(self.rope, mood, pose)

    def tally(self, wins: Sequence[int]) -> ui.Part:
        figures = (ui.Column(name, right=True) for name in ("Wins", "Hits", "Slips"))
        rows = [
            ui.Row((name, str(won), str(side.hits), str(side.slips)))
            for name, won, side in zip(self.names or SIDES, wins, self.sides, strict=True)
        ]
        return ui.table((ui.Column(ink="bold", least=8), *figures), rows, scrolls=False)

    def finale(self, now: float) -> Frame:
        won = self.leader
        can_name = self.names and ui.can_letter(self.names[won].upper())
        name = self.names[won] if can_name else SIDES[won]
        tug = _tug(self.rope, "sorry" if won else "pleased", "higher" if won else "lower")
        return Frame(ui.column(ui.in_lights(f"{name} wins"), ui.undescribed(tug)))


def _rope(left: int, right: int, y: int, steps: int) -> Drawing:
    """Between two hands. The flag on it must reach a post."""
    middle = (left + right) // 2
    pitch = max(1, (right - left - 2) // (2 * LEAD))
    x = middle + steps * pitch
    marks = [Span(middle + n * pitch, y + 1, "·") for n in range(1 - LEAD, LEAD) if pitch > 1]
    posts = [Span(middle + n * pitch, y + 1, "▲", "magenta") for n in (-LEAD, LEAD)]
    flag = [Span(x, y - 1, "▐█", "red"), Span(x, y, "╪", "red")]
    rope = Span(left, y, "═" * (right - left), "yellow")
    return [rope, *marks, *posts, Span(middle, y + 1, "│"), *flag]


def _draw_rope(width: int, height: int, steps: int) -> Drawing:
    return _rope(0, width, 1, steps)


def _draw_little(width: int, height: int, steps: int, mood: ui.Mood, pose: ui.Pose) -> Drawing:
    head = ui.cropped(ui.surfer(pose), 6, 19, rows=5)
    return [*_rope(9, width - 13, 4, steps), *ui.little_bunny(mood), *moved(head, width - 13, 0)]


def _draw_beach(width: int, height: int, steps: int, mood: ui.Mood, pose: ui.Pose) -> Drawing:
    """The rope runs from behind the bunny's paws to the surfer's hand."""
    scale = height // 10
    pair = ui.bunny(mood, seat="paws"), moved(ui.cropped(ui.surfer(pose), 0, 25, rows=7), 0, 2)
    left, right = (ui.doubled(each) if scale == 2 else each for each in pair)
    hand = width - 25 * scale
    water = width // 2
    return [
        Span(0, 7 * scale, "═" * 21 * scale, "yellow"),
        *_rope(20 * scale, hand, y=7 * scale, steps=steps),
        *left,
        *moved(right, hand, 0),
        Span(0, 9 * scale, "▀" * water, "green"),
        Span(water, 9 * scale, ("▄█▀" * width)[: width - water], "cyan"),
    ]


def _tug(steps: int, mood: ui.Mood, pose: ui.Pose) -> ui.Part:
    rope = ui.canvas(_draw_rope, steps, width=(30, 62), height=3)
    little = ui.canvas(_draw_little, steps, mood, pose, width=(38, 70), height=6)
    beach = ui.canvas(_draw_beach, steps, mood, pose, width=(75, 90), height=10)
    large = ui.canvas(_draw_beach, steps, mood, pose, width=(150, 180), height=20)
    return ui.either(rope, little, beach, large, priority=ui.CREATURE)


def _fault_in(keys: str) -> str:
    sides = keys.split(",")
    every = keys.replace(",", "")
    if len(sides) != 2 or not all(2 <= len(side) <= 12 for side in sides):
        return "needs 2 to 12 keys for each side, with a comma between, as in aoeu,htns"
    if not all(is_showable(key) and width(key) and key.strip() for key in every):
        return "has a key that cannot be shown"
    return "has a key twice" if len(set(every)) < len(every) else ""


def _read_keys(text: str) -> str:
    keys = "".join(composed(text.lower()).split())
    if fault := _fault_in(keys):
        raise UsageError(f"{quoted(text)} {fault}")
    return keys


_KEYS = Values("LEFT,RIGHT", _read_keys, allows=lambda keys: not _fault_in(keys), is_typed=True)


@dataclass(frozen=True)
class Duel(Game):
    """Its `names` come from --players, and are not a setting of its own."""

    blurb = "Tug of war on one keyboard"
    controls = (control("Hit your own key"),)
    units = ("step", "steps")

    keys: str = setting("qwerasdf,uiophjkl", "Keys", "the left keys, a comma, and the right", _KEYS)
    countdown: float = setting(
        1.5, "Countdown", "wait before the first key; 0 skips it", COUNTDOWN, has_row=False
    )
    names: tuple[str, ...] = ()

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        names = tuple(flags.get("players", ()))
        if len(names) > 2:
            raise UsageError("--players: a duel is for two")
        return replace(super().from_flags(flags), names=names)

    @property
    def idea(self) -> str:
        left, right = map(" ".join, self.keys.split(","))
        return (
            f"Left has   {left}\nRight has  {right}\n\n"
            "Hit your key to pull. A wrong one freezes you. A lead of seven wins."
        )

    @property
    def rules(self) -> str:
        left, right = self.keys.split(",")
        return (
            f"Two players pull at once. The left one has the keys {left}, and the right one has "
            f"{right}.\n\n"
            "Hit your key to pull a step. A wrong key gives one away, and freezes you for a moment."
            "\n\nA lead of seven wins, or any lead after 30 s."
        )

    def picture(self) -> ui.Part:
        return ui.speaking(ui.the_bunny("pleased"), "Heave ho!", room=17)

    def deal(self, deal: Deal) -> FullRound:
        return DuelRound(deal.seed, self.countdown, tuple(self.keys.split(",")), self.names)
