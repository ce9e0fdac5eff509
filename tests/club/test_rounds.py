"""Players can come and go between rounds, and a night can end early."""

import pytest

from tests.club.nights import night, points, slip, tables
from tests.driving import play


def test_coming_and_going_holds_from_the_next_round_once_this_one_has_begun(nine):
    first, second = tables(nine)
    leaver = first["pairs"][0][0]
    assert "from round 2" in nine(slip(first), "club join Joe", f"club leave {leaver}").stdout
    nine(slip(second), "club next")
    seated = [name for table in tables(nine) for pair in table["pairs"] for name in pair]
    assert "Joe" in seated
    assert leaver not in seated
    assert night(nine)["left"] == [leaver]
    assert points(nine)["Joe"] == 0
    assert points(nine)[leaver] == 300
    nine.refuses("club join joe", "already")
    nine(f"club join {leaver}", "club rename Joe=Jo")
    assert night(nine)["left"] == []
    assert "Jo" in points(nine)


@pytest.mark.parametrize("answers", [["250 pass pass pass"], ["250 pass pass pass", "100", "40", "160"]])
def test_joining_leaves_a_round_alone_once_a_table_is_keeping_it_deal_by_deal(nine, answers):
    drawn = night(nine)["rounds"]
    play(nine, *answers, command=f"club play {tables(nine)[0]['pairs'][0][0]}")
    said = nine("club join Joe").stdout
    assert night(nine)["rounds"] == drawn
    assert "from round 2" in said


def test_a_fixed_pair_comes_and_goes_whole(pad):
    pad("club new Ann+Cal Bob+Dee Eve+Fay", "club leave Fay")
    pad.refuses("club join Gus", "pair")
    pad.refuses("club leave Ann", "four")
    pad("club join Gus+Hal")
    assert night(pad)["left"] == ["Eve", "Fay"]


def test_ending_with_a_slip_still_out_says_so(nine):
    first, second = tables(nine)
    assert "No slip came from table 2" in nine(slip(first), "club end").stdout
    assert night(nine)["over"] is True
    assert points(nine)[second["pairs"][0][0]] == 0
