"""Cracker: Secret Code by deduction."""

from dataclasses import dataclass, replace

from arcade.chance import draw_secret
from arcade.frame import control
from arcade.game import Deal, Game, Round
from arcade.options import UsageError
from arcade.scene import ENTER, Self
from arcade.settings import number, setting

PARS = {3: 3, 4: 4, 5: 4, 6: 5, 7: 6, 8: 6}  # by poles


@dataclass(frozen=True)
class Cracker(Game):
    """Its par depends on the number of poles."""

    name = "cracker"
    title = "Cracker"
    blurb = "More suns, and no luck needed"
    controls = control("Numbers or clicks slide suns"), control("check", ENTER)
    units = ("check", "checks")
    gives_hints = True
    secret_example = "DownUpDown or dud"

    poles: int = setting(
        6, "Poles", "how many suns the code has", number(min(PARS), max(PARS)), words="{} poles"
    )

    def with_secret(self, text: str) -> tuple[Self, int]:
        from arcade.games.shared.poles.rules import read_position

        secret, poles = read_position(text)
        if poles not in PARS or secret in (0, 2**poles - 1):
            raise UsageError("a code has 3 to 8 words, with at least one Up and one Down")
        return replace(self, poles=poles), secret

    @property
    def idea(self) -> str:
        return (
            "Find which suns are up in the bunny's code.\n\n"
            "Slide them, and check. The bunny counts those that match, up or down."
        )

    @property
    def rules(self) -> str:
        return (
            f"Find which of the {self.poles} suns are up in the bunny's code. "
            "You are told how many.\n\n"
            "Sliding is free. Enter checks, and the bunny counts the suns "
            "that match, up or down:\n\n"
            "  If the code is  Up Down Down Up\n"
            "  and you check   Up Up   Down Up\n"
            "  then three match.\n\n"
            f"The coach never needs more than {self.par} checks, so that is par."
        )

    @property
    def par(self) -> int:
        return PARS[self.poles]

    def difficulty(self, seed: str) -> int:
        """The number of Ups, which sets how many codes there are to choose from."""
        return self._secret(seed).bit_count()

    def _secret(self, seed: str) -> int:
        return draw_secret(seed, 2**self.poles - 2)  # never all up or all down

    def deal(self, deal: Deal) -> Round:
        from arcade.games.cracker.rules import Codes
        from arcade.games.cracker.view import CrackerView

        secret = deal.secret or self._secret(deal.seed)
        return CrackerView(secret, known=(Codes.like(secret, self.poles),))
