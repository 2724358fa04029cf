"""Warmer: limited guesses, and a thermometer."""

from dataclasses import dataclass

from arcade.game import Deal, Round
from arcade.games.shared.guessing.game import Guesser, blind_setting
from arcade.games.shared.guessing.rules import Hunt
from arcade.games.warmer.rules import LEVELS, WARMTHS, Candidates, Level, draw_secret
from arcade.games.warmer.thermometer import upright
from arcade.games.warmer.view import WarmerRound
from arcade.layout import CREATURE, NOTHING, Part, either
from arcade.options import UsageError, read_number
from arcade.settings import Answer, Question, one_of, setting

_IDEA = (
    "Find the number before your guesses run out. The thermometer shows how far off each one was."
)


def _answer(name: str, level: Level) -> Answer:
    hints = "up/down too" if level.tells_direction else "warmth only"
    return Answer(level.key, name, (f"1–{level.top}", str(level.guesses), hints))


@dataclass(frozen=True)
class Warmer(Guesser):
    name = "warmer"
    title = "Warmer"
    blurb = "Few guesses and a thermometer"

    level: str = setting(
        "",
        "Level",
        "the range, the guesses and the hints",
        one_of("LEVEL", list(LEVELS)),
        unset="ask",
        words="{}",
        question=Question(
            ("Range", "Guesses", "Hints"), tuple(_answer(*each) for each in LEVELS.items())
        ),
    )
    blind: bool = blind_setting()

    def with_secret(self, text: str) -> tuple["Warmer", int]:
        if not self.level:
            raise UsageError("in Warmer it needs --level, which sets the range")
        return self, read_number(text, 1, LEVELS[self.level].top)

    @property
    def rules(self) -> str:
        if not self.level:
            return _IDEA
        level = LEVELS[self.level]
        direction = "also hear" if level.tells_direction else "never hear"
        return (
            f"{_IDEA}\n\nOn {self.level}, it is between 1 and {level.top} and you have "
            f"{level.guesses} guesses. You {direction} whether to go higher or lower.\n\n"
            "You may guess a number that is already ruled out. Sometimes it tells you the most."
        )

    @property
    def par(self) -> int:
        return LEVELS[self.level].par

    def picture(self) -> Part:
        return either(NOTHING, *upright(WARMTHS[1]), adds=CREATURE)

    def deal(self, deal: Deal) -> Round:
        level = LEVELS[self.level]
        secret = deal.secret or draw_secret(deal.seed, level)
        return WarmerRound(
            Hunt(secret, (Candidates.all_of(level),), level.guesses),
            is_blind=self.blind,
            level=level,
            allowed=min(level.guesses, deal.goal or level.guesses),
        )
