"""Riddle: Cracker, with the checks already made."""

from dataclasses import dataclass

from arcade.art.creatures import speaking, the_bunny
from arcade.chance import pick
from arcade.game import Deal, Round
from arcade.games.cracker.game import Cracker
from arcade.layout import Part
from arcade.options import UsageError
from arcade.scene import Self
from arcade.settings import Flags, number, setting


@dataclass(frozen=True)
class Riddle(Cracker):
    """Its clues are drawn from the seed, so a saved round needs only its checks."""

    title = "Riddle"
    blurb = "Only one code fits the clues"
    is_twist = True

    poles: int = setting(6, "Poles", "how many suns the code has", number(5, 8), words="{} poles")

    @classmethod
    def from_flags(cls, flags: Flags) -> Self:
        if flags.get("poles", cls.poles) < 5:
            raise UsageError("--poles: Riddle needs 5 to 8, since fewer leave nothing to work out")
        return super().from_flags(flags)

    def with_secret(self, text: str) -> tuple[Self, int]:
        game, secret = super().with_secret(text)
        if game.poles < 5:
            raise UsageError("a code in Riddle has 5 to 8 words")
        return game, secret

    @property
    def idea(self) -> str:
        return (
            "Each clue says how many of its suns match the code, up or down.\n\n"
            "Exactly one code fits them all. Work it out."
        )

    @property
    def rules(self) -> str:
        return (
            "Some checks are already made. Each says how many of its suns match the code, up or "
            "down. You are also told how many are up.\n\n"
            "Exactly one code fits them all. Work it out, slide the suns, and check with Enter. "
            "Par is 1."
        )

    @property
    def par(self) -> int:
        return 1

    def picture(self) -> Part:
        return speaking(the_bunny("watching"), "No guessing!", room=17)

    def _secret(self, seed: str) -> int:
        codes = [code for code in range(2**self.poles) if code.bit_count() == self.poles // 2]
        return pick(seed, "secret", index=0, choices=codes)

    def deal(self, deal: Deal) -> Round:
        from arcade.games.cracker.rules import Codes
        from arcade.games.riddle.rules import draw_clues
        from arcade.games.riddle.view import RiddleView

        secret = deal.secret or self._secret(deal.seed)
        clues = draw_clues(deal.seed, secret, self.poles)
        return RiddleView(secret, known=(Codes(self.poles, (secret,)),), clues=clues)
