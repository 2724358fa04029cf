"""Secret Code: move three suns until they match."""

from arcade.chance import draw_secret
from arcade.frame import control
from arcade.game import Deal, Game, Round
from arcade.layout import Part
from arcade.options import UsageError


class SecretCode(Game):
    name = "code"
    title = "Secret Code"
    blurb = "Three suns, four clicks, luck"
    controls = (control("slide a sun", "1", "2", "3"),)
    units = ("click", "clicks")
    secret_example = "DownUpDown or dud"

    def with_secret(self, text: str) -> tuple["SecretCode", int]:
        from arcade.games.code.rules import POLES
        from arcade.games.shared.poles.rules import read_position

        secret, poles = read_position(text)
        if poles != POLES or not secret:
            raise UsageError("a code has three words, and is not all Down")
        return self, secret

    @property
    def idea(self) -> str:
        return (
            "The bunny's code is Up or Down for each sun. Press 1, 2 or 3 to slide one.\n\n"
            "Match the code within four clicks to win."
        )

    @property
    def rules(self) -> str:
        return (
            "The bunny has a secret code: Up or Down for each of the three suns.\n\n"
            "Press 1, 2 or 3, or click a sun, to slide it to the other end. The round ends the "
            "moment that the suns match the code.\n\n"
            "Each click costs a carrot. Match the code within four, which is par, to win. So "
            "try a new pattern every time."
        )

    @property
    def par(self) -> int:
        from arcade.games.code.rules import CARROTS

        return CARROTS

    def greeting(self, line: str) -> Part:
        from arcade.games.code.view import before_the_round

        return before_the_round(line)

    def deal(self, deal: Deal) -> Round:
        from arcade.games.code.rules import POLES
        from arcade.games.code.view import CodeView

        return CodeView(deal.secret or draw_secret(deal.seed, 2**POLES - 1))  # never all down
