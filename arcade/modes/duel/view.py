"""How a duel looks: a key for each side, over the bunny and the surfer with their rope."""

import math
from typing import NamedTuple

from arcade.art.bunny import Mood, bunny, little_bunny
from arcade.art.lettering import can_letter, in_lights
from arcade.art.sprites import cropped, doubled
from arcade.art.surfer import Pose, surfer
from arcade.drawing import Drawing, Span, moved
from arcade.frame import Call, Frame, next_of
from arcade.games.bopit.parts import key_cap
from arcade.games.bopit.view import FLASH_TIME
from arcade.layout import (
    CREATURE,
    DETAIL,
    Part,
    at_least,
    canvas,
    column,
    described,
    either,
    row,
    tight_column,
    tight_row,
    undescribed,
    wide_if_short,
    words,
)
from arcade.modes.duel.rules import LEAD, SIDES, DuelRound
from arcade.text import shorten


class Tug(NamedTuple):
    rope: int
    bunny: Mood
    surfer: Pose


def _rope(left: int, right: int, y: int, steps: int) -> Drawing:
    """Between two hands. The flag on it must reach a post."""
    middle, pitch = (left + right) // 2, max(1, (right - left - 2) // (2 * LEAD))
    x = middle + steps * pitch
    marks = [Span(middle + n * pitch, y + 1, "·") for n in range(1 - LEAD, LEAD) if pitch > 1]
    posts = [Span(middle + n * pitch, y + 1, "▲", "magenta") for n in (-LEAD, LEAD)]
    flag = [Span(x, y - 1, "▐█", "red"), Span(x, y, "╪", "red")]
    return [
        Span(left, y, "═" * (right - left), "yellow"),
        *marks,
        *posts,
        Span(middle, y + 1, "│"),
        *flag,
    ]


def _draw_rope(width: int, height: int, tug: Tug) -> Drawing:
    return _rope(0, width, y=1, steps=tug.rope)


def _draw_little(width: int, height: int, tug: Tug) -> Drawing:
    head = cropped(surfer(tug.surfer), 6, 19, rows=5)
    return [
        *_rope(9, width - 13, y=4, steps=tug.rope),
        *little_bunny(tug.bunny),
        *moved(head, width - 13, 0),
    ]


def _draw_beach(width: int, height: int, tug: Tug) -> Drawing:
    """The rope runs from behind the bunny's paws to the surfer's hand."""
    scale = height // 10
    pair = [
        bunny(0, 0, mood=tug.bunny, seat="paws"),
        moved(cropped(surfer(tug.surfer), 0, 25, rows=7), 0, 2),
    ]
    left, right = (doubled(each) if scale == 2 else each for each in pair)
    hand, water = width - 25 * scale, width // 2
    return [
        Span(0, 7 * scale, "═" * 21 * scale, "yellow"),
        *_rope(20 * scale, hand, y=7 * scale, steps=tug.rope),
        *left,
        *moved(right, hand, 0),
        Span(0, 9 * scale, "▀" * water, "green"),
        Span(water, 9 * scale, ("▄█▀" * width)[: width - water], "cyan"),
    ]


def _tug(tug: Tug) -> Part:
    rope = canvas(_draw_rope, tug, width=(30, 62), height=3)
    little = canvas(_draw_little, tug, width=(38, 70), height=6)
    beach, large = (canvas(_draw_beach, tug, width=(75 * n, 90 * n), height=10 * n) for n in (1, 2))
    return either(rope, little, beach, large, priority=CREATURE)


class DuelView(DuelRound):
    def view(self, now: float) -> Frame:
        waiting, left = self.begins_at - now, max(0.0, self.ends_at - max(now, self.begins_at))
        count = str(math.ceil(3 * waiting / self.countdown)) if waiting > 0 else ""
        keys = [self._key(n, now, count) for n in range(2)]
        lead = f"{SIDES[self.leader]} leads by {abs(self.rope)}" if self.rope else "Level"
        moments = [
            self.ends_at - math.ceil(left) + 1,
            *(self.begins_at - self.countdown * n / 3 for n in range(3)),
        ]
        for side in self.sides:
            moments += [side.frozen_until, side.hit_at + FLASH_TIME]
        tug = described(_tug(self._poses(now)), lead)
        return Frame(
            wide_if_short(column(row(*keys), tug), row(keys[0], tug, keys[1])),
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

    def _key(self, n: int, now: float, count: str) -> Part:
        side = self.sides[n]
        is_frozen, is_lit = now < side.frozen_until, now < side.hit_at + FLASH_TIME
        label = SIDES[n] if count else f"{SIDES[n]}: {side.wanted}"
        note = "Frozen!" if is_frozen else shorten(self.names[n], 10) if self.names else ""
        cap = key_cap(count or ("*" if is_frozen else side.wanted), is_lit)
        state = words(note, "reverse" if is_frozen else "magenta", room=10)
        text = tight_column(
            words(label, "bold", room=10),
            described(state, f"{SIDES[n]} is frozen" if is_frozen else ""),
        )
        # Beside its cap, each side's name is toward the middle.
        beside = tight_row(*((text, cap) if n else (cap, text)), gap=1)
        return either(tight_column(cap, text), at_least(beside, width=34), priority=DETAIL)

    def _poses(self, now: float) -> Tug:
        left_is_frozen, right_is_frozen = (now < side.frozen_until for side in self.sides)
        mood: Mood = "watching"
        pose: Pose = "waiting"
        if self.rope > 2:
            mood, pose = "worried", "higher"
        elif self.rope < -2:
            mood = "pleased"
        return Tug(
            self.rope, "sorry" if left_is_frozen else mood, "lower" if right_is_frozen else pose
        )

    def finale(self, now: float) -> Frame:
        won = self.leader
        name = self.names[won] if self.names and can_letter(self.names[won].upper()) else SIDES[won]
        tug = Tug(self.rope, "sorry" if won else "pleased", "higher" if won else "lower")
        return Frame(column(in_lights(f"{name} wins"), undescribed(_tug(tug))))
