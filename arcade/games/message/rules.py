"""Message's rules: the prompts are the letters of one answer after another."""

import itertools
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from arcade.chance import draw
from arcade.games.ascii.rules import AsciiRound
from arcade.games.bopit.rules import Answer, BopItRound
from arcade.games.message.jokes import JOKES
from arcade.scene import AWAY, TICK, Event, Self, is_character

Joke = tuple[str, str]  # a question and its answer


def shuffled(seed: str) -> tuple[Joke, ...]:
    order = sorted(range(len(JOKES)), key=lambda n: draw(seed, "joke", n, 2**32))
    return tuple([JOKES[n] for n in order])


def letters_of(answer: str) -> str:
    return "".join(filter(str.isalpha, answer))


class Spot(NamedTuple):
    """A place in the answers."""

    joke: int = 0
    letter: int = 0  # how many letters of its answer have gone by


@dataclass(frozen=True, kw_only=True)
class MessageRound(AsciiRound):
    jokes: tuple[Joke, ...]
    spot: Spot = Spot()
    slipped_at: Spot | None = None  # where the latest slip was

    def joke_at(self, spot: Spot) -> Joke:
        """Only a round that gets through them all meets one again."""
        return self.jokes[spot.joke % len(self.jokes)]

    def _letter_at(self, spot: Spot) -> str:
        return letters_of(self.joke_at(spot)[1])[spot.letter]

    def _after(self, spot: Spot) -> Spot:
        is_last = spot.letter + 1 == len(letters_of(self.joke_at(spot)[1]))
        return Spot(spot.joke + 1) if is_last else Spot(spot.joke, spot.letter + 1)

    def next_key(self) -> str:
        return self._letter_at(self.spot)

    def scored(self, answer: Answer) -> Self:
        after = BopItRound.scored(self, answer)  # no missed code comes back
        # A saved round does not say where it was paused, so look a little way on for its letter.
        spots = itertools.accumulate(range(3), lambda spot, _: self._after(spot), initial=self.spot)
        spot = next((each for each in spots if self._letter_at(each) == after.wanted), self.spot)
        if not self.is_hit(answer):
            return replace(after, spot=Spot(spot.joke + 1), slipped_at=spot)
        return replace(after, spot=self._after(spot))

    def paused(self, cause: Event) -> Self:
        """The letter is filled in, and scores nothing."""
        return (
            self
            if self.counting_down
            else replace(super().paused(cause), spot=self._after(self.spot))
        )

    @property
    def bookmark(self) -> list[Any] | None:
        return [super().bookmark, *self.paused(AWAY).spot] if self.wanted else None

    def resumed(self, bookmark: Any) -> Self:
        match bookmark:
            case [pauses, int(joke), int(letter)] if (
                0 <= letter < len(letters_of(self.joke_at(Spot(joke))[1]))
            ):
                return replace(super().resumed(pauses), spot=Spot(joke, letter))
        return super().resumed(None)

    def update(self, event: Event, now: float) -> Self:
        """Someone who is typing ahead may type the spaces and punctuation too."""
        is_free = is_character(event) and event in " .,!?'-"
        return super().update(TICK if is_free else event, now)
