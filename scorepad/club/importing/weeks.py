"""Reading the season so far from a spreadsheet: a column of names, and a column of totals for each night."""

import datetime
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.club.importing.headings import AskTheOrder, dated_columns, read_dates, readings_of
from scorepad.club.importing.spreadsheet import (
    CsvRow,
    Spreadsheet,
    has_a_letter,
    name_columns,
    named_rows,
    note_the_fault,
    read_spreadsheet,
    refuse_any,
    second_name_columns,
    text_columns,
)
from scorepad.club.night import Night
from scorepad.errors import ScorepadError
from scorepad.notation.text import read_number, tidy
from scorepad.rules.sheet import Sheet
from scorepad.wording import quoted

MOST_NIGHTS = 366  # in one import
_AWAY = ("", "x", "-", "absent")


class Week(NamedTuple):
    date: datetime.date
    totals: dict[str, int]  # of those who came

    def as_a_night(self, sheet: Sheet) -> Night:
        return Night(self.date, sheet, tuple(self.totals), ended=True, imported=tuple(self.totals.values()))

    def without(self, names: Collection[str]) -> "Week":
        return Week(self.date, {name: total for name, total in self.totals.items() if name not in names})

    @property
    def zeros(self) -> list[str]:
        return [name for name, total in self.totals.items() if total == 0]

    def given_to(self, players: Mapping[str, Sequence[str]]) -> "Week":
        """The week with a row's total given to each of the players that its name stands for."""
        totals: dict[str, int] = {}
        for name, total in self.totals.items():
            for player in players.get(name, [name]):
                if player in totals:
                    raise ScorepadError(f"{player} has a total in two rows on {self.date}. Keep one.")
                totals[player] = total
        return Week(self.date, totals)


def names_in(weeks: Sequence[Week]) -> list[str]:
    return list(dict.fromkeys(name for week in weeks for name in week.totals))


def read_weeks(
    text: str, today: datetime.date, passed_over: list[str], ask: AskTheOrder | None = None
) -> list[Week]:
    """`ask` settles whether the day or the month comes first, where the dates do not."""
    sheet = read_spreadsheet(text)
    headings = _headings(sheet)
    dated = dated_columns(headings)
    if len(dated) > MOST_NIGHTS:
        raise ScorepadError(f"it has {len(dated):,} nights, but one import takes {MOST_NIGHTS} at most.")
    rows = sheet.rows[sheet.rows.index(headings) + 1 :]
    names = name_columns(headings) or [column for column in text_columns(rows) if column not in dated][:1]
    if not names:
        raise ScorepadError(f"row {headings.number} heads no column of names. Head one with Name.")
    refuse_any([*second_name_columns(headings), *_merged_dates(headings, dated, rows)])
    faults: list[str] = []
    dates = read_dates(headings, dated, today, faults, ask)
    passed_over += _other_columns(headings, rows, {*names, *dated})
    totals: dict[int, dict[str, int]] = {column: {} for column in dated}
    block = _first_block(headings, dated, rows, today, faults)
    for name, row in named_rows(block, names, passed_over, faults):
        for column, total in _totals_in(row, headings, dated, sheet.separator, faults).items():
            totals[column][name] = total
    refuse_any(faults)
    weeks = [Week(dates[column], totals[column]) for column in dated]
    passed_over += [f"{week.date} (no totals)" for week in weeks if not any(week.totals.values())]
    return [week for week in weeks if any(week.totals.values())]


def _headings(sheet: Spreadsheet) -> CsvRow:
    """The row with the most dates; or the first, of those that also head the names."""
    dated = [row for row in sheet.top if dated_columns(row)]
    if not dated:
        raise ScorepadError(
            "no column is headed by a date. Head each night's totals with one, such as 2026-01-31."
        )
    return next(filter(name_columns, dated), None) or max(dated, key=lambda row: len(dated_columns(row)))


