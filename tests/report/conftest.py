"""A game whose names and note could be taken for markup or formulas."""

import pytest

from tests.report.samples import NOTE


@pytest.fixture
def awkward(pad):
    pad(
        ["new", "=cmd()", "<i>|Bob", "@Zoë", "007"],
        ["hand", "=c", "300", "h", "0", "20", "100", "--note", NOTE],
    )
    pad("adjust 007=-5", "bid 007 250")
    return pad
