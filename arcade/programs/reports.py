"""What `check` prints: one file in full, or several as a ranked table."""

import math
from collections import Counter
from collections.abc import Sequence

from arcade.games.commandlines import program
from arcade.programs.checking import Report
from arcade.programs.tasks import Task
from arcade.text import counted, showable, width, wrap

_BAR = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_BARS = 20
_LINE = 79


def _figures(report: Report) -> tuple[str, str, str]:
    """Found, average and worst."""
    average = f"{report.average:.2f}" if report.scores else "-"
    found = f"{len(report.scores)} of {report.total}" if report.is_marked else "no mark"
    return found, average, str(report.worst or "-")


def _histogram(task: Task, scores: Sequence[int]) -> list[str]:
    """A slow program's scores are put in groups, such as 11-20."""
    size = 1 if max(scores) <= _MOST_BARS else math.ceil(max(scores) / 10)
    counts = Counter((score - 1) // size for score in scores)
    lines = []
    for group in range(min(counts), max(counts) + 1):
        low = group * size + 1
        high = (group + 1) * size
        number, unit = task.game.count(high).split(" ")
        label = f"{low}-{high}" if size > 1 else number
        full, part = divmod(math.ceil(8 * _BAR * counts[group] / max(counts.values())), 8)
        bar = f"{'█' * full}{_EIGHTHS[part]}".rstrip()
        room = len(f"{max(scores)}-{max(scores)}" if size > 1 else str(max(scores)))
        lines.append(f"  {label:>{room}} {unit:<{len(task.game.units[1])}}  {bar} {counts[group]}")
    return lines


def in_full(task: Task, report: Report) -> list[str]:
    found, average, worst = _figures(report)
    lines = [
        f"{showable(report.file)} on {task.game.full_title}",
        f"Found: {found}    Average: {average}    Worst: {worst}    Par: {task.game.par}",
        "",
        *([*_histogram(task, report.scores), ""] if report.scores else []),
    ]
    if report.untried:
        lines += [f"The check stopped early, with {counted(report.untried, 'secret')} untried.", ""]
    for remark in filter(None, [report.varies, report.goes_on]):
        lines += [*remark.lines(), ""]
    if problem := report.problem or report.over_par:
        return [*lines, *problem.lines()]
    next_up = task.script.next_up and f"Next, try: {program()} new {task.script.next_up}"
    return [*lines, f"As good as the coach. {next_up or 'That is the top of the ladder.'}"]


def as_table(task: Task, reports: Sequence[Report]) -> list[str]:
    from wcwidth import ljust  # only now, which saves the check of one file 16 ms

    ranked = sorted(reports, key=lambda each: each.rank)
    names = [showable(each.file) for each in ranked]  # never cut: they may differ only at the end
    room = max(4, *map(width, names))

    def row(place: str, name: str, found: str, average: str, worst: str) -> str:
        return f"{place:>4} {ljust(name, room)}  {found:>12}  {average:>7}  {worst:>5}"

    lines = [f"{task.game.full_title}    Par: {task.game.par}"]
    lines.append(row("", "File", "Found", "Average", "Worst"))
    ranks = [each.rank for each in ranked]
    for name, report in zip(names, ranked, strict=True):
        lines.append(row(f"{ranks.index(report.rank) + 1}.", name, *_figures(report)))
        for problem in filter(None, [report.varies, report.problem or report.goes_on]):
            said = "\n".join([problem.headline, *problem.details[:1]])
            lines += [f"       {line}" for line in wrap(said, _LINE - 7)]
    return lines
