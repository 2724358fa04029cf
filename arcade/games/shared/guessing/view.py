"""The parts that both guessers have: the display, the reply, earlier guesses and the result."""

from arcade.art.creatures import sized
from arcade.art.lettering import figures, in_lights
from arcade.art.shapes import boxed
from arcade.art.sprites import sprite
from arcade.drawing import Drawing, Ink, Span, flush_right
from arcade.frame import Frame
from arcade.game import Review
from arcade.games.shared.coach import Knowledge
from arcade.games.shared.guessing.numberline import answer_line
from arcade.games.shared.guessing.round import GuessingRound
from arcade.games.shared.guessing.rules import LENGTH, Entry, Hunt, P
from arcade.games.shared.review import coaching
from arcade.layout import (
    ANY,
    DETAIL,
    LETTERING,
    NOTHING,
    ORNAMENT,
    Part,
    around,
    blank,
    canvas,
    column,
    either,
    field,
    flow,
    line,
    optional,
    prose,
    reused,
    roomy,
    row,
    runs,
    stack,
    told,
    typed,
    unbroken,
    words,
)  # fmt: skip
from arcade.text import clip, counted

_LABEL = "Your guess: "
_FIELD_ROOM = len(_LABEL) + LENGTH + 1


@reused
def display(entry: Entry, top: int, last: int | None) -> Part:
    """The range, the field, and in large figures what is being typed, or else the last guess."""
    before, after = entry.field
    typing, the_range = (before + after).strip(), f"1 to {top}"
    shown = typing or ("?" if last is None or entry.complaint else str(last))
    ink: Ink = "plain" if typing else "magenta"
    guess = typed(_LABEL, clip(before, LENGTH), clip(after, LENGTH))
    digits = "8" * max(2, min(4, len(str(top - 1))))
    large = either(*figures(shown, ink, digits), adds=LETTERING, delay=1)
    forms = (
        flow(words(the_range, "bold"), runs(*guess, room=_FIELD_ROOM, left=True)),
        boxed(large, ((the_range, "bold"),), guess, room=_FIELD_ROOM),
    )
    return field(told(either(*forms, adds=LETTERING), the_range), _LABEL, entry.field.text)


def _arrow(direction: int) -> Drawing:
    return sprite("things", "arrow.up" if direction > 0 else "arrow.down") if direction else ()


@reused
def reply(
    complaint: str, refused: str, guess: int | None, direction: int, par: int, warmth: str = "",
    away: str = "",
) -> Part:  # fmt: skip
    """The complaint, or else the latest hint. `direction` is the way to go, if that is told."""
    first = ("Too low" if direction > 0 else "Too high") if direction else warmth
    second = warmth if direction else ""
    lead = f"{'▲ ' if direction > 0 else '▼ ' if direction else ''}{guess}  "
    spoken = f"{guess}: {'. '.join(filter(None, [first, second]))}{f', {away} away' * bool(away)}"
    if guess is None:
        first, second, lead = f"Par is {par},", "the coach's score", ""
        spoken = f"{first} {second}"
    if complaint:
        first, second, lead, direction = complaint, "That was free", "", 0
    rest = (" " if first.endswith(",") else "  ") + second
    brief = runs((lead, "magenta"), (first, "bold"), (rest.rstrip(), "plain"), room=34)
    both = stack(blank(), words(first, "bold", 17, left=True), words(second, room=17, left=True))
    arrow, large_arrow = sized(9, 3, _arrow, (direction > 0) - (direction < 0))
    forms = brief, line(arrow, both), roomy(line(large_arrow, both), width=70, height=8)
    return told(
        either(*forms, adds=ORNAMENT, delay=2), spoken, f"{refused}: {complaint}" * bool(complaint)
    )


def _draw_facts(width: int, height: int, entries: tuple[str, ...]) -> Drawing:
    """As many of the latest as fit."""
    pitch = max(map(len, entries), default=0) + 1
    pitch += (width + 2) // (pitch + 1) * height >= max(16, len(entries))
    per_row = (width + 1) // pitch
    shown = enumerate(entries[-height * per_row :])
    return [Span(n % per_row * pitch, n // per_row, entry) for n, entry in shown]


def _draw_log(width: int, height: int, facts: tuple[str, ...], left: tuple[int, ...]) -> Drawing:
    step = 2 if 2 * len(facts) < height else 1
    spans = [Span(0, 0, "So far", "magenta"), flush_right(width, 0, "Left", "magenta")]
    for n, (fact, count) in enumerate(list(zip(facts, left, strict=True))[1 - height :], 1):
        spans += [Span(0, n * step, fact), flush_right(width, n * step, str(count))]
    return spans


@reused
def _so_far(facts: tuple[str, ...], known: tuple[Knowledge, ...]) -> tuple[Part, Part, Part]:
    """On one row, on two, and as a table."""
    one, two = (canvas(_draw_facts, facts, width=(30, ANY), height=rows) for rows in (1, 2))
    left = tuple(each.size for each in known)
    return one, two, canvas(_draw_log, facts, left, width=(21, 24), height=(17, 30))


def screen(
    played: GuessingRound[P], creature: Part, board: Part, numbers: Part, facts: tuple[str, ...],
    hint: Part,
) -> Part:  # fmt: skip
    """Earlier guesses are listed under the number line, or at the side of a large window.

    A hint takes its row from them, so that nothing else has to shrink.
    """
    if played.is_blind:
        beside = roomy(row(creature, board), width=70)
        return column(either(flow(creature, board), beside, adds=DETAIL), hint)
    one, two, log = _so_far(facts, played.hunt.known[1:])
    below = (NOTHING, one, two) if hint is NOTHING else (hint, stack(one, hint))
    return either(
        column(flow(creature, board, gap=1), numbers, either(*below, adds=DETAIL)),
        column(roomy(row(creature, board, log), width=140), numbers, hint),
        adds=DETAIL,
    )


def finale(hunt: Hunt[P], review: Review, creature: Part, about_par: str) -> Frame:
    count = len(hunt.guesses)
    large, phrase, detail = "All out", "Out of guesses", unbroken(f"The number was {hunt.secret}")
    if hunt.won:
        large = phrase = "You win"
        detail = f"{hunt.secret}, in {counted(count, 'guess', 'guesses')}"
    outcome = told(prose(f" {detail}", lead=unbroken(phrase)), f"{phrase}. {detail}")
    story = coaching(in_lights(large), outcome, review, about_par)
    answer = around(answer_line(hunt.top, hunt.guesses, hunt.secret), (0, 1, 0, 1))
    body = column(row(creature, story), optional(answer, ORNAMENT, delay=1))
    return Frame(body, status=f"Guesses: {count}")
