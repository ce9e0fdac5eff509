"""Reading a spreadsheet's CSV, however it was saved: its rows, and the names in them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from scorepad.errors import ScorepadError
from scorepad.notation.names import read_name
from scorepad.rules.table import folded
from scorepad.storage import files
from scorepad.storage.home import as_path
from scorepad.wording import masked, quoted, without_formula_guard

T = TypeVar("T")
_NAME = r"((full|player|member)('?s)? ?)?names?"
PERSON = r"players?|members?|who"  # beside a Name column, this one may hold their numbers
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
    whole = column_headed(headings, _NAME) or column_headed(headings, PERSON)
    first, last = column_headed(headings, _FIRST), column_headed(headings, _LAST)
    if last and (first or whole):
        return (first or whole) + last
    return whole or first or last


def column_headed(headings: Row, pattern: str) -> list[int]:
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
            name = read_name(without_formula_guard(text))
            if (earlier := seen.setdefault(folded(name), row)) is not row:
                raise ScorepadError(
                    f"{quoted(name)} is in row {earlier.number} too. Keep one, or add an initial."
                )
        except ScorepadError as error:
            raise error.at(row.place(columns[0])) from None
        yield name, row


def read_file(file: str, read: Callable[[str], T]) -> T:
    """A roster or a spreadsheet, decoded as a game is."""
    path = as_path(file)
    data = files.read_bytes(path)
    try:
        return read(files.decode(data))
    except ScorepadError as error:
        raise error.at(path) from None
