"""The box in which an author's round is given typed lines, and what stands above it."""

from dataclasses import dataclass, replace

from arcade.art import ui
from arcade.layout.field import Field
from arcade.scene import Event
from arcade.text import cells, clip, width

_LONGEST_LINE = 500  # characters
_BOX = 34  # cells


@dataclass(frozen=True)
class TypedLines:
    field: Field = Field()
    news_is_last: bool = False  # then a text that is too tall is shown from its end
    repeated: str = ""  # plain lines tell only what is new, so a reply that comes again is numbered

    def edited(self, event: Event) -> "TypedLines":
        field = self.field.edited(event)
        return replace(self, field=field) if len(field.text) <= _LONGEST_LINE else self

    def below(self, body: ui.Part) -> ui.Part:
        end = ui.described(ui.blank(1, 0), self.repeated)
        text = ui.tight_column(body, ui.in_focus(end) if self.news_is_last else end)
        return ui.column(ui.scrolling(text), _box(self.field))


def after_a_line(number: int, before: ui.Part, after: ui.Part) -> TypedLines:
    """From what the round showed before and after it was given the line."""
    old = _words_in(before)
    new = _words_in(after)
    if not new:
        return TypedLines()
    repeated = f"Reply {number}: {new[-1]}" if new == old else ""
    return TypedLines(news_is_last=new[0] in old, repeated=repeated)


def _words_in(part: ui.Part) -> list[str]:
    if part.lines is not None:
        return list(part.lines)
    return [line for child in part.children for line in _words_in(child)]


def _box(field: Field) -> ui.Part:
    """A long line slides along, so that the caret stays in view."""
    before = "".join(cells(field.before)[5 - _BOX :])
    after = clip(field.after, _BOX - 3 - width(before))
    line = ui.inked_words(*ui.with_caret("> ", before, after), room=_BOX, left=True)
    forms = ui.either(line, ui.boxed(line, ink="cyan"), priority=ui.LETTERING)
    return ui.text_field(ui.undescribed(forms), "> ", *field)
