"""Fib: Hi-Lo, with one reply that is a lie."""

from typing import ClassVar

from arcade.art.creatures import speaking, the_surfer
from arcade.chance import draw, draw_secret
from arcade.game import Deal, Round
from arcade.games.shared.guessing.game import Guesser
from arcade.layout import Part
from arcade.options import read_number
from arcade.scene import Self


class Fib(Guesser):
    name = "hilo"
    title = "Fib"
    blurb = "The surfer lies, just once"
    is_twist = True
    refuses: ClassVar = {
        "max": "Fib is always 1 to 100",
        "blind": "a twist keeps every reply on the screen",
    }

    def with_secret(self, text: str) -> tuple[Self, int]:
        return self, read_number(text, 1, 100)

    @property
    def idea(self) -> str:
        return (
            "Guess the surfer's number, 1–100. He says higher or lower.\n\n"
            "But exactly one of his first five replies is a lie."
        )

    @property
    def rules(self) -> str:
        return (
            "The surfer picks a number, 1–100, and tells you to go higher or lower.\n\n"
            "But exactly one of his first five replies is a lie.\n\n"
            "A right guess always wins, and you may guess a number again. Par is 9.\n\n"
            "The coach counts cases. A case is a number, together with which reply is the lie."
        )

    @property
    def par(self) -> int:
        return 9

    def picture(self) -> Part:
        return speaking(the_surfer("pleased"), "Would I lie, dude?")

    def deal(self, deal: Deal) -> Round:
        from arcade.games.fib.rules import LIES, TOP, Cases
        from arcade.games.fib.view import FibView

        secret = deal.secret or draw_secret(deal.seed, TOP)
        lie = draw(deal.seed, "lie", index=0, n=LIES)
        return FibView(secret, known=(Cases(),), takes_repeats=True, lie=lie)
