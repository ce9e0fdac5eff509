"""Reading a date, in any spelling that cannot be misread."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from scorepad.errors import ScorepadError
from scorepad.notation.text import tidy
from scorepad.wording import quoted

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)


def read_date(text: str, today: datetime.date) -> datetime.date:
    words = tidy(text).lower()
    if words in ("today", "yesterday"):
        return today - datetime.timedelta(days=1 if words == "yesterday" else 0)
    parts = re.findall("[0-9]+|[^\\W\\d]+", re.sub(r"(?<=[0-9])(st|nd|rd|th)\b", "", words))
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
        named = [str(n) for n, name in enumerate(_MONTHS, 1) if len(month) > 2 and name.startswith(month)]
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
    period = Period(*(None if text is None else read_date(text, today) for text in (since, until)))
    if period.since and period.until and period.since > period.until:
        raise ScorepadError(f"--since {period.since} is after --until {period.until}. Swap them.")
    return period
