"""The dates that head a spreadsheet's columns, as spreadsheets save them."""

import datetime
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from scorepad.club.importing.spreadsheet import CsvRow
from scorepad.messages import ScorepadError, date_in_words, quoted
from scorepad.notation.dates import MONTHS, date_parts, in_the_latest_year, read_date

DAY_FIRST, MONTH_FIRST = "day first", "month first"
Dates = dict[str, datetime.date]  # what a heading is in each of those orders, where it is a date at all
AskTheOrder = Callable[[str, Dates], str | None]

_WEEKDAY = r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? "
_MIDNIGHT = r"(?i)[ T](0?0|12):00(:00)?( am)?$"
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_FIGURE = r"[0-9]{1,4}|[-(]?[0-9]{1,3}([,. '’][0-9]{3})+([.,]00?)?\)?"
_LEAP_YEAR = 2000
_LONGEST_GAP = 300  # in days, between two nights. A longer one is a step back, for a column out of its turn.
_LIKE_A_DATE = rf"""(?ix)
    [0-9] \ ? [-/.年] \ ? [0-9]                       # 3/4/26
    | [0-9] .* (?<![a-z]){_MONTH}(?![a-z])            # 15-Jan
    | (?<![a-z]){_MONTH}(?![a-z]) .* [0-9]            # Jan 15
    | \b[0-9]{{1,2}}\b .* \b20[0-9][0-9]\b            # a day and a year, with a month in any language
    | [0-9] [a-z]{{3}} [0-9] | ^[0-9]{{5,8}}$         # 15Okt26, or a spreadsheet's own number for a day
"""


def dated_columns(row: CsvRow) -> list[int]:
    """The columns whose headings look like dates. A title, alone in its row, heads nothing."""
    columns = [column for column, cell in enumerate(row.cells) if cell and _is_like_a_date(cell)]
    return [] if columns == [0] and not any(row.cells[1:]) else columns


def _is_like_a_date(cell: str) -> bool:
    is_a_total = re.fullmatch(_FIGURE, cell)
    return not is_a_total and bool(re.search(_LIKE_A_DATE, cell[:80]))


def read_dates(
    headings: CsvRow, dated: Sequence[int], today: datetime.date, faults: list[str], ask: AskTheOrder | None
) -> dict[int, datetime.date]:
    """The date of each column that has one for certain. The others are faults."""
    columns = {column: readings_of(headings.cells[column], today) for column in dated}
    if _may_have_the_year_first([headings.cells[column] for column in columns]):
        columns = {column: {} for column in columns}
    unclear = [column for column, readings in columns.items() if len(set(readings.values())) > 1]
    order = _order_of_the_row(columns.values())
    if unclear and not order and ask:
        order = ask(headings.cells[unclear[0]], columns[unclear[0]])
    dates = {}
    for column, readings in columns.items():
        if not readings or (column in unclear and not order):
            faults.append(f"{headings.place(column)}: {_not_certain(headings.cells[column], readings)}")
        else:
            dates[column] = readings.get(order or DAY_FIRST) or min(readings.values())
    return dates


def years_in_order(
    headings: CsvRow, dates: Mapping[int, datetime.date], played: Collection[int]
) -> dict[int, datetime.date]:
    """The dates that lack a year run along the row, and the latest that was played keeps its own."""
    days = {
        column: date.replace(year=_LEAP_YEAR).timetuple().tm_yday - 1
        for column, date in dates.items()
        if len(date_parts(_bare_date(headings.cells[column]))) == 2
    }
    if days.keys().isdisjoint(played):
        return {}
    places = min(_along(days, list(days)), _along(days, list(days)[::-1]), key=_disorder)
    latest = max(days.keys() & played, key=places.__getitem__)
    in_order = {}
    for column, place in places.items():
        year = dates[latest].year + place // 366 - places[latest] // 366
        try:
            in_order[column] = dates[column].replace(year=year)
        except ValueError:
            raise ScorepadError(
                f"{headings.place(column)}: {year} has no 29 February. Add its year."
            ) from None
    return in_order


