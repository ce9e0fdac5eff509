"""The night that most club tests start from."""

import pytest

from tests.club.nights import EIGHT


@pytest.fixture
def nine(pad):
    pad(f"club new {EIGHT} Ida --rounds 2 --seed 1")
    return pad
