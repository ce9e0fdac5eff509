"""Reading the season so far from a spreadsheet: a column of names, and a column of totals for each night."""

import datetime
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.club.importing import spreadsheet
from scorepad.club.importing.headings import (
    AskTheOrder,
    dated_columns,
    read_dates,
    readings_of,
    years_in_order,
)
from scorepad.club.importing.spreadsheet import CsvRow, Spreadsheet
from scorepad.club.night import Night
from scorepad.messages import ScorepadError, quoted
from scorepad.notation.text import read_number, reads, tidy
from scorepad.rules.sheet import Sheet
from scorepad.storage.saved_text import new_id

MOST_NIGHTS = 366  # in one import
MOST_ROWS = 1_000
_AWAY = ("", "x", "-", "absent", "dnp", "n/a")
_TOTAL = r"((grand|season|running) )?totals?( points| pts| score)?|sum|ytd"


class Week(NamedTuple):
    date: datetime.date
    totals: dict[str, int]  # of those who came

    def as_a_night(self, sheet: Sheet) -> Night:
        return Night(self.date, sheet, (), ended=True, id=new_id()).with_totals(self.totals)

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


class WeeksRead(NamedTuple):
    weeks: list[Week]
    wrong_sums: list[str]  # a phrase for each row that does not add up to its Total


def names_in(weeks: Sequence[Week]) -> list[str]:
    return list(dict.fromkeys(name for week in weeks for name in week.totals))


def read_weeks(
    text: str, today: datetime.date, passed_over: list[str], ask: AskTheOrder | None = None
) -> WeeksRead:
    """`ask` settles whether the day or the month comes first, where the dates do not."""
    sheet = spreadsheet.read_spreadsheet(text)
    headings = _headings(sheet)
    dated = dated_columns(headings)
    if len(dated) > MOST_NIGHTS:
        raise ScorepadError(f"it has {len(dated):,} nights, but one import takes {MOST_NIGHTS} at most.")
    rows = sheet.rows[sheet.rows.index(headings) + 1 :]
    if len(rows) > MOST_ROWS:
        raise ScorepadError(f"it has {len(rows):,} rows of names, but an import takes {MOST_ROWS:,} at most.")
    names = (
        spreadsheet.name_columns(headings)
        or [column for column in spreadsheet.text_columns(rows) if column not in dated][:1]
    )
    if not names:
        raise ScorepadError(f"row {headings.number} heads no column of names. Head one with Name.")
    misshapen = [*spreadsheet.second_name_columns(headings), *_merged_dates(headings, dated, rows)]
    spreadsheet.refuse_any(misshapen)
    faults: list[str] = []
    dates = read_dates(headings, dated, today, faults, ask)
    passed_over += _other_columns(headings, rows, {*names, *dated})
    block = _first_block(headings, dated, rows, today, faults)
    grid = _Grid(headings, dated, sheet.separator, faults)
    players = grid.players(block, names, passed_over)
    spreadsheet.refuse_any(faults)
    totals = {column: {name: own[column] for name, _, own in players if column in own} for column in dated}
    dates |= years_in_order(headings, dates, [column for column in dated if any(totals[column].values())])
    weeks = [Week(dates[column], totals[column]) for column in dated]
    passed_over += [f"{week.date} (no totals)" for week in weeks if not any(week.totals.values())]
    return WeeksRead([week for week in weeks if any(week.totals.values())], list(grid.wrong_sums(players)))


def _headings(sheet: Spreadsheet) -> CsvRow:
    """The row with the most dates; or the first, of those that also head the names."""
    dated = [row for row in sheet.top if dated_columns(row)]
    if not dated:
        raise ScorepadError("no column is headed by a date. Head each night with one, such as 2026-01-31.")
    with_names = [row for row in dated if spreadsheet.name_columns(row)]
    return with_names[0] if with_names else max(dated, key=lambda row: len(dated_columns(row)))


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
    return spreadsheet.has_a_letter(cell) and not _is_away(cell)


def _other_columns(headings: CsvRow, rows: Sequence[CsvRow], used: set[int]) -> Iterator[str]:
    filled = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    for column, heading in enumerate(headings.cells):
        if column not in used and heading:
            yield f"the column {quoted(heading)}"
        elif column not in used and column in filled:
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
    """A figure never is, though 2,010 could be read as a day and a month."""
    is_a_figure = cell.isdecimal() or reads(lambda text: _total(text, separator=";"), cell)
    return bool(cell) and not is_a_figure and bool(readings_of(cell, today))


_Player = tuple[str, CsvRow, dict[int, int]]  # a name, its row, and its totals by column


class _Grid(NamedTuple):
    """The totals beneath the dates."""

    headings: CsvRow
    dated: Sequence[int]
    separator: str
    faults: list[str]

    def players(self, rows: Sequence[CsvRow], names: Sequence[int], passed_over: list[str]) -> list[_Player]:
        """A row with no name is a fault, unless it is spare or the sum of the others."""
        named = [row for row in rows if any(map(row.cell, names))]
        players = [
            (name, row, self._totals_in(row))
            for name, row in spreadsheet.named_rows(named, names, passed_over, self.faults)
        ]
        sums = [sum(own.get(column, 0) for _, _, own in players) for column in self.dated]
        for row in (row for row in rows if not any(map(row.cell, names))):
            figures = [self._figure(row.cell(column)) for column in self.dated]
            if figures == sums or set(figures) == {0}:
                passed_over += [f"row {row.number} (the sums)"] if any(figures) else []
            else:
                spreadsheet.named_rows([row], names, passed_over, self.faults)
        return players

    def wrong_sums(self, players: Sequence[_Player]) -> Iterator[str]:
        """Where there are several Total columns, they may be subtotals."""
        columns = spreadsheet.columns_headed(self.headings, _TOTAL)[:MOST_NIGHTS]
        for name, row, own in players:
            figures = (self._figure(cell) for cell in map(row.cell, columns) if not _is_away(cell))
            stated = [figure for figure in figures if figure is not None]
            if stated and sum(own.values()) not in (*stated, sum(stated)):
                yield f"{name} has {stated[-1]} against {sum(own.values())}"

    def _figure(self, cell: str) -> int | None:
        """An absence is 0, and anything that is no figure is None."""
        try:
            return 0 if _is_away(cell) else _total(cell, self.separator)
        except ScorepadError:
            return None

    def _totals_in(self, row: CsvRow) -> dict[int, int]:
        self.faults.extend(_spilt_figures(row, self.headings, self.separator))
        totals = {}
        for column in self.dated:
            try:
                if not _is_away(row.cell(column)):
                    totals[column] = _total(row.cell(column), self.separator)
            except ScorepadError as error:
                spreadsheet.note_the_fault(error.at(row.place(column)), self.faults)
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
    text = re.sub(r"^\((.*)\)$", r"-\1", tidy(cell))  # as an accountant writes a loss
    text = re.sub(r"[.,]00?$", "", text)
    marks = "[ '’]" if separator == "," else "[ '’.]"
    try:
        return read_number(re.sub(rf"(?<=[0-9]){marks}(?=[0-9]{{3}}\b)", ",", text), "a total", signed=True)
    except ScorepadError as error:
        raise ScorepadError(f"{error} For an absence, leave the cell empty.") from None
