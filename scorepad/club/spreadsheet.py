"""Reading a spreadsheet's CSV, however it was saved: its rows, and the names in them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorepad.club.notation import check_count
from scorepad.errors import ScorepadError
from scorepad.notation.names import read_name
from scorepad.rules.table import folded
from scorepad.wording import masked, quoted

_NAME = r"((full|player|member)('?s)? ?)?names?"
_PERSON = r"players?|members?|who"  # beside a Name column, this one may hold their numbers
_FIRST = r"first|(first|given|christian) ?names?|forenames?"
_LAST = r"(last|family) ?(names?)?|surnames?"
_SUMS = r"(?i)\b(totals?|averages?|avg)\b|^(sums?|mean):?$"
_MOST_TITLE_ROWS = 20


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def place(self, column: int) -> str:
        letters = ""
        while column >= 0:
            letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
        return f"row {self.number}, column {letters}"


class Spreadsheet(NamedTuple):
    rows: list[Row]  # those that are not empty
    separator: str

    @property
    def top(self) -> list[Row]:
        """The rows that could be the headings."""
        return self.rows[:_MOST_TITLE_ROWS]


def read_spreadsheet(text: str) -> Spreadsheet:
    """The separator is the one that parts the most lines. A comma comes last, since figures hold them too."""
    bare = re.sub(r'"[^"]*"', "", text[:100_000]).split("\n")
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in bare))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, number = [], 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)) and not cells[0].startswith("sep="):
                rows.append(Row(number, [" ".join(cell.split()) for cell in cells]))
    except csv.Error as error:
        raise ScorepadError(
            f"row {number + 1} cannot be read: {masked(str(error))}. Check its quotes."
        ) from None
    return Spreadsheet(rows, separator)


def name_columns(headings: Row) -> list[int]:
    """The columns that these headings give for a name: one, or the first name's and the last's; or none."""
    whole = _column(headings, _NAME) or _column(headings, _PERSON)
    first, last = _column(headings, _FIRST), _column(headings, _LAST)
    if last and (first or whole):
        return (first or whole) + last
    return whole or first or last


def _column(headings: Row, pattern: str) -> list[int]:
    """The first column with such a heading, if there is one."""
    cells = (re.sub(r"[_:*]", " ", cell).strip() for cell in headings.cells)
    return [place for place, cell in enumerate(cells) if re.fullmatch(pattern, cell, re.IGNORECASE)][:1]


def text_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold words, and not only figures."""
    return sorted(
        {place for row in rows for place, cell in enumerate(row.cells) if re.search(r"[^\W\d]", cell)}
    )


def named_rows(
    rows: Iterable[Row], columns: Sequence[int], passed_over: list[str]
) -> Iterator[tuple[str, Row]]:
    """Each person's name and row. A row of totals or averages is passed over, as are headings repeated."""
    seen: dict[str, Row] = {}
    for row in rows:
        text = " ".join(filter(None, map(row.cell, columns)))
        labels = [cell for cell in (text, row.cells[0]) if re.search(_SUMS, cell)]
        if labels or (name_columns(row) and name_columns(row) == list(columns)):
            passed_over.append(f"row {row.number} ({labels[0] if labels else text})")
            continue
        try:
            # An export puts an apostrophe before what a spreadsheet would run as a formula.
            name = read_name(re.sub(r"""(^|;)'(?=[\s"]*[-=+@＝＋－＠])""", r"\1", text))
            if (earlier := seen.setdefault(folded(name), row)) is not row:
                raise ScorepadError(
                    f"{quoted(name)} is in row {earlier.number} too. Keep one, or add an initial."
                )
        except ScorepadError as error:
            raise error.at(row.place(columns[0])) from None
        yield name, row


def read_roster(text: str, passed_over: list[str]) -> list[str]:
    """One name a line, or a spreadsheet with a column of names, or with first and last names."""
    sheet = read_spreadsheet(text)
    if headed := [row for row in sheet.top if name_columns(row)]:
        # A title such as "Members" may stand above the real headings.
        headings = max(headed, key=lambda row: (sum(map(bool, row.cells)), not _column(row, _PERSON)))
        place, columns = sheet.rows.index(headings), name_columns(headings)
        passed_over += [f"row {row.number} ({quoted(max(row.cells, key=len))})" for row in sheet.rows[:place]]
        rows, beside = sheet.rows[place + 1 :], max(columns) + 1
        unexplained = [beside] if beside in text_columns(rows) and not headings.cell(beside) else []
    else:
        rows, worded = sheet.rows, text_columns(sheet.rows)
        columns, unexplained = worded[:1], worded[1:]
    if unexplained:
        raise _may_be_a_name(rows, unexplained[0])
    check_count(rows)
    return [name for name, _ in named_rows(rows, columns, passed_over)] if columns else []


def _may_be_a_name(rows: Sequence[Row], column: int) -> ScorepadError:
    row = next(row for row in rows if row.cell(column))
    return ScorepadError(
        f"{row.place(column)}: {quoted(row.cell(column))} may or may not be part of a name.\n"
        "Head each column (Name; or First name and Last name), or give one name a line with no comma."
    )
