"""Secret Code: move three suns until they match."""

from dataclasses import dataclass

from arcade.frame import Drawing
from arcade.game import Answer, Deal, Game, Question, Round
from arcade.games.code.rules import CARROTS, POLES, draw_secret
from arcade.games.poles.position import read_position
from arcade.options import SECRET, BadCall


@dataclass(frozen=True)
class SecretCode(Game):
    name = "code"
    title = "Secret Code"
    blurb = "Three suns, four clicks, luck"
    controls = "1 2 3 or click: slide a sun"
    units = ("click", "clicks")
    options = (SECRET,)
    unscored = ("explained",)

    explained: bool = False

    def with_secret(self, text: str) -> tuple["SecretCode", int]:
        secret, poles = read_position(text)
        if poles != POLES or not secret:
            raise BadCall("a code has three words, and is not all Down")
        return self, secret

    @property
    def rules(self) -> str:
        return (
            "The bunny has a secret code: Up or Down for each of the three suns.\n\n"
            "Press 1, 2 or 3, or click a sun, to slide it to the other end. The round ends the "
            "moment that the suns match the code.\n\n"
            "Each click costs a carrot. Match the code within four to win, so try a new pattern "
            "every time."
        )

    @property
    def par(self) -> int:
        return CARROTS

    def question(self) -> Question | None:
        from arcade.games.code.garden import garden

        if self.explained:
            return None
        told, prompt = SecretCode(explained=True), "Instructions? (y/n)"
        answers = {"y": Answer(told, starts=False), "n": Answer(told)}
        return Question(prompt, "y explain   n play", garden(prompt), answers)

    def poster(self) -> Drawing:
        from arcade.games.code.garden import instructions

        return instructions(self.rules)

    def deal(self, deal: Deal) -> Round:
        from arcade.games.code.scene import CodeRound

        return CodeRound(deal.secret or draw_secret(deal.seed))
