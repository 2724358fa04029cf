"""Cracker: Secret Code by deduction."""

from dataclasses import dataclass, replace

from arcade.game import Deal, Game, Round
from arcade.games.cracker.rules import PARS, draw_secret
from arcade.games.poles.position import read_position
from arcade.options import SECRET, BadCall, Option, read_number


@dataclass(frozen=True)
class Cracker(Game):
    name = "cracker"
    title = "Cracker"
    blurb = "More suns, and no luck needed"
    controls = "Numbers or click: slide a sun   Enter check"
    units = ("check", "checks")
    options = (
        Option("--poles", "3 to 8 (default: 6)", "N", lambda text: read_number(text, 3, 8)),
        SECRET,
    )

    poles: int = 6

    def with_secret(self, text: str) -> tuple["Cracker", int]:
        secret, poles = read_position(text)
        if poles not in PARS or secret in (0, 2**poles - 1):
            raise BadCall("a code has 3 to 8 words, with at least one Up and one Down")
        return replace(self, poles=poles), secret

    @property
    def rules(self) -> str:
        return (
            f"Find which of the {self.poles} suns are up in the bunny's code. "
            "You are told how many.\n\n"
            "Sliding is free. Enter checks, and the bunny counts the suns "
            "that match, up or down:\n\n"
            "    the code    Up   Down  Down  Up\n"
            "    you check   Up   Up    Down  Up\n"
            "    a match?    yes  no    yes   yes    so: 3\n\n"
            "The fewer checks, the better."
        )

    @property
    def words(self) -> str:
        return "" if self.poles == Cracker.poles else f"{self.poles} poles"

    @property
    def par(self) -> int:
        return PARS[self.poles]

    def deal(self, deal: Deal) -> Round:
        from arcade.games.cracker.scene import CrackerRound

        return CrackerRound(self.poles, deal.secret or draw_secret(deal.seed, self.poles))
