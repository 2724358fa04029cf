"""Message: ASCII Bop-it, with codes that spell the answer to a question."""

import itertools
import string
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from arcade.art import ui
from arcade.frame import NEVER, Call, Cramped
from arcade.games.ascii import AsciiBopIt, AsciiRound
from arcade.games.bopit.round import Answer, BopItRound, Moment
from arcade.games.shared.codetable import CodeTable, ascii_table
from arcade.kit import Deal, Frame, draw
from arcade.layout.drawing import Inked
from arcade.scene import AWAY, TICK, Event, Self, is_character

Joke = tuple[str, str]  # a question and its answer
_ALL = 99  # more letters than any answer has
_READING_TIME = 1.5  # for a joke that is finished
_JOKES = """\
How does the bunny get to school? | On the hare bus
What did the surfer say to the tide? | Long time no sea
Why was the carrot always chosen? | Deep roots
What do you call a sleepy laptop? | A naptop
What do robots dip in salsa? | Microchips
Why did the loop miss its dinner? | No break
What is a snail's worst fear? | A speed bump
Why is the sun so good at tests? | It is bright
What did the full disk say? | Not another byte
Where do sheep keep their files? | In the cloud
Why did the list go to the doctor? | Out of order
How do bees sign in? | A buzzword
What does a cold program put on? | A wrapper
Why did the mouse stay indoors? | Too many clicks
What is a tree's favourite key? | Log in
What did the zero tell the one? | You count
Why was the keyboard up all night? | Two shifts
Where does the moon keep its coins? | In quarters
What do you call a tidy wave? | A clean break
Why did the bug leave the garden? | It got patched
What do clouds tie on presents? | Rain bows
How does a duck pay for lunch? | With its bill
Why are ghosts bad at fibbing? | See-through
What runs round a field all day? | Its fence
What gets shorter as it works? | A pencil
What has rings but never answers? | Saturn
What follows you only in the sun? | Your shadow
What has a bed but never sleeps? | A river
What has a spine and lots of leaves? | A book
What goes up when the rain comes down? | An umbrella
What has teeth and keeps you warm? | A zip
What can you catch but never throw? | A cold
What has hands but cannot clap? | A clock
What is full of holes yet holds water? | A sponge
What grows as you take more away? | A hole
What comes after a flash? | Thunder
Which planet is nearest the sun? | Mercury
Which ocean is the widest? | The Pacific
What are eight bits called? | One byte
What is half a byte called? | A nibble
What do you call a baby rabbit? | A kitten
Where do wild rabbits live? | In a warren
What do plants make from sunshine? | Sugar
What shape is a honeycomb cell? | A hexagon
Which bird can fly backwards? | Hummingbird
Which animal has three hearts? | The octopus
What is frozen rain called? | Sleet
What do you get from blue and yellow? | Green
What is the first program's greeting? | Hello, world!
Which key lets you get away? | Escape
Which key do astronauts like best? | The space bar
Which key is always shouting? | CAPS LOCK
What does a cow type on? | A moo-board
Why did the square feel left out? | Not in the circle
What did the ruler tell the pencil? | Draw the line
Why did the triangle win the debate? | Good points
What do you call a bunny in the rain? | A damp hopper
Why did the battery skip the party? | No charge
What does a shy volcano say? | Lava me alone
Where do numbers go on holiday? | Times Square
Why did the printer take up drums? | It loves a jam
What do frogs keep their notes on? | Lily pads
How do you cheer up a sad plug? | An outlet
What is a cat's favourite number game? | Mew-tiply
"""
JOKES = tuple((line.split(" | ")[0], line.split(" | ")[1]) for line in _JOKES.splitlines())


def jokes_for(seed: str) -> tuple[Joke, ...]:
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
    finished_at: float = -NEVER  # when the latest joke was

    @property
    def is_being_read(self) -> bool:
        return self.counting_down and self.since == self.finished_at

    @property
    def time_allowed(self) -> float:
        if self.counting_down:
            return _READING_TIME if self.is_being_read else super().time_allowed
        # There is a new question to read before an answer's first letter.
        return super().time_allowed + (0 if self.spot.letter else self.time_for("", self.score))

    def _after_a_hit(self, now: float) -> Self:
        if self.spot.letter:
            return self._prompted(now)
        return replace(self, counting_down=True, since=now, finished_at=now)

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
        if self.counting_down:
            return self
        return replace(super().paused(cause), spot=self._after(self.spot))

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

    def arranged(self, moment: Moment) -> Frame:
        slipped_at = self.slipped_at if self.slip and (self.counting_down or self.done) else None
        spot = slipped_at._replace(letter=_ALL) if slipped_at else self.spot
        spot = Spot(spot.joke - 1, _ALL) if self.is_being_read else spot
        question, answer = self.joke_at(spot)
        spaced = ui.inked_words(*_filled(answer, spot.letter), room=38)
        so_far = letters_of(answer)[: spot.letter]
        spelt = ui.described(spaced, so_far and f"So far: {so_far}")
        joke = ui.tight_column(ui.words(question, "bold", room=38), spelt)
        card = ui.either(joke, ui.boxed(joke, ink="cyan", padding=(0, 0)), priority=ui.CLUES)
        frame = super().arranged(moment._replace(bunny=ui.tight_column(card, moment.bunny)))
        # A small window has room for the table of only one case.
        keys = "".join(key for key in self.keys if key.isupper() == self.next_key().isupper())
        bare, _ = ascii_table(CodeTable(keys, self.base))
        table = ui.at_least(bare, height=5) if self.shows_table else ui.NOTHING
        cramped = Cramped(moment.headline, ui.tight_column(joke, table), moment.bar)
        return frame._replace(cramped=cramped)

    def calls(self, now: float) -> tuple[Call, ...]:
        """A question is told once, after the first code of its answer."""
        if self.is_being_read:
            return (Call(self.joke_at(Spot(self.spot.joke - 1))[1]),)
        question = () if self.counting_down else (Call(self.joke_at(self.spot)[0]),)
        return *super().calls(now), *question

    def result(self, heading: ui.Part, bunny: ui.Part, cheer: ui.Part) -> ui.Part:
        question, answer = self.joke_at(self.slipped_at or self.spot)
        joke = ui.prose(question, left=True, least=36), ui.words(answer, "bold")
        rest = ui.left_column(*joke, ui.optional(ui.blank(), ui.TRIM), cheer)
        return super().result(heading, bunny, rest)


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


@dataclass(frozen=True)
class Message(AsciiBopIt):
    """Its `keys` are fixed, and only say what the table shows."""

    blurb = "The codes spell something"
    twist_of = "ascii"
    refuses: ClassVar = {
        "keys": "the message decides which keys come",
        "missed": "the message decides which codes come",
    }
    idea = (
        "The codes spell the answer to a question. Hit each one's key, in its case.\n\n"
        "Once you see where it is going, just type it."
    )

    keys: str = string.ascii_uppercase + string.ascii_lowercase

    @property
    def rules(self) -> str:
        return (
            "The codes spell the answer to a question. Hit each one's key before the bar drains. "
            "Once you see where it is going, just type it.\n\n"
            f"Case matters, and spaces and punctuation come free. {self.about_slips} "
            "A round paused twice sets no best."
        )

    def deal(self, deal: Deal) -> BopItRound:
        jokes = jokes_for(deal.seed)
        shows_table = not self.no_table
        return self._round(MessageRound, deal, jokes=jokes, base=self.base, shows_table=shows_table)
