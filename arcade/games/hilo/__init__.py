"""Hi-Lo: find the number from higher and lower hints."""

from dataclasses import dataclass

from arcade.art.surfer import surfer
from arcade.frame import Drawing
from arcade.game import Deal, Game, Round
from arcade.games.hilo import rules
from arcade.options import SECRET, BadCall, Option, read_number


@dataclass(frozen=True)
class HiLo(Game):
    name = "hilo"
    title = "Hi-Lo"
    blurb = "Find the number: higher or lower"
    controls = "Type a number, then Enter"
    units = ("guess", "guesses")
    options = (
        Option(
            "--max",
            "fix the range, 2 to 1,000,000 (default: 10, 100 or 1000, by chance)",
            "N",
            lambda text: read_number(text, 2, rules.LARGEST),
        ),
        SECRET,
    )

    max: int = 0  # 0 leaves the range to chance

    def with_secret(self, text: str) -> tuple["HiLo", int]:
        secret = read_number(text, 1, self.max or rules.LARGEST)
        if not self.max and secret > rules.RANGES[-1]:
            raise BadCall(f"a number over {rules.RANGES[-1]} needs --max")
        return self, secret

    def settle(self, seed: str, secret: int | None) -> "HiLo":
        if self.max:
            return self
        return HiLo(
            min(n for n in rules.RANGES if n >= secret) if secret else rules.draw_range(seed)
        )

    @property
    def rules(self) -> str:
        number = (
            f"a number, 1–{self.max}"
            if self.max
            else "a range, 1–10, 1–100 or 1–1000, and a number in it"
        )
        return (
            f"The surfer picks {number}.\n\n"
            "Guess it. He tells you to go higher or lower, and the number line closes in on "
            "what is left.\n\n"
            "Take all the guesses you like; fewer is better. To make par every time, guess the "
            "middle of what is left."
        )

    @property
    def words(self) -> str:
        return f"1-{self.max}" if self.max else ""

    @property
    def par(self) -> int:
        return rules.par(self.max)

    def picture(self) -> Drawing:
        return surfer(2, 7)

    def deal(self, deal: Deal) -> Round:
        from arcade.games.hilo.scene import HiLoRound

        whole = rules.Interval(1, self.max)
        secret = deal.secret or rules.draw_secret(deal.seed, self.max)
        return HiLoRound(deal.seed, secret=secret, known=(whole,))
