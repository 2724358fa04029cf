"""Warmer: limited guesses, and a thermometer."""

from dataclasses import dataclass

from arcade.art.poster import TEXT_WIDTH, TEXT_X, poster
from arcade.frame import Button, Drawing, Span, in_line, stacked
from arcade.game import Answer, Deal, Game, Question, Round
from arcade.games.warmer.rules import LEVELS, WARMTHS, Candidates, Level, draw_secret
from arcade.games.warmer.thermometer import thermometer
from arcade.options import SECRET, BadCall, Option, read_choice, read_number
from arcade.text import wrap

_IDEA = (
    "Find the number before your guesses run out. The thermometer shows how far off each one was."
)


def _hints(level: Level) -> str:
    return "direction, warmth" if level.tells_direction else "warmth only"


@dataclass(frozen=True)
class Warmer(Game):
    name = "warmer"
    title = "Warmer"
    blurb = "Few guesses and a thermometer"
    controls = "Type a number, then Enter"
    units = ("guess", "guesses")
    options = (
        Option(
            "--level",
            "easy, medium, hard or expert (default: ask)",
            "LEVEL",
            lambda text: read_choice(text, LEVELS),
        ),
        SECRET,
    )

    level: str = ""  # empty until the player is asked

    def with_secret(self, text: str) -> tuple["Warmer", int]:
        if not self.level:
            raise BadCall("in Warmer it needs --level, which sets the range")
        return self, read_number(text, 1, LEVELS[self.level].top)

    @property
    def rules(self) -> str:
        level = LEVELS[self.level]
        direction = "also hear" if level.tells_direction else "never hear"
        return (
            f"{_IDEA}\n\nOn {self.level}, it is between 1 and {level.top} and you have "
            f"{level.guesses} guesses. You {direction} whether to go higher or lower.\n\n"
            "You may guess a number that is already ruled out. Sometimes it tells you the most."
        )

    @property
    def words(self) -> str:
        return self.level

    @property
    def par(self) -> int:
        return LEVELS[self.level].par

    def picture(self) -> Drawing:
        return thermometer(10, 7, WARMTHS[1])

    def question(self) -> Question | None:
        if self.level:
            return None
        drawing = [
            *poster(self.title, self.picture(), ""),
            *stacked(TEXT_X, 8, wrap(_IDEA, TEXT_WIDTH)),
            Span(TEXT_X + 4, 12, "Level   Range  Guesses  Hints", "magenta"),
        ]
        buttons = []
        for y, (name, level) in enumerate(LEVELS.items(), 13):
            details = f"1–{level.top:<5}{level.guesses:>7}  {_hints(level)}"
            drawing += in_line(TEXT_X, y, (f"[{level.key}] {name:8}", "bold"), (details, "plain"))
            buttons.append(Button(TEXT_X, y, TEXT_WIDTH, 1, level.key))
        answers = {level.key: Answer(Warmer(name)) for name, level in LEVELS.items()}
        return Question("Which level? (e/m/h/x)", "e m h x choose", drawing, answers, buttons)

    def deal(self, deal: Deal) -> Round:
        from arcade.games.warmer.scene import WarmerRound

        level = LEVELS[self.level]
        secret = deal.secret or draw_secret(deal.seed, level)
        known = (Candidates.all_of(level),)
        return WarmerRound(level, secret=secret, known=known, allowed=level.guesses)
