"""A game that was left for 12 hours may be last week's."""

import os
import time

import pytest

from tests.driving import converse

DEAL = "hand Bob 300 s 200 40 120"


@pytest.fixture
def old(game):
    game("hand Ann 250 h 150 60 160")
    last_night = time.time() - 13 * 3600
    os.utime(game.file, (last_night, last_night))
    return game


@pytest.mark.parametrize("command", [DEAL, "bid Ann 250", "adjust Bob=5", "edit 1 --bid 260", "undo", "play"])
def test_changing_it_is_a_doubt(old, command):
    old.doubts(command, "over 12 hours ago")


def test_reading_it_or_naming_it_is_no_doubt(old):
    assert old("standings").stderr == ""
    assert old(f"{DEAL} --game {old.file.stem}").stderr == ""
    assert old("bid Ann 260").stderr == ""


def test_a_person_is_offered_a_new_game_and_the_deal_goes_there(old):
    before = old.file.read_bytes(), old.file
    converse(DEAL, ("Start a new game with Ann, Bob, Cal and Dee? (y/n)", "y"))
    assert old.totals == [170, 320]
    assert before[1].read_bytes() == before[0]


def test_a_person_may_carry_on_with_it(old):
    converse(DEAL, ("Start a new game", "n"), ("Carry on with the old one?", "y"))
    assert len(old.json()["deals"]) == 2