def _along(days: Mapping[int, int], columns: Sequence[int]) -> dict[int, int]:
    """Each column's day, counted from the first New Year's Day, if time runs in this order."""
    places = {columns[0]: days[columns[0]]}
    for before, column in pairwise(columns):
        gap = (days[column] - days[before]) % 366
        places[column] = places[before] + (gap if gap <= _LONGEST_GAP else gap - 366)
    return places


def _disorder(places: Mapping[int, int]) -> tuple[int, int]:
    """How many steps go back in time, and then how far all the steps go."""
    steps = [later - earlier for earlier, later in pairwise(places.values())]
    return sum(step < 0 for step in steps), sum(map(abs, steps))


def _bare_date(heading: str) -> str:
    """A heading may also have a weekday before its date, or midnight after it."""
    text = re.sub(_MIDNIGHT, "", re.sub(_WEEKDAY, "", heading[:80]))
    return re.sub("^(20[0-9]{2})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", text)


def readings_of(heading: str, today: datetime.date) -> Dates:
    text = _bare_date(heading)
    parts = date_parts(text)
    if len(parts) == 3 and not re.fullmatch("[0-9]{4}", parts[0]) and re.fullmatch("[0-9]{2}", parts[2]):
        parts[2] = f"20{parts[2]}"
    if len(parts) == 2 and _may_be_no_day(text, today):
        return {}
    readings = {}
    for order, spelling in _in_both_orders(parts).items():
        with suppress(ScorepadError):
            readings[order] = _day(spelling, today)
    return readings


def _may_be_no_day(text: str, today: datetime.date) -> bool:
    """`1.5` may be a figure, `1-5` some weeks, and `Oct-26` is how Excel saves a whole month."""
    years = "|".join(f"{year % 100:02}" for year in range(today.year - 1, today.year + 2))
    return bool(re.fullmatch(rf"(?i)[0-9]+[-.][0-9]+|[a-z]+-({years})", text))


def _in_both_orders(parts: list[str]) -> dict[str, list[str]]:
    """The parts with the month as a word, which leaves one reading."""
    if len(parts) < 2 or not all(re.fullmatch("[0-9]{1,2}", part) for part in parts[:2]):
        return {DAY_FIRST: parts, MONTH_FIRST: parts}
    one, other, *year = parts
    return {DAY_FIRST: [one, _month(other), *year], MONTH_FIRST: [other, _month(one), *year]}


def _month(number: str) -> str:
    return MONTHS[int(number) - 1] if 1 <= int(number) <= len(MONTHS) else "none"


def _day(parts: list[str], today: datetime.date) -> datetime.date:
    if len(parts) == 2 and (days := in_the_latest_year(parts, today)):
        return days.pop()
    return read_date(" ".join(parts), today)


def _order_of_the_row(row: Collection[Dates]) -> str | None:
    """A date such as 10/16/26 can be read in only one order, and so settles the others."""
    orders = {order for readings in row if len(readings) == 1 for order in readings}
    return orders.pop() if len(orders) == 1 else None


def _may_have_the_year_first(headings: list[str]) -> bool:
    """26-10-02 and 26-10-09 are a week apart, and not seven years."""
    figures = [re.fullmatch("([2-3][0-9])[-/.][0-9]{1,2}[-/.]([0-9]{2})", heading) for heading in headings]
    years = [int(found[2]) for found in figures if found]
    return all(figures) and max(years) - min(years) > 2


def _not_certain(heading: str, readings: Dates) -> str:
    if re.fullmatch("[0-9]{5}", heading):
        return f"{quoted(heading)} may be a spreadsheet's number for a day. Format it as a date."
    if not readings:
        return (
            f"{quoted(heading)} looks like a date, but cannot be read for certain. "
            "Write the year first, or the month as a word: 2026-01-31, or 31 Jan 2026."
        )
    one, other = map(date_in_words, readings.values())
    return f"{quoted(heading)} could be {one} or {other}. Write it as one of those."
