"""The exports that `scores` is given, and the one that it would replace."""

import contextlib
import os
from collections.abc import Iterable, Sequence

from arcade.cli.files import find_files
from arcade.scores import rounds
from arcade.scores.file import new_in_memory
from arcade.scores.merging import Merger
from arcade.scores.preferences import DEFAULT_NAME
from arcade.scores.reading import BadFile, read_export
from arcade.scores.records import Record
from arcade.settings import Flags
from arcade.text import counted, listed

# In a folder, a file with any other ending is no fault if it turns out not to be an export.
_MEANT_AS_EXPORTS = (".csv", ".json", ".tsv", ".xlsx", ".xls", ".ods", ".numbers", ".db", ".zip")


def read_files(
    paths: Sequence[str], flags: Flags, is_league: bool
) -> tuple[dict[str, list[Record]], list[str], list[str]]:
    """The rounds of each file, a line for each that could not be read, and any other remarks."""
    files = dict[str, list[Record]]()
    faults = list[str]()
    notes = list[str]()
    output = os.path.realpath(flags["output"]) if "output" in flags else None
    for path, name, is_in_folder, remark, is_fault, _, is_clutter in find_files(paths):
        if is_clutter or (is_in_folder and os.path.basename(path).startswith(".")):
            continue
        is_output = os.path.realpath(path) == output
        if is_league and is_output:  # it would be ranked as a student
            remark = "not read, since it is the output"
        if remark:
            (faults if is_fault else notes).append(f"{name}: {remark}")
            continue
        try:
            records, guessed, _ = read_export(path)
        except BadFile as bad:
            is_meant = bad.place or bad.__cause__ or path.lower().endswith(_MEANT_AS_EXPORTS)
            is_fault = (bool(is_meant) or not is_in_folder) and not is_output
            (faults if is_fault else notes).append(bad.about(name))
            continue
        files[name] = [each for each in records if flags.get("name") in (None, each.player)]
        if guessed:
            notes.append(f"{name}: read as {guessed}; if a name looks wrong, save it as CSV UTF-8")
    if not (files or faults):
        faults.append("there is no export to read")
    return files, faults, notes


def loss_in(path: str, records: Iterable[Record]) -> str:
    """What would be lost if these rounds took the place of this file, or nothing."""
    try:
        old = read_export(path, replays=False)
    except BadFile as bad:
        is_broken = bad.place or bad.__cause__
        why = f"cannot be read whole ({bad.problem})" if is_broken else "is not an export"
        return f"it {why}, so all that it holds would be lost"
    with contextlib.closing(new_in_memory()) as db:
        db.execute("BEGIN")
        for record in records:
            rounds.put(db, record)
        pairs = zip(old.records, Merger(db).add(old.records), strict=True)
        missing = sum(not _is_kept(mine, latest, new) for mine, (latest, new) in pairs)
    lost = [f"{missing:,} of its {counted(len(old.records), 'round')}"] if missing else []
    return f"{listed(lost + old.added)} would be lost" if lost or old.added else ""


def _is_kept(old: Record, latest: Record, new: Record | None) -> bool:
    """A name that was typed into the file counts too. A league may only lengthen one."""
    return new == latest and (old.player == DEFAULT_NAME or old.player in latest.player)
