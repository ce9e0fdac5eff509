"""Who is here tonight: a roster file, and changes to a list such as `-Ann +Joe`."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scorepad.club.importing import spreadsheet
from scorepad.club.importing.spreadsheet import PERSON, CsvRow
from scorepad.club.notation import check_count
from scorepad.messages import quoted
from scorepad.notation.text import check_length
from scorepad.storage.home import as_path

_CHANGE = re.compile(r"(?i)(?:^|[ ,;]+)(?:but )?([-+]|(?:without|less|minus|not|with|plus) ) ?")
_FILE_ENDING = re.compile(r"(?i)\.(csv|txt|tsv|xlsx?|ods|rtf|numbers)$")


class Changes(NamedTuple):
    before: str = ""  # whatever stands before the first change
    coming: Sequence[str] = ()
    going: Sequence[str] = ()


def changes_in(text: str) -> Changes:
    before, *changes = _CHANGE.split(re.sub("(?i)^(the )?same", "", text.strip()))
    coming: list[str] = []
    going: list[str] = []
    for sign, words in zip(changes[::2], changes[1::2], strict=True):
        names = filter(None, re.split(" ?[,;] ?| and ", words))
        if sign.strip().lower() in ("+", "with", "plus"):
            coming += names
        else:
            going += names
    return Changes(before, coming, going)


def roster_in(text: str) -> tuple[str | None, Changes]:
    """The roster file that a line starts with, if it does, and the changes that the line makes.

    A file's name may hold what looks like a change, as in `Club roster - Sheet1.csv`.
    """
    check_length(text)
    cuts = [len(text), *reversed([change.start() for change in _CHANGE.finditer(text)])]
    starts = {cut: file_named(text[:cut]) for cut in cuts}
    for cut, file in starts.items():
        if _is_there(file):
            return file, changes_in(text[cut:])
        if file and _is_there(f"{file}.csv"):  # Windows and macOS hide the ending
            return f"{file}.csv", changes_in(text[cut:])
    for cut, file in starts.items():
        if _FILE_ENDING.search(file):  # opening it will say that it is not there
            return file, changes_in(text[cut:])
    return None, changes_in(text)


def file_named(text: str) -> str:
    """A file's name as it was typed, or as it was dragged in: in quotes, or with backslashes."""
    if not _is_there(text) and sys.platform != "win32":
        with suppress(ValueError):  # it is not one word to a shell
            [name] = shlex.split(text)
            if _is_there(name):
                return name
    return text.strip("'\"")


def _is_there(text: str) -> bool:
    return bool(text.strip()) and os.path.lexists(as_path(text))


def read_roster(text: str, passed_over: list[str]) -> list[str]:
    """One name a line, or a spreadsheet with a column of names, or with first and last names."""
    sheet = spreadsheet.read_spreadsheet(text)
    faults: list[str] = []
    if headed := [row for row in sheet.top if spreadsheet.name_columns(row)]:
        # A title such as "Members" may stand above the real headings.
        headings = max(
            headed, key=lambda row: (sum(map(bool, row.cells)), not spreadsheet.column_headed(row, PERSON))
        )
        place, columns = sheet.rows.index(headings), spreadsheet.name_columns(headings)
        faults += spreadsheet.second_name_columns(headings)
        passed_over += [f"row {row.number} ({quoted(max(row.cells, key=len))})" for row in sheet.rows[:place]]
        rows, beside = sheet.rows[place + 1 :], max(columns) + 1
        has_words = beside in spreadsheet.text_columns(rows)
        unexplained = [beside] if has_words and not headings.cell(beside) else []
    else:
        rows, worded = sheet.rows, spreadsheet.text_columns(sheet.rows)
        columns, unexplained = worded[:1], worded[1:]
    if unexplained:
        faults.append(_may_be_a_name(rows, unexplained[0]))
    check_count(rows)
    named = spreadsheet.named_rows(rows, columns, passed_over, faults) if columns else []
    spreadsheet.refuse_any(faults)
    return [name for name, _ in named]


def _may_be_a_name(rows: Sequence[CsvRow], column: int) -> str:
    row = next(row for row in rows if row.cell(column))
    return (
        f"{row.place(column)}: {quoted(row.cell(column))} may or may not be part of a name.\n"
        "Head each column (Name; or First name and Last name), or give one name a line with no comma."
    )
