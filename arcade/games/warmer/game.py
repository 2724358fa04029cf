"""Warmer: limited guesses, and a thermometer."""

from dataclasses import dataclass

from arcade.chance import draw_secret
from arcade.game import Deal, Question, Round
from arcade.games.shared.guessing.game import Guesser, blind_setting
from arcade.games.warmer.rules import LEVELS, WARMTHS, Candidates, Level
from arcade.layout import CREATURE, NOTHING, Part, either
from arcade.options import UsageError, read_number
from arcade.settings import one_of, setting

_IDEA = (
    "Find the number before your guesses run out. The thermometer shows how far off each one was."
)


def _answer(name: str, level: Level) -> tuple[str, ...]:
    hints = "up/down too" if level.tells_direction else "warmth only"
    return name, f"1–{level.top}", str(level.guesses), hints


@dataclass(frozen=True)
class Warmer(Guesser):
    """With no `level`, the start screen asks for one."""

    name = "warmer"
    title = "Warmer"
    blurb = "Few guesses and a thermometer"
    question = Question(
        "level",
        headings=("Range", "Guesses", "Hints"),
        answers={level.key: _answer(name, level) for name, level in LEVELS.items()},
    )

    level: str = setting(
        "",
        "Level",
        "the range, the guesses and the hints",
        one_of("LEVEL", list(LEVELS)),
        unset="ask",
        words="{}",
    )
    blind: bool = blind_setting()

    def with_secret(self, text: str) -> tuple["Warmer", int]:
        if not self.level:
            raise UsageError("in Warmer it needs --level, which sets the range")
        return self, read_number(text, 1, LEVELS[self.level].top)

    @property
    def idea(self) -> str:
        level = LEVELS.get(self.level)
        if not level:
            return "Find the number. The thermometer shows how far off you are."
        return f"{_IDEA}\n\nIt is from 1–{level.top}, and you have {level.guesses}."

    @property
    def rules(self) -> str:
        if not self.level:
            return _IDEA
        level = LEVELS[self.level]
        direction = "also hear" if level.tells_direction else "never hear"
        return (
            f"{_IDEA}\n\nOn {self.level}, it is between 1 and {level.top} and you have "
            f"{level.guesses} guesses. You {direction} whether to go higher or lower.\n\n"
            "You may guess a number that is already ruled out. Sometimes it tells you the most. "
            f"Par is {level.par}, the most that the coach ever needs."
        )

    @property
    def par(self) -> int:
        return LEVELS[self.level].par

    def picture(self) -> Part:
        from arcade.games.warmer.thermometer import upright

        return either(NOTHING, *upright(WARMTHS[1]), priority=CREATURE)

    def deal(self, deal: Deal) -> Round:
        from arcade.games.warmer.view import WarmerView

        level = LEVELS[self.level]
        secret = deal.secret or draw_secret(deal.seed, level.top)
        return WarmerView(
            secret,
            known=(Candidates.all_of(level),),
            allowed=level.guesses,
            is_blind=self.blind,
            shown_limit=min(level.guesses, deal.goal or level.guesses),
        )
