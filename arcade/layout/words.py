"""The parts that are words. They are also all that `--plain` has to go on."""

from dataclasses import replace

from arcade.layout.drawing import Drawing, Ink, Inked, Span, in_line, length, stacked
from arcade.layout.parts import NOTHING, Part, canvas, described, either, reflowing, reused
from arcade.layout.shapes import CLUES, Range
from arcade.text import width as width_of
from arcade.text import wrap

CHOSEN = "Chosen: "  # plain lines leave the cursor on the line that starts with this
_NO_BREAK = "\xa0"
_EASY_TO_READ = 48  # cells in a line
_NARROWEST = 34
_WIDEST = 68


def unbroken(phrase: str) -> str:
    """For prose: a phrase that must stay on one line."""
    return phrase.replace(" ", _NO_BREAK)


def _draw_pieces(width: int, height: int, pieces: tuple[Inked, ...], left: bool) -> Drawing:
    return in_line(0 if left else (width - length(pieces)) // 2, 0, *pieces)


@reused
def inked_words(*pieces: Inked, room: int = 0, left: bool = False) -> Part:
    """One line in several inks. Give `room` to words that change, so that nothing else shifts."""
    part = canvas(_draw_pieces, pieces, left, width=max(room, length(pieces)), height=1)
    return described(part, "".join([text for text, _ in pieces]))


@reused
def words(text: str, ink: Ink = "plain", room: int = 0, left: bool = False) -> Part:
    """One line of text."""
    return inked_words((text, ink), room=room, left=left) if text or room else NOTHING


def with_caret(label: str, before: str, after: str) -> tuple[Inked, ...]:
    """A text field, with its caret."""
    return (label, "plain"), (before, "bold"), (after[:1] or "_", "caret"), (after[1:], "bold")


@reused
def text_field(part: Part, label: str, before: str, after: str = "") -> Part:
    """Marks the part that shows a text field, so that plain lines can echo the typing."""
    return replace(part, typing=(label, before, after))


def _heights(width: int, text: str) -> Range:
    narrowest = min(width, _EASY_TO_READ) if "\n" in text else width
    return len(wrap(text, width)), len(wrap(text, narrowest))


def _draw_prose(width: int, height: int, text: str, ink: Ink, lead: int, left: bool) -> Drawing:
    """In lines as short as the height allows, which also evens out their lengths."""
    longest_word = max(map(width_of, text.replace("\n", " ").split(" ")))
    shortest = _EASY_TO_READ if "\n" in text else max(longest_word, width_of(text) // height)
    limits = range(min(width, shortest), width + 1)
    wrappings = (wrap(text, limit) for limit in limits)
    lines = next(each for each in wrappings if len(each) <= height)
    x = 0 if left else (width - max(map(width_of, lines))) // 2
    spans: list[Span] = []
    for y, each in enumerate(lines, (height - len(lines)) // 2):
        each = each.replace(_NO_BREAK, " ")
        spans += in_line(x, y, (each[:lead], "bold"), (each[lead:], ink))
        lead = max(0, lead - len(each) - 1)
    return spans


@reused
def prose(
    text: str,
    ink: Ink = "plain",
    lead: str = "",
    left: bool = False,
    least: int = 34,
    most: int = 100,
) -> Part:
    """Words that wrap, centred as a block unless they go `left`. `lead` comes first, in bold.

    If `text` starts with a space, the lead is a sentence of its own: it gets a wider gap on the
    screen, and a full stop in plain lines.
    """
    text = f"{lead} {text}" if lead else text
    if not text:
        return NOTHING
    longest = max(map(width_of, text.split("\n")))
    widths = min(longest, least), min(longest, most)
    part = canvas(_draw_prose, text, ink, len(lead), left, width=widths, height=1)
    part = reflowing(part, _heights, text)
    said = text.replace(f"{lead}  ", f"{lead}. ", 1) if lead else text
    return described(part, *said.replace(_NO_BREAK, " ").split("\n"))


def _block_lines(width: int, text: str) -> list[str]:
    lines = text.split("\n")
    return [
        part
        for each in lines
        for part in ([each] if width_of(each) <= width else wrap(each, width))
    ]


def _block_heights(width: int, text: str) -> Range:
    rows = len(_block_lines(width, text))
    return rows, rows


def _draw_block(width: int, height: int, text: str, ink: Ink) -> Drawing:
    lines = _block_lines(width, text)
    return stacked((width - max(map(width_of, lines))) // 2, 0, lines, ink)


@reused
def block(text: str, ink: Ink = "plain") -> Part:
    """Text as it would be printed, with its lines and spaces. A line wraps only if it must."""
    lines = [each.rstrip() for each in text.expandtabs().rstrip().lstrip("\n").split("\n")]
    text = "\n".join(lines)
    longest = max(map(width_of, lines))
    if not longest:
        return NOTHING
    longest_word = max(map(width_of, text.split()))

    def form(least: int, most: int) -> Part:
        part = canvas(_draw_block, text, ink, width=(least, most), height=1)
        return reflowing(part, _block_heights, text)

    forms = [
        form(min(longest, max(_NARROWEST, longest_word)), min(longest, max(_WIDEST, longest_word)))
    ]
    if longest <= _WIDEST or "  " in text or " " not in text:  # then it may well be a board
        forms.append(form(longest, longest))
    # Plain lines say each line only once, so two that are alike need their numbers.
    said = [each for each in lines if each]
    if len(set(said)) < len(said):
        said = [f"Line {number}: {each}" for number, each in enumerate(said, 1)]
    return described(either(*forms, priority=CLUES), *said)
