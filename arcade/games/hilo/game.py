"""Hi-Lo: find the number from higher and lower hints."""

from dataclasses import dataclass, replace

from arcade.art.creatures import the_surfer
from arcade.chance import draw_secret, pick
from arcade.game import Deal, Round
from arcade.games.hilo import rules
from arcade.games.shared.guessing.game import Guesser, blind_setting
from arcade.layout import Part
from arcade.options import UsageError, read_number
from arcade.settings import number, setting


@dataclass(frozen=True)
class HiLo(Guesser):
    """With no `max`, each round draws its own range."""

    name = "hilo"
    title = "Hi-Lo"
    blurb = "Find the number: higher or lower"

    max: int = setting(
        0,
        "Range",
        "the highest number, if not 10, 100 or 1000 by chance",
        number(2, rules.LARGEST, steps=(0, *rules.RANGES, 10_000, rules.LARGEST)),
        unset="by chance",
        words="1-{}",
    )
    blind: bool = blind_setting()

    def with_secret(self, text: str) -> tuple["HiLo", int]:
        secret = read_number(text, 1, self.max or rules.LARGEST)
        if not self.max and secret > rules.RANGES[-1]:
            raise UsageError(f"a number over {rules.RANGES[-1]} needs --max")
        return self, secret

    def with_chance_settled(self, deal: Deal) -> "HiLo":
        if self.max:
            return self
        if deal.secret:
            return replace(self, max=min(top for top in rules.RANGES if top >= deal.secret))
        return replace(self, max=pick(deal.seed, "range", index=0, choices=rules.RANGES))

    @property
    def idea(self) -> str:
        where = f", 1–{self.max}" if self.max else ""
        return (
            f"The surfer picks a number{where}. Guess it, and he says higher or lower.\n\n"
            "How few guesses can you take?"
        )

    @property
    def rules(self) -> str:
        what = (
            f"a number, 1–{self.max}"
            if self.max
            else "a range, 1–10, 1–100 or 1–1000, and a number in it"
        )
        keeping = (
            "you keep track in your head"
            if self.blind
            else "the number line closes in on what is left"
        )
        return (
            f"The surfer picks {what}.\n\n"
            f"Guess it. He tells you to go higher or lower, and {keeping}.\n\n"
            "Fewer guesses are better. Par is the most that the coach ever needs."
        )

    @property
    def par(self) -> int:
        return rules.par(self.max)

    def picture(self) -> Part:
        return the_surfer().alone

    def deal(self, deal: Deal) -> Round:
        from arcade.games.hilo.view import HiLoView

        secret = deal.secret or draw_secret(deal.seed, self.max)
        known = (rules.Interval(1, self.max),)
        return HiLoView(secret, known, is_blind=self.blind, seed=deal.seed)
