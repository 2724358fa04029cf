"""The questions that several screens end on, and the line of news above them."""

from arcade.drawing import Drawing, Span, flush_right
from arcade.frame import Control, Prompt, control
from arcade.layout import (
    ANY,
    DETAIL,
    Part,
    at_least,
    canvas,
    described,
    either,
    prose,
    tight_column,
    unbroken,
)
from arcade.scene import DOWN, ENTER, ESC, TAB, UP, Event, is_character, is_key
from arcade.text import clip
from arcade.text import width as width_of

KEYS_IGNORED_FOR = 0.5  # on a screen that follows play, so that a late press cannot dismiss it
LEAVING = ESC, "q", "Q"
NOT_YET = Prompt("")
PLAY_AGAIN = Prompt("Play again?", "yn")
TWIST_KEY = "t"
CHOOSE = Control("choose", (UP, DOWN), also="k j")
BACK = control("back", ESC)
SETTINGS = control("settings", TAB)
ANY_KEY = Prompt("Press any key to start")
CONTINUE = Prompt("Press any key to continue")


def answers(prompt: Prompt | None, event: Event) -> bool:
    """Whether this event is an answer. To a question, any character but y means no."""
    if prompt is None:
        return event in (*LEAVING, ENTER)
    return is_character(event) or event in (ENTER, ESC) if prompt.answers else is_key(event)


def _draw_rule(width: int, height: int, news: str, aside: str) -> Drawing:
    return [
        Span(0, 0, "─" * width, "cyan"),
        Span(1, 0, f" {news} ".replace("\xa0", " ") if news else "", "bold"),
        flush_right(width - 1, 0, f" {aside} " if aside else "", "magenta"),
    ]


def news_line(news: str, aside: str = "") -> Part:
    """Set into a rule, where there is room for that."""
    aside = clip(aside, 36)
    rule = canvas(_draw_rule, news, aside, width=(width_of(news + aside) + 7, ANY), height=1)
    bare = prose(f" {unbroken(aside)}", "magenta", lead=news) if aside else prose(news, "bold")
    return described(either(bare, rule, priority=DETAIL), news, aside)


def above(body: Part, news: Part) -> Part:
    """The news keeps to the foot of the screen, by the prompt."""
    return tight_column(at_least(body, height=(0, ANY)), news, gap=(0, 2))
