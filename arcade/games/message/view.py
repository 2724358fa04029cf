"""How a round of Message looks: ASCII Bop-it, under a question and its answer so far."""

from arcade.drawing import Inked
from arcade.frame import Call, Cramped, Frame
from arcade.games.ascii.table import CodeTable, ascii_table
from arcade.games.ascii.view import AsciiView
from arcade.games.bopit.view import Moment
from arcade.games.message.rules import MessageRound, Spot, letters_of
from arcade.layout import (
    NOTHING,
    Part,
    at_least,
    column,
    described,
    inked_words,
    prose,
    tight_column,
    words,
)


def _filled(answer: str, letters: int) -> list[Inked]:
    """The answer up to this many letters, a mark at the next, and blanks for the rest."""
    pieces: list[Inked] = []
    for character in answer:
        if not character.isalpha():
            pieces.append((character, "bold"))
        else:
            pieces.append(
                (character, "bold")
                if letters > 0
                else ("?", "reverse")
                if letters == 0
                else ("_", "plain")
            )
            letters -= 1
        pieces.append((" ", "plain"))
    return pieces[:-1]


class MessageView(MessageRound, AsciiView):
    def arranged(self, moment: Moment) -> Frame:
        is_after_slip = self.slip and self.slipped_at and (self.counting_down or self.done)
        spot = (
            self.slipped_at._replace(letter=99) if is_after_slip and self.slipped_at else self.spot
        )
        question, answer = self.joke_at(spot)
        spaced = inked_words(*_filled(answer, spot.letter), room=38)
        so_far = letters_of(answer)[: spot.letter]
        # An answer's last letter brings the next question, so the finished one moves to the top.
        last = self.joke_at(Spot(spot.joke - 1))[1] if spot.joke and not is_after_slip else ""
        joke = tight_column(
            words(question, "magenta", room=38), described(spaced, so_far and f"So far: {so_far}")
        )
        frame = super().arranged(moment)
        # A small window has room for the table of only one case.
        keys = "".join(key for key in self.keys if key.isupper() == self.next_key().isupper())
        bare, _ = ascii_table(CodeTable(keys, self.base))
        board = tight_column(joke, at_least(bare, height=5) if self.shows_table else NOTHING)
        return frame._replace(
            body=column(joke, frame.part),
            tags=(last,) if last else (),
            cramped=Cramped(moment.headline, board, moment.bar),
        )

    def calls(self, now: float) -> tuple[Call, ...]:
        """A question is told once, after the first code of its answer."""
        question = () if self.counting_down else (Call(self.joke_at(self.spot)[0]),)
        return *super().calls(now), *question

    def result(self, heading: Part, bunny: Part, cheer: Part) -> Part:
        question, answer = self.joke_at(self.slipped_at or self.spot)
        rest = tight_column(prose(question, "magenta", least=36), words(answer, "bold"), cheer)
        return super().result(heading, bunny, rest)
