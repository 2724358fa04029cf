"""Which keys to draw on a touch screen: those that the scene needs, and those that it names."""

from typing import Any

from arcade.frame import Frame
from arcade.games.code import CodeRound
from arcade.games.cracker import CrackerRound
from arcade.games.shared.guessing import GuessingRound
from arcade.layout.parts import Part
from arcade.modes.round.play import Play
from arcade.scene import BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, UP, Scene


def _has_a_field(part: Part) -> bool:
    return bool(part.typing) or any(map(_has_a_field, part.children))


def keys_for(scene: Scene, frame: Frame) -> dict[str, Any]:
    meanings = {key: each.meaning for each in frame.controls for key in each.keys}
    answers = frame.prompt.answers if frame.prompt else ""
    named = [*meanings, *answers]
    rows = []
    played = scene.round if isinstance(scene, Play) and frame.in_play else None
    if isinstance(played, GuessingRound):
        rows = [[*"12345"], [*"67890"]]
        named.append(BACKSPACE)
    elif isinstance(played, CrackerRound | CodeRound):
        poles = played.poles if isinstance(played, CrackerRound) else 3
        rows = [[str(number) for number in range(1, poles + 1)]]
    elif played:
        arrows = [key for key in (LEFT, UP, DOWN, RIGHT) if key in named]
        rows = [arrows] if arrows else []
        named = [key for key in named if key not in arrows]
    else:
        named = [UP, DOWN, *named]  # any still screen may scroll
    is_for_letters = played is not None and not rows
    has_letters = is_for_letters or (played is None and _has_a_field(frame.body))
    others = [key for key in dict.fromkeys(named) if key not in (ESC, ENTER)]
    rows.append([ESC, *others, ENTER])
    return {"type": "keys", "hasLetters": has_letters, "rows": rows, "meanings": meanings}
