"""The nights that most club tests start from."""

import pytest

from tests.club.nights import EIGHT, MEMBERS


@pytest.fixture
def nine(pad):
    pad(f"club new {EIGHT} Ida --rounds 2 --seed 1")
    return pad


@pytest.fixture
def members(pad):
    """Eight players with whole names."""
    pad(["club", "new", *MEMBERS, "--seed", "1"])
    return pad


@pytest.fixture
def by_hand(pad):
    """Nine who seat themselves, with one slip in."""
    pad(f"club new {EIGHT} Ida --no-draw", "club score Ann+Bob=310 Cal+Dee=200")
    return pad
