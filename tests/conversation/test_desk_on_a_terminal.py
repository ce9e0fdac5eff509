"""At a terminal the desk asks where a pipe would be warned or stopped."""

import os
import sys

import pytest

from tests.club.nights import EIGHT, night, points, seats, tables
from tests.driving import Terminal, converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

QUIT = ("Slip: ", "quit")


@pytest.fixture
def nine(pad):
    pad(f"club new {EIGHT} Ida --rounds 2 --seed 1")
    return pad


def test_a_night_from_who_is_here_to_its_winner_with_mistakes_on_the_way(pad):
    said = converse(
        "club desk",
        ("Who is here: ", "Ann, Bob, Cal"),
        ("Who is here: ", "Ann, Bob, Cal, Dee"),
        ("How many rounds?", "many"),
        ("How many rounds?", "2"),
        ("Slip: ", "7 640 90"),
        ("Slip: ", "1 640 90"),
        ("Go on to round 2? (Y/n): ", ""),
        ("Slip: ", "1 310 200"),
        QUIT,
    )
    assert "wins the night with 950" in said
    assert "round 3" not in said


def test_the_next_round_can_be_declined_and_a_correction_does_not_offer_it_again(nine):
    nine("club score --table 1 640 90")
    converse("club desk", ("Slip: ", "2 1 2"), ("round 2? (Y/n): ", "n"), ("Slip: ", "2 3 4"), QUIT)
    assert night(nine)["round"] == 1


@pytest.mark.parametrize(("answer", "scores"), [("", None), ("y", [6400, 90])])
def test_a_very_large_total_is_asked_about(nine, answer, scores):
    converse("club desk", ("Slip: ", "1 6400 90"), ("(y/N): ", answer), QUIT)
    assert tables(nine)[0]["scores"] == scores


@pytest.mark.parametrize(("answer", "partner", "scores"), [("y", "Fay", [640, 90]), ("n", "Gus", None)])
def test_the_swaps_that_make_a_slip_true_are_offered(nine, answer, partner, scores):
    converse("club desk", ("Slip: ", "Cal+Fay 640 Bob+Hal 90"), ("Swap Gus with Fay", answer), QUIT)
    assert seats(nine)[0][0] == ["Cal", partner]
    assert tables(nine)[0]["scores"] == scores


def test_ctrl_c_leaves_the_desk_with_every_slip_saved(nine):
    terminal = Terminal("club desk")
    terminal.expect("Slip: ")
    terminal.press("1 640 90\n")
    terminal.expect("Slip: ")
    terminal.press_until_it_exits("\x03")
    assert terminal.status() == 0
    assert points(nine)["Cal"] == 640


@pytest.mark.parametrize(
    ("turns", "count"),
    [([("(y/N): ", "y")], 1), ([("(y/N): ", ""), ("Who is here: ", ""), ("rounds?", "")], 2)],
)
def test_a_night_left_unended_long_ago_is_asked_about(nine, turns, count):
    os.utime(night(nine)["file"], (1e9, 1e9))
    converse("club desk", *turns, QUIT)
    assert len(nine.json("club nights")["nights"]) == count
