"""How a round of Message looks: ASCII Bop-it, under a question and its answer so far."""

from arcade.art.boxes import boxed
from arcade.drawing import Inked
from arcade.frame import Call, Cramped, Frame
from arcade.games.ascii.table import CodeTable, ascii_table
from arcade.games.ascii.view import AsciiView
from arcade.games.bopit.view import Moment
from arcade.games.message.rules import MessageRound, Spot, letters_of
from arcade.layout import (
    DETAIL,
    NOTHING,
    TRIM,
    Part,
    at_least,
    blank,
    described,
    either,
    inked_words,
    left_column,
    optional,
    prose,
    tight_column,
    words,
)

_ALL = 99  # more letters than any answer has


def _filled(answer: str, letters: int) -> list[Inked]:
    """The answer up to this many letters, a mark at the next, and blanks for the rest."""
    pieces: list[Inked] = []
    for character in answer:
        if not character.isalpha() or letters > 0:
            pieces.append((character, "bold"))
        else:
            pieces.append(("_", "plain") if letters else ("?", "reverse"))
        if character.isalpha():
            letters -= 1
        pieces.append((" ", "plain"))
    return pieces[:-1]


class MessageView(MessageRound, AsciiView):
    def arranged(self, moment: Moment) -> Frame:
        slipped_at = self.slipped_at if self.slip and (self.counting_down or self.done) else None
        spot = slipped_at._replace(letter=_ALL) if slipped_at else self.spot
        question, answer = self.joke_at(spot)
        spaced = inked_words(*_filled(answer, spot.letter), room=38)
        so_far = letters_of(answer)[: spot.letter]
        # An answer's last letter brings the next question, so the finished one moves to the top.
        last = self.joke_at(Spot(spot.joke - 1))[1] if spot.joke and not slipped_at else ""
        joke = tight_column(
            words(question, room=38), described(spaced, so_far and f"So far: {so_far}")
        )
        over_the_bunny = tight_column(
            either(joke, boxed(joke, ink="cyan", padding=(0, 0)), priority=DETAIL), moment.bunny
        )
        frame = super().arranged(moment._replace(bunny=over_the_bunny))
        # A small window has room for the table of only one case.
        keys = "".join(key for key in self.keys if key.isupper() == self.next_key().isupper())
        bare, _ = ascii_table(CodeTable(keys, self.base))
        board = tight_column(joke, at_least(bare, height=5) if self.shows_table else NOTHING)
        return frame._replace(
            tags=(last,) if last else (),
            cramped=Cramped(moment.headline, board, moment.bar),
        )

    def calls(self, now: float) -> tuple[Call, ...]:
        """A question is told once, after the first code of its answer."""
        question = () if self.counting_down else (Call(self.joke_at(self.spot)[0]),)
        return *super().calls(now), *question

    def result(self, heading: Part, bunny: Part, cheer: Part) -> Part:
        question, answer = self.joke_at(self.slipped_at or self.spot)
        joke = prose(question, left=True, least=36), words(answer, "bold"), optional(blank(), TRIM)
        rest = left_column(*joke, cheer)
        return super().result(heading, bunny, rest)
