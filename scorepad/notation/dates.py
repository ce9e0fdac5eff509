"""Reading a date, in any spelling that cannot be misread."""

import calendar
import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from scorepad.messages import ScorepadError, quoted
from scorepad.notation.text import tidy

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)


def read_date(text: str, today: datetime.date) -> datetime.date:
    words = tidy(text).lower()
    if words in ("today", "yesterday"):
        return today - datetime.timedelta(days=1 if words == "yesterday" else 0)
    parts = date_parts(text)
    dates = set(_readings(parts)) if len(parts) == 3 else set()
    if len(dates) != 1:
        numeric = len(parts) == 3 and all(part.isdecimal() and len(part) < 3 for part in parts)
        fault = "is ambiguous" if dates or numeric else "is not a date"
        raise ScorepadError(f"{quoted(text)} {fault}. Write it as 2026-12-25, or as 25 Dec 2026.")
    return dates.pop()


def _readings(parts: list[str]) -> Iterator[datetime.date]:
    """Yield each date that the parts could be, with a four-digit year: Y-M-D, D-M-Y or M-D-Y."""
    first, second, third = parts
    for year, month, day in (first, second, third), (third, second, first), (third, first, second):
        named = [str(n) for n, name in enumerate(MONTHS, 1) if len(month) > 2 and name.startswith(month)]
        with suppress(ValueError, OverflowError):
            if len(year) == 4:
                yield datetime.date(int(year), int(named[0] if named else month), int(day))


class Period(NamedTuple):
    since: datetime.date | None
    until: datetime.date | None

    def has(self, date: datetime.date | None) -> bool:
        """Whether the date is in the period. A missing date is only in a period without bounds."""
        if date is None:
            return not (self.since or self.until)
        return (self.since or date) <= date <= (self.until or date)


def read_period(since: str | None, until: str | None, today: datetime.date) -> Period:
    last = None if until is None else _days(until, today, today)[1]
    first = None if since is None else _days(since, today, last or today)[0]
    if first and last and first > last:
        raise ScorepadError(f"--since {first} is after --until {last}. Swap them.")
    return Period(first, last)


def read_day(text: str, today: datetime.date) -> datetime.date:
    """One day. Without its year it is the latest that has come."""
    first, last = _days(text, today, today)
    if first != last:
        raise ScorepadError(f"{quoted(text)} is more than one day. Write it as 2026-12-25, or as 25 Dec.")
    return first


def _days(text: str, today: datetime.date, latest: datetime.date) -> tuple[datetime.date, datetime.date]:
    """The first and last day of a day, month or year. With no year, it is the last to begin by `latest`."""
    match date_parts(text):
        case ["this", "month"]:
            return _whole_month(today)
        case ["last", "month"]:
            return _whole_month(today.replace(day=1) - datetime.timedelta(days=1))
        case ["this" | "last" as which, "year"]:
            year = today.year if which == "this" else today.year - 1
            return datetime.date(year, 1, 1), datetime.date(year, 12, 31)
        case [month] if month.isalpha() and (firsts := in_the_latest_year(["1", month], latest)):
            return _whole_month(firsts.pop())
        case [year, month] | [month, year] if len(year) == 4 and (
            firsts := set(_readings([year, month, "1"]))
        ):
            return _whole_month(firsts.pop())
        case [one, other] if days := in_the_latest_year([one, other], latest):
            if len(days) > 1:
                raise ScorepadError(f"{quoted(text)} is ambiguous. Write it as 25 Dec, or as 2026-12-25.")
            return min(days), min(days)
    day = read_date(text, today)
    return day, day


def in_the_latest_year(day_and_month: list[str], latest: datetime.date) -> set[datetime.date]:
    """Each day that these two parts could be, in the latest year that puts it no later than `latest`."""
    days: dict[tuple[int, int], datetime.date] = {}
    for year in range(latest.year - 8, latest.year + 1):  # far enough back for any 29 February
        days |= {(day.month, day.day): day for day in _readings([*day_and_month, str(year)]) if day <= latest}
    return set(days.values())


def _whole_month(day: datetime.date) -> tuple[datetime.date, datetime.date]:

    return day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1])


def date_parts(text: str) -> list[str]:
    words = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\b(the|of)\b", "", tidy(text).lower())
    return re.findall(r"[0-9]+|[^\W\d]+", words)
