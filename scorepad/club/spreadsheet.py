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
from scorepad.wording import quoted

_NAME = r"((full|player|member)('?s)? ?)?names?|players?|members?|who"
_FIRST = r"(first|given|christian) ?(names?)?|forenames?"
_LAST = r"(last|family) ?(names?)?|surnames?"
_SUMS = r"(grand )?totals?|sums?|averages?|avg|mean"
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
    reader, rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), []
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)) and not cells[0].startswith("sep="):
                rows.append(Row(number, [" ".join(cell.split()) for cell in cells]))
    except csv.Error as error:
        raise ScorepadError(f"row {reader.line_num} cannot be read: {error}.") from None
    return Spreadsheet(rows, separator)


def name_columns(headings: Row) -> list[int]:
    """The columns that these headings give for a name: one, or the first name's and the last's; or none."""

    def column(pattern: str) -> list[int]:
        cells = (re.sub(r"[_:*]", " ", cell).strip() for cell in headings.cells)
        return [place for place, cell in enumerate(cells) if re.fullmatch(pattern, cell, re.IGNORECASE)][:1]

    whole, first, last = column(_NAME), column(_FIRST), column(_LAST)
    return (first or whole) + last if last and (first or whole) else whole or first or last


def text_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold words, and not only figures."""
    return sorted(
        {place for row in rows for place, cell in enumerate(row.cells) if re.search(r"[^\W\d]", cell)}
    )


def named_rows(
    rows: Iterable[Row], columns: Sequence[int], passed_over: list[str]
) -> Iterator[tuple[str, Row]]:
    """Each person's name and row. A row of totals or averages is passed over."""
    seen: dict[str, Row] = {}
    for row in rows:
        text = " ".join(filter(None, map(row.cell, columns)))
        if label := next(
            (cell for cell in (text, row.cells[0]) if re.fullmatch(f"({_SUMS}):?", cell.lower())), None
        ):
            passed_over.append(f"row {row.number} ({label})")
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
    headed = [row for row in sheet.top if name_columns(row)]
    if headed:  # a title such as "Members" may stand above the real headings
        headings = max(reversed(headed), key=lambda row: sum(map(bool, row.cells)))
        rows, columns = sheet.rows[sheet.rows.index(headings) + 1 :], name_columns(headings)
    else:
        rows, columns = sheet.rows, text_columns(sheet.rows)
    if not headed and len(columns) > 1:
        row = next(row for row in rows if row.cell(columns[1]))
        raise ScorepadError(
            f"{row.place(columns[1])}: {quoted(row.cell(columns[1]))} may or may not be part of a name.\n"
            "Head the names with Name (or with First name and Last name), or give one name a line."
        )
    check_count(rows)
    return [name for name, _ in named_rows(rows if columns else [], columns, passed_over)]
