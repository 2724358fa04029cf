"""What the modes' screens are made from: prompts, a still page and a list."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from arcade import scene
from arcade.art import ui
from arcade.art.confetti import CONFETTI_TIME
from arcade.frame import NEVER, Control, Frame, Prompt, control, moving_until, next_of
from arcade.layout.drawing import Drawing, Span, flush_right
from arcade.scene import ENTER, ESC, Event, Scene, Self, is_character, is_key
from arcade.text import clip, showable
from arcade.text import width as width_of

T = TypeVar("T")

STILL_FOR = 0.5  # seconds without a key, before a screen that follows play takes one
LEAVING = ESC, "q", "Q"
NOT_YET = Prompt("")
PLAY_AGAIN = Prompt("Play again?", "yn")
TWIST_KEY = "t"
CHOOSE = Control("choose", (scene.UP, scene.DOWN), also="k j")
BACK = control("back", ESC)
SETTINGS = control("settings", scene.TAB)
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


def news_line(news: str, aside: str = "") -> ui.Part:
    """Set into a rule, where there is room for that."""
    aside = clip(aside, 36)
    rule = ui.canvas(_draw_rule, news, aside, width=(width_of(news + aside) + 7, ui.ANY), height=1)
    bare = (
        ui.prose(f" {ui.unbroken(aside)}", "magenta", lead=news)
        if aside
        else ui.prose(news, "bold")
    )
    return ui.described(ui.either(bare, rule, priority=ui.DETAIL), news, aside)


def told_only(lines: Sequence[str]) -> ui.Part:
    """Plain lines say these, and the screen shows nothing."""
    return ui.described(ui.NOTHING, *lines)


def above(body: ui.Part, news: ui.Part) -> ui.Part:
    """The news keeps to the foot of the screen, by the prompt."""
    return ui.tight_column(ui.at_least(body, height=(0, ui.ANY)), news, gap=(0, 2))


@dataclass(frozen=True, kw_only=True)
class Screen(Scene):
    """A scene that a key ends. The flow that showed it then looks at which key that was."""

    ended_by: Event = ""
    esc_quits: bool = False
    last_stray_at: float = 0.0  # the latest key that may have been meant for the round before

    def is_waiting(self, now: float) -> bool:
        """For the keyboard to be still."""
        return False

    @property
    def done(self) -> bool:
        return bool(self.ended_by)

    @property
    def needs_latin(self) -> bool:
        return True

    @property
    def said_yes(self) -> bool:
        return self.ended_by in ("y", "Y")


@dataclass(frozen=True)
class Page(Screen):
    """A still frame. A key in its footer ends it, and so does an answer to its prompt."""

    frame: Frame
    follows_play: bool = False
    is_joyful: bool = False
    is_strict: bool = False  # only y, n, Esc and the keys in its footer answer it

    @property
    def needs_latin(self) -> bool:
        return self.frame.prompt != ANY_KEY

    def is_waiting(self, now: float) -> bool:
        return self.follows_play and now < self.last_stray_at + STILL_FOR

    def update(self, event: Event, now: float) -> Self:
        in_footer = any(event in each.keys for each in self.frame.controls)
        # A letter may be left over from the round, but Esc and Tab are meant.
        if self.is_waiting(now) and (is_character(event) or not in_footer):
            return replace(self, last_stray_at=now)
        if self.is_strict and not in_footer and event not in (ESC, *"yYnN"):
            return self
        return (
            replace(self, ended_by=event)
            if in_footer or answers(self.frame.prompt, event)
            else self
        )

    def view(self, now: float) -> Frame:
        return (
            after_play(self, self.frame, now, self.is_joyful) if self.follows_play else self.frame
        )


def after_play(screen: Screen, frame: Frame, now: float, is_joyful: bool) -> Frame:
    """With its prompt held back for as long as keys are ignored, and perhaps confetti."""
    falling_until = moving_until(CONFETTI_TIME, now) if is_joyful else NEVER
    return frame._replace(
        prompt=NOT_YET if screen.is_waiting(now) else frame.prompt,
        confetti=now if is_joyful else 0,
        until=min(frame.until, next_of([screen.last_stray_at + STILL_FOR], now), falling_until),
    )


@dataclass(frozen=True)
class ListScreen(Screen, Generic[T]):
    """Ends on Enter when a line is chosen, by the arrows or by a click that is `click_event(n)`."""

    items: tuple[T, ...]
    player: str
    selected: int = field(default=0, kw_only=True)

    def may_repeat(self, key: Event) -> bool:
        return key in scene.LIST_STEPS

    def update(self, event: Event, now: float) -> Self:
        if event in LEAVING or (event == ENTER and not self.items):
            return replace(self, ended_by=ESC)
        chosen = self.selected if event == ENTER else scene.clicked_number(event)
        if chosen is not None:
            return replace(self, selected=chosen, ended_by=ENTER)
        selected = self.selected + scene.LIST_STEPS.get(event, 0)
        return replace(self, selected=selected % max(1, len(self.items)))

    def framed(self, body: ui.Part, title: str, enter_means: str) -> Frame:
        moving = [CHOOSE] if self.items else []
        if self.items and enter_means:
            moving.append(control(enter_means, ENTER))
        return Frame(body, title, player=self.player, controls=(*moving, BACK), takes_arrows=True)


def problem_page(title: str, news: str, text: ui.Part, *controls: Control) -> Page:
    """A mistake in somebody's own code."""
    body = ui.poster(news, ui.the_bunny("worried").alone, ui.scrolling(text))
    frame = Frame(body, showable(title), controls=(*controls, control("quit", ESC)))
    return Page(frame, is_strict=True, esc_quits=True)  # the author may still be typing moves
