"""Reading the exports that `scores` is given. Every file is read, or named with the reason."""

import os
from typing import NamedTuple

from arcade.cli.files import find_files
from arcade.modes.daily import rules as daily
from arcade.modes.tour import rules as tour
from arcade.scores.reading import BadFile, read_export
from arcade.scores.records import Record
from arcade.settings import Flags

# In a folder, a file with any other ending is no fault if it turns out not to be an export.
_MEANT_AS_EXPORTS = (".csv", ".json", ".tsv", ".xlsx", ".xls", ".ods", ".numbers", ".db", ".zip")


class HandIns(NamedTuple):
    files: dict[str, list[Record]]  # by name
    faults: list[str]  # a line for each file that could not be read
    notes: list[str]  # and for each that was passed over


def read_files(flags: Flags) -> HandIns:
    read = HandIns({}, [], [])
    for path, name, is_in_folder in find_files(flags["files"]):
        if "output" in flags and os.path.realpath(path) == os.path.realpath(flags["output"]):
            read.notes.append(f"{name}: not read, since it is the output")
        elif os.path.isdir(path):
            read.faults.append(f"{name}: this folder has no files")
        else:
            try:
                read.files[name] = read_export(path, _fault_in_series)
            except BadFile as bad:
                is_stray = is_in_folder and not (
                    bad.place or path.lower().endswith(_MEANT_AS_EXPORTS)
                )
                (read.notes if is_stray else read.faults).append(bad.about(name))
    if not (read.files or read.faults):
        read.faults.append("there is no export to read")
    return read


def _fault_in_series(record: Record) -> str:
    if record.tour:
        return tour.fault_in_stage(record)
    return daily.fault_in_daily(record) if record.daily else ""
