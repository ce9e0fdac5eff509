"""At a terminal the desk asks where a pipe would be warned or stopped."""

import os
import sys

import pytest

from tests.club.nights import EIGHT, night, points, seats, tables
from tests.driving import Terminal, converse, says_yes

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
    corrected = ("Slip: ", "2 3 4"), ("(y/n): ", "y")
    converse("club desk", ("Slip: ", "2 1 2"), ("round 2? (Y/n): ", "n"), *corrected, QUIT)
    assert night(nine)["round"] == 1


@pytest.mark.parametrize(("answer", "scores"), [("n", None), ("y", [6400, 90])])
def test_a_very_large_total_is_asked_about(nine, answer, scores):
    converse("club desk", ("Slip: ", "1 6400 90"), ("(y/n): ", answer), QUIT)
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


@pytest.mark.parametrize(("answer", "scores"), [("n", [640, 90]), ("y", [300, 200])])
def test_a_slip_by_number_that_would_replace_another_is_asked_about(nine, answer, scores):
    converse("club desk", ("Slip: ", "1 640 90"), ("Slip: ", "1 300 200"), ("(y/n): ", answer), QUIT)
    assert tables(nine)[0]["scores"] == scores


@pytest.mark.parametrize("slip", ["1 640 90", "score --table 1 640 90"])
@pytest.mark.parametrize("elsewhere", ["club join Joe Kim Lou", "club swap 1 2"])
@says_yes
def test_a_slip_by_number_is_refused_once_the_round_has_changed_elsewhere(nine, elsewhere, slip):
    terminal = Terminal("club desk")
    terminal.expect("Slip: ")
    nine(elsewhere)
    terminal.press(f"{slip}\n")
    terminal.expect("Table 2")
    terminal.expect("not entered")
    assert tables(nine)[0]["scores"] is None
    terminal.answer("Slip", slip)
    terminal.answer("Slip", "quit")
    assert terminal.status() == 0
    assert tables(nine)[0]["scores"] == [640, 90]


@pytest.mark.parametrize(("answer", "paid"), [("y", 0), ("n", 500)])
def test_leave_offers_no_points_to_one_who_was_swapped_out(nine, answer, paid):
    lines = ("Slip: ", "swap Ann Fay"), ("Slip: ", "leave Ann"), ("(y/n): ", answer)
    converse("club desk", *lines, QUIT)
    nine("club score --table 1 600 400", "club score --table 2 700 300")
    assert points(nine)["Ann"] == paid


def test_but_not_to_one_who_was_drawn_to_sit_out(nine):
    nine("club join Joe --next-round", "club swap 1 2")
    assert "(y/n)" not in converse("club desk", ("Slip: ", "leave Fay"), QUIT)


@pytest.mark.parametrize(("answer", "event"), [("y", True), ("n", False)])
def test_fixed_pairs_after_single_players_may_be_an_event(nine, answer, event):
    nine("club end")
    pairs = "Who is here: ", "Ann+Cal, Bob+Dee"
    converse("club desk", pairs, ("outside the season? (y/n): ", answer), ("rounds?", ""), QUIT)
    assert night(nine)["event"] is event


@pytest.mark.parametrize("since", ["club end", "club leave Ann --yes"])
def test_the_points_for_a_seat_given_up_can_be_taken_away_afterwards(nine, since):
    nine("club score --table 1 600 400", "club score --table 2 700 300", "club swap Ann Fay", since)
    converse("club leave Ann", ("(y/n): ", "y"))
    assert points(nine).get("Ann", 0) == 0
