"""Reading the season so far from a spreadsheet: a column of names, and a column of totals for each night."""

import datetime
import re
from itertools import pairwise
from typing import NamedTuple

from scorepad.club.night import Night
from scorepad.club.spreadsheet import Row, name_columns, named_rows, read_spreadsheet, text_columns
from scorepad.errors import ScorepadError
from scorepad.notation.dates import read_date
from scorepad.notation.text import read_number, tidy
from scorepad.rules.sheet import Sheet
from scorepad.wording import quoted

MOST_NIGHTS = 366  # in one import
_WEEKDAY = r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? "
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_LIKE_A_DATE = rf"""(?ix)
    [0-9] \ ? [-/.年] \ ? [0-9]                       # 3/4/26
    | [0-9] .* (?<![a-z]){_MONTH}(?![a-z])            # 15-Jan
    | (?<![a-z]){_MONTH}(?![a-z]) .* [0-9]            # Jan 15
    | \b[0-9]{{1,2}}\b .* \b20[0-9][0-9]\b            # a day and a year, with a month in any language
    | [0-9] [a-z]{{3}} [0-9] | ^[0-9]{{5,8}}$         # 15Okt26, or a spreadsheet's own number for a day
"""


class Week(NamedTuple):
    date: datetime.date
    totals: dict[str, int]  # of those who came

    def as_a_night(self, sheet: Sheet) -> Night:
        return Night(self.date, sheet, tuple(self.totals), ended=True, imported=tuple(self.totals.values()))


def read_weeks(text: str, today: datetime.date, passed_over: list[str]) -> list[Week]:
    sheet = read_spreadsheet(text)
    headings = max(
        sheet.top, key=lambda row: (bool(_dated(row) and name_columns(row)), len(_dated(row))), default=None
    )
    if headings is None or not (dated := _dated(headings)):
        raise ScorepadError(
            "no column is headed by a date. Head each night's totals with one, such as 2026-01-31."
        )
    if len(dated) > MOST_NIGHTS:
        raise ScorepadError(f"it has {len(dated):,} nights, but one import takes {MOST_NIGHTS} at most.")
    rows = sheet.rows[sheet.rows.index(headings) + 1 :]
    names = name_columns(headings) or [column for column in text_columns(rows) if column not in dated][:1]
    if not names:
        raise ScorepadError(f"row {headings.number} heads no column of names. Head one with Name.")
    weeks = {column: Week(_date(headings, column, today), {}) for column in dated}
    for column, heading in enumerate(headings.cells):
        if column not in (*names, *dated) and (heading or any(row.cell(column) for row in rows)):
            passed_over.append(
                f"the column {quoted(heading)}" if heading else headings.place(column).split(", ")[1]
            )
    for name, row in named_rows(rows, names, passed_over):
        _check_length(row, headings, sheet.separator)
        for column in (column for column in dated if row.cell(column)):
            weeks[column].totals[name] = _total(row, column, sheet.separator)
    passed_over += [f"{week.date} (no totals)" for week in weeks.values() if not week.totals]
    return [week for week in weeks.values() if week.totals]


def _dated(row: Row) -> list[int]:
    """The columns whose headings look like dates. A title, alone in its row, heads nothing."""
    columns = [column for column, cell in enumerate(row.cells) if re.search(_LIKE_A_DATE, cell[:80])]
    return [] if columns == [0] and not any(row.cells[1:]) else columns


def _date(headings: Row, column: int, today: datetime.date) -> datetime.date:
    """A heading may also have a weekday before its date, or midnight after it."""
    text = re.sub(r"(?i)[ T](0?0|12):00(:00)?( am)?$", "", re.sub(_WEEKDAY, "", headings.cells[column]))
    try:
        return read_date(re.sub("^(20[0-9]{2})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", text), today)
    except ScorepadError:
        raise ScorepadError(
            f"{headings.place(column)}: {quoted(headings.cells[column])} looks like a date, but cannot be "
            "read for certain. Write the year first, or the month as a word: 2026-01-31, or 31 Jan 2026."
        ) from None


def _check_length(row: Row, headings: Row, separator: str) -> None:
    """A figure such as 1,250 without its quotes spills into the next column, and moves all the rest."""
    for column in range(len(headings.cells), len(row.cells)):
        if row.cells[column]:
            raise ScorepadError(
                f"{row.place(column)}: {quoted(row.cells[column])} is under no heading. "
                "If a figure has a comma, put it in quotes."
            )
    if separator != "," or len(row.cells) <= len(headings.cells):
        return
    for column, cells in enumerate(pairwise(row.cells)):
        if column and re.fullmatch("-?[0-9]{1,2},[0-9]{3}", figure := ",".join(cells)):
            raise ScorepadError(
                f"{row.place(column)}: {figure} may be one figure or two, as the row has a comma too many. "
                "Put one figure in quotes, or drop the row's last comma."
            )


def _total(row: Row, column: int, separator: str) -> int:
    """Thousands may be marked by a comma or a space; or by a point, where commas do not part the columns."""
    text = re.sub(r"[.,]00?$", "", tidy(row.cell(column)))
    marks = "[ '’]" if separator == "," else "[ '’.]"
    try:
        return read_number(re.sub(rf"(?<=[0-9]){marks}(?=[0-9]{{3}}\b)", ",", text), "a total", signed=True)
    except ScorepadError as error:
        raise ScorepadError(f"{row.place(column)}: {error}\nLeave the cell empty for an absence.") from None
