"""The duel is declared as a game is, so it gets a start screen, settings and a pause."""

from dataclasses import dataclass, replace

from arcade.art.creatures import speaking, the_bunny
from arcade.frame import control
from arcade.game import Deal, Game, Round
from arcade.games.bopit.game import COUNTDOWN
from arcade.layout import Part
from arcade.modes.duel import BLURB
from arcade.options import UsageError, composed, quoted
from arcade.scene import Self
from arcade.settings import Flags, Values, setting
from arcade.text import is_showable, width


def _fault_in(keys: str) -> str:
    sides, every = keys.split(","), keys.replace(",", "")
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

    name = "duel"
    title = "Duel"
    blurb = BLURB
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

    def picture(self) -> Part:
        return speaking(the_bunny("pleased"), "Heave ho!", room=17)

    def deal(self, deal: Deal) -> Round:
        from arcade.modes.duel.view import DuelView

        return DuelView(deal.seed, self.countdown, tuple(self.keys.split(",")), self.names)
