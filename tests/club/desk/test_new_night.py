"""The week's changes can be made to a roster as it is read."""

from pathlib import Path

import pytest

from tests.club.nights import EIGHT, points
from tests.driving import converse, play

STAYING = {"Ann", "Cal", "Dee", "Eve", "Fay", "Gus", "Walt Fischer"}


@pytest.fixture(autouse=True)
def roster(home):
    Path("roster.csv").write_text(EIGHT.replace(" ", "\n"))


def test_changes_may_follow_the_rosters_name(pad):
    play(pad, "roster.csv -Bob -Hal +Walt Fischer", "3", command="club desk")
    assert set(points(pad)) == STAYING


def test_changes_may_answer_whether_those_are_the_players(pad):
    turns = ("players? (Y/n): ", "without Bob, Hal plus Walt Fischer"), ("players? (Y/n): ", "")
    said = converse("club new --from roster.csv", *turns)
    assert "7 players: Ann, Cal" in said
    assert set(points(pad)) == STAYING
