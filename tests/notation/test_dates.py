"""A date is read only in a spelling that cannot be misread."""

import pytest

from scorepad.notation.dates import read_date


@pytest.mark.parametrize(
    "date", ["2026-12-25", "2026/12/25", "25 Dec 2026", "December 25th, 2026", "25.12.2026", "12/25/2026"]
)
def test_a_date_that_cannot_be_misread(date):
    assert str(read_date(date, None)) == "2026-12-25"


@pytest.mark.parametrize("date", ["3/4/26", "3/4/2026", "3/4", "2026-02-30", "25 Ju 2026", "soon", ""])
def test_a_date_that_could_be(pad, date):
    pad.refuses(["stats", "--since", date], date)
