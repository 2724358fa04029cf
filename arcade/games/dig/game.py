"""Dig: Warmer, in two dimensions."""

from typing import ClassVar

from arcade.art.creatures import speaking, the_bunny
from arcade.chance import draw_secret
from arcade.frame import control
from arcade.game import Deal, Game, Round
from arcade.layout import Part
from arcade.options import UsageError, quoted
from arcade.scene import DOWN, ENTER, LEFT, RIGHT, UP, Self


class Dig(Game):
    name = "warmer"
    title = "Dig"
    blurb = "Find a carrot by how warm it is"
    controls = control("move", LEFT, UP, DOWN, RIGHT), control("dig", ENTER)
    units = ("guess", "guesses")
    gives_hints = True
    secret_example = "f4"
    is_twist = True
    refuses: ClassVar = {
        "level": "Dig has only one field",
        "blind": "a twist keeps every reply on the screen",
    }

    def with_secret(self, text: str) -> tuple[Self, int]:
        from arcade.games.dig.rules import read_hole

        if (hole := read_hole(text)) is None:
            raise UsageError(f"{quoted(text)} is not a place in the field, from a1 to p8")
        return self, hole

    @property
    def idea(self) -> str:
        return (
            "Find the carrot in ten digs.\n\n"
            "Each hole shows how far off it is: steps across plus steps down."
        )

    @property
    def rules(self) -> str:
        return (
            "A carrot is buried in the field. You have ten digs, and each hole shows how far off "
            "it is: steps across plus steps down.\n\n"
            "Move with the arrows and dig with Enter, or click, or type f4 and Enter. Par is 6."
        )

    @property
    def par(self) -> int:
        return 6

    def picture(self) -> Part:
        return speaking(the_bunny("watching"), "I left it here...", room=17)

    def deal(self, deal: Deal) -> Round:
        from arcade.games.dig.rules import DIGS, HOLES, Places
        from arcade.games.dig.view import DigView

        secret = deal.secret or draw_secret(deal.seed, len(HOLES))
        return DigView(
            secret, known=(Places(),), allowed=DIGS, shown_limit=min(DIGS, deal.goal or DIGS)
        )
