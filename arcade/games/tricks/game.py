"""Tricks: Bop-it, with new commands that join as you go."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from arcade.frame import control
from arcade.game import Deal
from arcade.games.bopit.game import BopIt

if TYPE_CHECKING:
    from arcade.games.bopit.rules import BopItRound


class Tricks(BopIt):
    title = "Tricks"
    blurb = "New commands join as you go"
    controls = (control("Do what it says"),)
    is_twist = True
    refuses: ClassVar = {"keys": "the commands of Tricks are about letters"}

    @property
    def idea(self) -> str:
        return f"Do what it says, in time. New commands join as you go.\n\n{self.about_slips}"

    @property
    def rules(self) -> str:
        return (
            "Hit the key before the bar drains. After every four hits a new command joins, and "
            "says what to do.\n\n"
            f"{self.about_slips} A pause skips a prompt, so a round paused twice sets no best."
        )

    @property
    def by_ear(self) -> Sequence[str]:
        return (
            *super().by_ear,
            "Twice means press it two times, and Not means any other letter.",
            "After means the next letter of the alphabet, and Wait means no key at all.",
        )

    def deal(self, deal: Deal) -> "BopItRound":
        from arcade.games.tricks.view import TricksView

        return TricksView(**self._basics(deal))
