"""On a terminal `rules --ask` asks a double-deck table more, and keeps the answers."""

import sys

import pytest

from tests.driving import converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

ENTER = "]: ", ""


def test_a_double_deck_is_asked_three_more_and_the_last_enter_saves(pad):
    deck = ("How many play? [4]: ", ""), ("[single]: ", "double")
    triple = "What is a triple pinochle? [60]: ", "90"
    needed = ("count (often 20)? [none]: ", "20"), ("score (often 20)? [none]: ", "15")
    converse(
        "rules --ask", *deck, *[ENTER] * 2, triple, *[ENTER] * 6, *needed, *[ENTER] * 3, ("[our-rules]: ", "")
    )
    rules = pad.json("rules --sheet our-rules")["rules"]
    assert rules["pinochle"] == [4, 30, 90, 90]
    assert rules["min_meld"] == 20
    assert rules["min_tricks"] == 15


def test_the_suggested_name_is_a_free_one_and_no_saves_nothing(pad):
    pad("rules --sheet pagat --save our-rules")
    before = pad.saved()
    said = converse("rules --ask --sheet standard", *[ENTER] * 12, ("[our-rules-2]: ", "no"))
    assert "often 20" not in said
    assert pad.saved() == before
