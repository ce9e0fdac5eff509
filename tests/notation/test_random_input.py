"""Random text makes a reader raise nothing but scorepad's own errors."""

import pytest

from scorepad.rules.missing import Fact
from tests.tools import fuzz, speech


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_only_scorepad_error_comes_out_of_a_reader(reader):
    inputs = 60 if reader == "speech" else 150  # each goes through the whole dialogue
    assert 0 < fuzz.fuzz(reader, inputs) < inputs


def test_speech_is_fuzzed_at_every_kind_of_question():
    assert {at.question.missing.fact for at in speech.situations()} == set(Fact)
