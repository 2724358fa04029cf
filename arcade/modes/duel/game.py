"""The duel is declared as a game is, so it gets a start screen, settings and a pause."""

from dataclasses import dataclass, replace

from arcade.art.creatures import speaking, the_bunny
from arcade.frame import control
from arcade.game import Deal, Game, Round
from arcade.games.bopit.game import COUNTDOWN
from arcade.layout import Part
from arcade.modes.duel import BLURB
from arcade.options import UsageError
from arcade.scene import Self
from arcade.settings import Flags, setting


@dataclass(frozen=True)
class Duel(Game):
    """Its `names` come from --players, and are not a setting of its own."""

    name = "duel"
    title = "Duel"
    blurb = BLURB
    controls = (control("Hit your own key"),)
    units = ("step", "steps")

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
        return (
            "Left has   q w e r a s d f\nRight has  u i o p h j k l\n\n"
            "Hit your key to pull. A wrong one freezes you. A lead of seven wins."
        )

    @property
    def rules(self) -> str:
        return (
            "Two players pull at once. The left one has the keys qwerasdf, and the right one has "
            "uiophjkl.\n\n"
            "Hit your key to pull a step. A wrong key gives one away, and freezes you for a moment."
            "\n\nA lead of seven wins, or any lead after 30 s."
        )

    def picture(self) -> Part:
        return speaking(the_bunny("pleased"), "Heave ho!", room=17)

    def deal(self, deal: Deal) -> Round:
        from arcade.modes.duel.view import DuelView

        return DuelView(deal.seed, self.countdown, self.names)
