"""What both guessers draw: the display, the reply, earlier guesses and the result."""

from arcade.art.boxes import boxed
from arcade.art.creatures import sized
from arcade.art.lettering import figures, in_lights
from arcade.art.sprites import sprite
from arcade.drawing import Drawing, Ink, Span, flush_right
from arcade.frame import Frame, moving_until
from arcade.games.shared.guessing.numberline import CLOSING_TIME
from arcade.games.shared.guessing.rules import LENGTH, GuessingRound
from arcade.games.shared.puzzle import P, Puzzle
from arcade.games.shared.review import coaching
from arcade.layout import (
    ANY,
    DETAIL,
    LARGER_ART,
    LETTERING,
    NOTHING,
    ORNAMENT,
    TRIM,
    Part,
    at_least,
    blank,
    canvas,
    column,
    described,
    either,
    inked_words,
    left_column,
    optional,
    prose,
    row,
    row_or_column,
    text_field,
    tight_column,
    tight_row,
    unbroken,
    with_caret,
    words,
)
from arcade.text import clip

_LABEL = "Your guess: "
_FIELD_ROOM = len(_LABEL) + LENGTH + 1


def display(played: GuessingRound[P]) -> Part:
    """The range, the field, and in large figures what is being typed, or else the last guess."""
    field, the_range = played.typing.field, f"1 to {played.top}"
    ink: Ink = "plain" if field.text.strip() else "magenta"
    last = "?" if played.typing.complaint else str(played.last_move or "?")
    guess = with_caret(_LABEL, clip(field.before, LENGTH), clip(field.after, LENGTH))
    digits = "8" * max(2, min(4, len(str(played.top - 1))))
    large = either(*figures(field.text.strip() or last, ink, digits), priority=LARGER_ART)
    forms = either(
        row_or_column(words(the_range, "bold"), inked_words(*guess, room=_FIELD_ROOM, left=True)),
        boxed(large, top=((the_range, "bold"),), bottom=guess, room=_FIELD_ROOM),
        priority=LETTERING,
    )
    return text_field(described(forms, the_range), _LABEL, *field)


def _arrow(way: str) -> Drawing:
    return sprite("things", f"arrow.{way}") if way else ()


def reply(played: GuessingRound[P], par: int, way: str, warmth: str = "", away: str = "") -> Part:
    """The complaint, or else the latest reply. `way` is up or down, if that is told."""
    guess, typing = played.last_move, played.typing
    mark, direction = {"up": ("▲ ", "Too low"), "down": ("▼ ", "Too high"), "": ("", "")}[way]
    first, second = (direction, warmth) if way else (warmth, "")
    lead, said = f"{mark}{guess}  ", f"{guess}: {'. '.join(filter(None, [first, second]))}"
    if away:
        said += f", {away} away"
    if guess is None:
        first, second, lead = f"Par is {par}", "", ""
        said = first
    if typing.complaint:
        first, second, lead, way = typing.complaint, "That was free", "", ""
    rest = f"  {second}"
    both = tight_column(
        blank(), words(first, "bold", room=17, left=True), words(second, room=17, left=True)
    )
    arrow, large_arrow = sized(_arrow, way, width=9, height=3)
    forms = either(
        inked_words((lead, "magenta"), (first, "bold"), (rest.rstrip(), "plain"), room=34),
        tight_row(arrow, both),
        at_least(tight_row(large_arrow, both), width=70, height=8),
        priority=TRIM,
    )
    return described(forms, said, typing.complaint and f"{typing.refused}: {typing.complaint}")


def _draw_facts(width: int, height: int, facts: tuple[str, ...]) -> Drawing:
    """As many of the latest as fit."""
    pitch = max(map(len, facts), default=0) + 1
    if (width + 2) // (pitch + 1) * height >= max(16, len(facts)):
        pitch += 1
    per_row = (width + 1) // pitch
    shown = enumerate(facts[-height * per_row :])
    return [Span(n % per_row * pitch, n // per_row, fact) for n, fact in shown]


def _draw_log(width: int, height: int, facts: tuple[str, ...], left: tuple[int, ...]) -> Drawing:
    step = 2 if 2 * len(facts) < height else 1
    spans = [Span(0, 0, "So far", "magenta"), flush_right(width, 0, "Left", "magenta")]
    for n, (fact, count) in enumerate(list(zip(facts, left, strict=True))[1 - height :], 1):
        spans += [Span(0, n * step, fact), flush_right(width, n * step, str(count))]
    return spans


def screen(
    played: GuessingRound[P],
    now: float,
    *,
    creature: Part,
    board: Part,
    numbers: Part,
    facts: tuple[str, ...],
    hint: Part,
) -> Frame:
    """Earlier guesses are listed under the number line, or at the side of a large window.

    A hint takes its row from them, so that nothing else has to shrink.
    """
    one, two = (canvas(_draw_facts, facts, width=(30, ANY), height=rows) for rows in (1, 2))
    left = tuple(each.size for each in played.known[1:])
    log = canvas(_draw_log, facts, left, width=(21, 24), height=(17, 30))
    below = (NOTHING, one, two) if hint is NOTHING else (hint, tight_column(one, hint))
    if played.is_blind:
        beside = at_least(row(creature, board), width=70)
        body = column(either(row_or_column(creature, board), beside, priority=DETAIL), hint)
    else:
        body = either(
            column(row_or_column(creature, board, gap=1), numbers, either(*below, priority=DETAIL)),
            column(at_least(row(creature, board, log), width=140), numbers, hint),
            priority=DETAIL,
        )
    until = moving_until(played.guessed_at + CLOSING_TIME, now)
    return Frame(body, status=f"Guesses: {len(played.moves)}", until=until)


def finale(
    played: Puzzle[P], creature: Part, about_par: str = "", *, answer: Part, news: str = ""
) -> Frame:
    """`answer` shows where the secret lay, and `news` is anything more to say of it."""
    count = len(played.moves)
    if played.won:
        large = phrase = played.victory
        detail = f"It was {played.answer}"
    else:
        large, phrase = "All out", "Out of guesses"
        detail = unbroken(f"The {played.notation.secret} was {played.answer}")
    outcome = described(
        prose(f" {detail}", lead=unbroken(phrase), left=True), f"{phrase}. {detail}"
    )
    if news:
        outcome = left_column(outcome, words(news, "bold"))
    story = coaching(played, heading=in_lights(large), outcome=outcome, about_par=about_par)
    return Frame(
        column(row(creature, story), optional(answer, ORNAMENT)), status=f"Guesses: {count}"
    )
