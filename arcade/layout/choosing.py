"""Which form each choice takes: start with the plainest, and add what there is room for."""

import heapq
import itertools
from collections.abc import Iterator
from dataclasses import replace

from arcade.layout.shapes import ANY, Choice, Priority, Rect, Scroller, Shape

Path = tuple[int, ...]  # which child, at each step down from the top
_SHORT = 16  # rows


def height_needed(shape: Shape, width: int, is_tall: bool) -> int:
    return shape.heights(width, is_tall)[0] if shape.widths[0] <= width else ANY


def richest(shape: Shape, room: Rect, is_tall: bool) -> Shape:
    """Try each richer form in order of priority, and keep it if everything still fits."""
    arrival = itertools.count()  # among equal priorities, the first to be found goes first
    queue = sorted((priority, next(arrival), path) for priority, path in _offers(shape, ()))
    while queue:
        priority, _, path = heapq.heappop(queue)
        if (richer := _with_form(shape, path)) is None:
            continue
        limit = _rows_for_art(shape, room) if priority.is_art else room.height
        needed_before = height_needed(shape, room.width, is_tall)
        if height_needed(richer, room.width, is_tall) <= max(limit, needed_before):
            shape = richer
            for priority, inner in _offers(shape, path):
                heapq.heappush(queue, (priority, next(arrival), inner))
    return shape


def _rows_for_art(shape: Shape, room: Rect) -> int:
    """Art takes no rows from a list in a short window, and leaves some empty in a tall one."""
    if room.height < _SHORT and any(isinstance(each, Scroller) for _, each in _shown(shape, ())):
        return 0
    return room.height - max(0, room.height - 28) // 6


def _shown(shape: Shape, path: Path) -> Iterator[tuple[Path, Shape]]:
    yield path, shape
    for n in shape.shown:
        yield from _shown(shape.children[n], (*path, n))


def _offers(shape: Shape, below: Path) -> Iterator[tuple[Priority, Path]]:
    """Each richer form that could be chosen, somewhere below this path."""
    scrolls = False
    for n in below:
        scrolls, shape = scrolls or isinstance(shape, Scroller), shape.children[n]
    scroller: Path | None = () if scrolls else None
    for path, each in _shown(shape, below):
        if isinstance(each, Scroller):
            scroller = path
        is_scrolled = scroller is not None and path[: len(scroller)] == scroller
        if isinstance(each, Choice) and not (is_scrolled and each.priority.is_art):
            for form in range(1, len(each.children)):
                turn = each.priority.turn + (0 if each.at_once else form - 1)
                yield each.priority._replace(turn=turn), (*path, form)


def _with_form(shape: Shape, path: Path) -> Shape | None:
    """With the form at this path chosen. None if its choice is no longer on screen."""
    n, rest = path[0], path[1:]
    if not rest:
        assert isinstance(shape, Choice)
        return replace(shape, chosen=n)
    child = _with_form(shape.children[n], rest) if n in shape.shown else None
    if child is None:
        return None
    return replace(shape, children=(*shape.children[:n], child, *shape.children[n + 1 :]))
