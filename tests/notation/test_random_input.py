"""Random text makes a reader raise nothing but scorepad's own errors."""

import pytest

from tests.tools import fuzz


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_only_scorepad_error_comes_out_of_a_reader(reader):
    assert 0 < fuzz.fuzz(reader, 300) < 300