def _merged_dates(headings: CsvRow, dated: Sequence[int], rows: Sequence[CsvRow]) -> Iterator[str]:
    """A date that was merged over two columns is saved above the first, which may be the wrong one."""
    if not rows:
        return
    for column in dated:
        date, beneath = headings.cell(column), [rows[0].cell(column), rows[0].cell(column + 1)]
        is_the_sum = column == dated[-1] != dated[0] and beneath[1].lower().startswith("total")
        if headings.cell(column + 1) in ("", date) and all(map(_is_a_heading, beneath)) and not is_the_sum:
            yield (
                f"{headings.place(column)}: {quoted(date)} has two headings beneath it, "
                f"{quoted(beneath[0])} and {quoted(beneath[1])}. "
                "Keep just the column of points for each night, with the date above it."
            )


def _is_a_heading(cell: str) -> bool:
    return has_a_letter(cell) and not _is_away(cell)


def _other_columns(headings: CsvRow, rows: Sequence[CsvRow], used: set[int]) -> Iterator[str]:
    for column, heading in enumerate(headings.cells):
        if column not in used and heading:
            yield f"the column {quoted(heading)}"
        elif column not in used and any(row.cell(column) for row in rows):
            yield headings.place(column).split(", ")[1]


def _first_block(
    headings: CsvRow, dated: Sequence[int], rows: Sequence[CsvRow], today: datetime.date, faults: list[str]
) -> Sequence[CsvRow]:
    """The rows above any other row of dates, whose totals would be put under the wrong ones."""
    for place, row in enumerate(rows):
        if any(_is_a_date(row.cell(column), today) for column in dated) and row.cells != headings.cells:
            faults.append(
                f"row {row.number} starts a second block of dates. "
                "Put all the dates in one row, or save each block as a file of its own. "
                "If it is only a note, delete it."
            )
            return rows[:place]
    return rows


def _is_a_date(cell: str, today: datetime.date) -> bool:
    return bool(cell) and not cell.isdecimal() and bool(readings_of(cell, today))


def _totals_in(
    row: CsvRow, headings: CsvRow, dated: Sequence[int], separator: str, faults: list[str]
) -> dict[int, int]:
    faults += _spilt_figures(row, headings, separator)
    totals = {}
    for column in dated:
        try:
            if not _is_away(row.cell(column)):
                totals[column] = _total(row.cell(column), separator)
        except ScorepadError as error:
            note_the_fault(error.at(row.place(column)), faults)
    return totals


def _is_away(cell: str) -> bool:
    return tidy(cell[:80]).lower() in _AWAY


def _spilt_figures(row: CsvRow, headings: CsvRow, separator: str) -> Iterator[str]:
    """A figure such as 1,250 without its quotes spills into the next column, and moves all the rest."""
    for column in range(len(headings.cells), len(row.cells)):
        if row.cells[column]:
            yield (
                f"{row.place(column)}: {quoted(row.cells[column])} is under no heading. "
                "If a figure has a comma, put it in quotes."
            )
            return
    if separator != "," or len(row.cells) <= len(headings.cells):
        return
    for column, cells in enumerate(pairwise(row.cells)):
        if column and re.fullmatch("-?[0-9]{1,2},[0-9]{3}", figure := ",".join(cells)):
            yield (
                f"{row.place(column)}: {figure} may be one figure or two, as the row has a comma too many. "
                "Put one figure in quotes, or drop the row's last comma."
            )


def _total(cell: str, separator: str) -> int:
    """Thousands may be marked by a comma or a space; or by a point, where commas do not part the columns."""
    if re.fullmatch("[0-9]{1,5}", cell):  # as nearly every cell is
        return int(cell)
    text = re.sub(r"[.,]00?$", "", tidy(cell))
    marks = "[ '’]" if separator == "," else "[ '’.]"
    try:
        return read_number(re.sub(rf"(?<=[0-9]){marks}(?=[0-9]{{3}}\b)", ",", text), "a total", signed=True)
    except ScorepadError as error:
        raise ScorepadError(f"{error} For an absence, leave the cell empty.") from None
