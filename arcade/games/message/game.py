"""Message: ASCII Bop-it, with codes that spell the answer to a question."""

import string
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from arcade.game import Deal
from arcade.games.ascii.game import AsciiBopIt

if TYPE_CHECKING:
    from arcade.games.bopit.rules import BopItRound


@dataclass(frozen=True)
class Message(AsciiBopIt):
    """Its `keys` are fixed, and only say what the table shows."""

    title = "Message"
    blurb = "The codes spell something"
    is_twist = True
    refuses: ClassVar = {
        "keys": "the message decides which keys come",
        "missed": "the message decides which codes come",
    }

    keys: str = string.ascii_uppercase + string.ascii_lowercase

    @property
    def idea(self) -> str:
        return (
            "The codes spell the answer to a question. Hit each one's key, in its case.\n\n"
            "Once you see where it is going, just type it."
        )

    @property
    def rules(self) -> str:
        return (
            "The codes spell the answer to a question. Hit each one's key before the bar drains. "
            "Once you see where it is going, just type it.\n\n"
            f"Case matters, and spaces and punctuation come free. {self.about_slips} "
            "A round paused twice sets no best."
        )

    def deal(self, deal: Deal) -> "BopItRound":
        from arcade.games.message.rules import shuffled
        from arcade.games.message.view import MessageView

        return MessageView(**self._basics(deal), jokes=shuffled(deal.seed))
