"""A terminal is offered the command that may have been meant."""

import sys

import pytest

from tests.driving import Terminal, converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

LOOSE, CLOSE = "Is that right? (y/n): ", "Is that right? (Y/n): "


def test_a_yes_carries_it_out_and_enter_is_no_answer(game):
    said = converse("hand Bob 310 s -m 180/40 -t 160", (LOOSE, ""), (LOOSE, "y"))
    assert "Read as: scorepad hand Bob 310 spades -m 180 -m 40 -t 160\n" in said
    assert game.last["meld"] == [40, 180]


def test_a_no_saves_nothing_and_fails(game):
    before = game.saved()
    terminal = Terminal("hand Bob 310 s --melds 180 40 -t 160")
    terminal.answer("Is that right?", "n")
    assert terminal.status() == 1
    assert game.saved() == before


def test_what_it_still_lacks_is_then_asked_for(game):
    converse("hand Bob 310 spaeds -m 180 40", (CLOSE, ""), ("Bob & Dee: ", "160"))
    assert game.totals == [130, 340]


def test_we_in_a_command_are_asked_about(game):
    converse("hand Bob 310 s -m us=40 them=180 -t 160", ('"we"', "Ann"))
    assert game.last["meld"] == [40, 180]


def test_the_calculator_counts_a_guess_only_after_a_yes():
    before, after = converse("meld --trump h a run and a pinochel", (CLOSE, "")).split(CLOSE)
    assert "190" not in before
    assert "190" in after


@pytest.mark.parametrize(("answer", "is_counted"), [("y", True), ("n", False)])
def test_the_calculator_asks_about_its_doubts(answer, is_counted):
    said = converse(
        "meld kings and queens", ("Keep it as typed? (y/n): ", answer), status=0 if is_counted else 1
    )
    assert ("Total" in said) == is_counted
