"""A club night runs from its first round to its winner."""

import pytest

from tests.club.nights import EIGHT, night, points, slip, tables
from tests.driving import says_yes


@says_yes
def test_a_night_from_the_draw_to_its_winner(nine):
    first, second = tables(nine)
    assert "Slip still out: table 2." in nine(slip(first)).stdout
    nine.refuses("club next", "table 2")
    assert "replaces 300 to 200" in nine(slip(first, 310)).stdout
    assert "for the average: 253" in nine(slip(second), "club").stdout
    nine("club next")
    said = nine(*map(slip, tables(nine))).stdout
    best = night(nine)["ranking"][0]
    assert night(nine)["over"] is True
    assert f"the night with {best['points']}" in said
    for command in "club next", "club join Joe", "club end":
        nine.refuses(command, "over")
    drawn = tables(nine)
    nine(slip(first, -5) + " --round 1")
    assert night(nine)["rounds"][0]["tables"][0]["scores"] == [-5, 200]
    assert tables(nine) == drawn


@says_yes
def test_a_club_that_seats_itself(pad):
    pad(f"club new {EIGHT} Ida --no-draw")
    pad.refuses("club next", "no slip")
    pad.refuses("club score Ann=1 Bob=2", "both pairs")
    pad("club score Ann+Cal=300 Bob+Dee=200", "club score Dee=100 Ann=300")
    assert night(pad)["rounds"][0]["sitting_out_points"] is None
    pad("club next")
    assert points(pad)["Ida"] == 200
    assert len(night(pad)["rounds"][0]["sitting_out"]) == 5


@pytest.mark.parametrize(
    "plan",
    [
        "A B C",
        "A B C a",
        "A+B C D E",
        "A B C D --sheet cutthroat",
        "A B C D --rounds 0",
        "A B C D --deals x",
        "--rematch",
    ],
)
def test_a_night_that_cannot_be(pad, plan):
    pad.refuses(f"club new {plan}")


@pytest.mark.parametrize("command", ["new", "join", "leave"])
def test_a_flood_of_names_is_counted_before_any_is_read(nine, command):
    names = [f"P{number}x" for number in range(4000)]
    nine.refuses(["club", command, "Ann+Bob+Cal", *names], "players, not 4001")
