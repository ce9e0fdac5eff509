"""A date is read only in a spelling that cannot be misread."""

import datetime

import pytest

from scorepad import ScorepadError
from scorepad.notation.dates import read_date, read_period

TODAY = datetime.date(2028, 3, 10)


@pytest.mark.parametrize(
    "date", ["2026-12-25", "2026/12/25", "25 Dec 2026", "December 25th, 2026", "25.12.2026", "12/25/2026"]
)
def test_a_date_that_cannot_be_misread(date):
    assert str(read_date(date, None)) == "2026-12-25"


@pytest.mark.parametrize("date", ["3/4/26", "3/4/2026", "3/4", "2026-02-30", "25 Ju 2026", "soon", ""])
def test_a_date_that_could_be(pad, date):
    pad.refuses(["stats", "--since", date], date)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("today", "2028-03-10", "2028-03-10"),
        ("this month", "2028-03-01", "2028-03-31"),
        ("last month", "2028-02-01", "2028-02-29"),
        ("this year", "2028-01-01", "2028-12-31"),
        ("march", "2028-03-01", "2028-03-31"),
        ("April", "2027-04-01", "2027-04-30"),
        ("december", "2027-12-01", "2027-12-31"),
        ("2026-12", "2026-12-01", "2026-12-31"),
        ("1 Dec", "2027-12-01", "2027-12-01"),
        ("10 March", "2028-03-10", "2028-03-10"),
        ("11 March", "2027-03-11", "2027-03-11"),
    ],
)
def test_since_takes_the_first_day_and_until_the_last(text, first, last):
    assert str(read_period(text, None, TODAY).since) == first
    assert str(read_period(None, text, TODAY).until) == last


@pytest.mark.parametrize(
    ("since", "until", "first"),
    [
        ("january", "december", "2027-01-01"),
        ("december", "december", "2027-12-01"),
        ("november", "february", "2027-11-01"),
        ("1 Dec", "2025-06", "2024-12-01"),
        ("29 Feb", "2027-12", "2024-02-29"),
    ],
)
def test_since_is_the_latest_that_is_not_after_until(since, until, first):
    assert str(read_period(since, until, TODAY).since) == first


def test_last_month_in_january_is_last_december():
    period = read_period("last month", "last month", datetime.date(2028, 1, 31))
    assert list(map(str, period)) == ["2027-12-01", "2027-12-31"]


@pytest.mark.parametrize(("since", "until"), [("today", "last month"), ("30 Feb", None), ("2026-13", None)])
def test_a_period_that_cannot_be(since, until):
    with pytest.raises(ScorepadError):
        read_period(since, until, TODAY)
