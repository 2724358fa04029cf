"""The cabinet around every screen, and the panel at the foot of some."""

from functools import lru_cache

from arcade.frame import HEIGHT, WIDTH, Drawing, Frame, Ink, Span, centred, flush_right, in_line
from arcade.text import clip, width

MIDDLE = WIDTH // 2
NOTICE_Y, RULE_Y, PROMPT_Y = 20, 21, 22


def cabinet(frame: Frame) -> Drawing:
    border = _border(frame.title, frame.tag, frame.status, frame.hints)
    return [*border, *frame.body, *_notice_line(frame.notice)]


def _plate(x: int, y: int, text: str, ink: Ink) -> Drawing:
    return in_line(x, y, ("╡ ", "cyan"), (text, ink), (" ╞", "cyan")) if text else []


@lru_cache(maxsize=16)
def _border(title: str, tag: str, status: str, hints: str) -> Drawing:
    line = "═" * (WIDTH - 2)
    title_end, status_x = width(title) + 6, WIDTH - 6 - width(status)
    tag = clip(tag, status_x - title_end - 6)
    tag_x = max(title_end + 1, min(MIDDLE - 2 - width(tag) // 2, status_x - 5 - width(tag)))
    return [
        Span(0, 0, f"╔{line}╗", "cyan"),
        *(Span(x, y, "║", "cyan") for y in range(1, HEIGHT - 1) for x in (0, WIDTH - 1)),
        Span(0, HEIGHT - 1, f"╚{line}╝", "cyan"),
        *_plate(2, 0, title, "bold"),
        *_plate(tag_x, 0, tag, "magenta"),
        *_plate(status_x, 0, status, "bold"),
        *_plate(MIDDLE - 2 - width(hints) // 2, HEIGHT - 1, hints, "plain"),
    ]


def _notice_line(notice: str) -> Drawing:
    return (
        [Span(1, NOTICE_Y, clip(f"! {notice}", WIDTH - 2).center(WIDTH - 2), "bold")]
        if notice
        else []
    )


def panel(news: str, prompt: str, aside: str = "") -> Drawing:
    """Rows 21 and 22: a rule with the news set into it, and what to press."""
    spans = [Span(0, RULE_Y, f"╟{'─' * (WIDTH - 2)}╢", "cyan")]
    if news:
        spans.append(Span(2, RULE_Y, f" {clip(news, WIDTH - 6)} ", "bold"))
    if aside:
        room = WIDTH - 9 - width(news)
        y, room = (RULE_Y, room) if room >= min(width(aside), 22) else (PROMPT_Y, 22)
        spans.append(flush_right(WIDTH - 2, y, f" {clip(aside, room)} ", "magenta"))
    if prompt:
        spans.append(centred(MIDDLE, PROMPT_Y, f" {prompt} ", "reverse"))
    return spans
