"""Players can come and go between rounds, and a night can end early."""

import pytest

from tests.club.nights import flat, night, points, season, seats, slip, tables
from tests.driving import play, says_yes


@says_yes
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


@says_yes
def test_a_fixed_pair_comes_and_goes_whole(pad):
    pad("club new Ann+Cal Bob+Dee Eve+Fay", "club leave Fay")
    pad.refuses("club join Gus", "pair")
    pad.refuses("club leave Ann", "four")
    pad("club join Gus+Hal")
    assert night(pad)["left"] == ["Eve", "Fay"]


@says_yes
def test_ending_with_a_slip_still_out_says_so(nine):
    first, second = tables(nine)
    assert "No slip came from table 2" in nine(slip(first), "club end").stdout
    assert night(nine)["over"] is True
    assert points(nine)[second["pairs"][0][0]] == 0


@pytest.mark.parametrize("change", ["join Joe", "leave Cal"])
@says_yes
def test_a_round_with_no_slip_is_drawn_again_and_says_so(nine, change):
    drawn = night(nine)["rounds"]
    assert "Round 1 is drawn again." in nine(f"club {change}").stdout
    assert night(nine)["rounds"] != drawn


@pytest.mark.parametrize(("change", "count"), [("join Joe", 10), ("leave Cal", 8)])
def test_a_change_for_the_next_round_leaves_this_one_alone(nine, change, count):
    drawn = night(nine)["rounds"]
    assert "from round 2" in nine(f"club {change} --next-round").stdout
    assert night(nine)["rounds"] == drawn
    nine(*map(slip, tables(nine)), "club next")
    assert 4 * len(tables(nine)) + len(night(nine)["rounds"][1]["sitting_out"]) == count


@pytest.mark.parametrize("sign", ["swap Cal Dee", "join Kay --next-round", "leave Ann --next-round"])
@pytest.mark.parametrize("change", ["join Joe", "leave Cal"])
def test_a_round_with_a_swap_or_once_left_alone_has_begun(nine, sign, change):
    nine(f"club {sign}")
    drawn = seats(nine)
    nine(f"club {change}")
    assert seats(nine) == drawn


def test_a_late_arrival_is_not_promised_a_round_after_the_last(pad):
    pad("club new Ann Bob Cal Dee --rounds 1")
    assert "round 2" not in pad.attempt("club join Joe --next-round").stdout


def test_a_cleared_table_that_seated_itself_outlasts_a_late_arrival(by_hand):
    by_hand("club score --clear Ann", "club join Joe")
    assert seats(by_hand) == [[["Ann", "Bob"], ["Cal", "Dee"]]]


@pytest.mark.parametrize(
    "commands",
    [["end"], ["next"], ["next", "end"], ["next", "score Ann+Bob=90 Cal+Dee=80", "end"]],
    ids=", ".join,
)
@pytest.mark.parametrize("players", ["Ann Bob Cal Dee Eve", "Ann+Bob Cal+Dee Eve+Fay"])
def test_a_season_never_counts_a_night_for_someone_on_none_of_its_slips(pad, players, commands):
    pad(f"club new {players} --no-draw", "club score Ann+Bob=310 Cal+Dee=200")
    pad(*(f"club {command}" for command in commands))
    assert sorted(season(pad)) == ["Ann", "Bob", "Cal", "Dee"]


@pytest.mark.parametrize(("plan", "then"), [("--rounds 1", []), ("", ["club end"])])
def test_one_who_stayed_at_home_is_out_of_the_finished_night_and_is_named(pad, plan, then):
    pad(f"club new Ann Bob Cal Dee Eve --no-draw {plan}")
    said = pad("club score Ann+Bob=310 Cal+Dee=200", *then).stdout
    assert "Eve" not in points(pad)
    assert night(pad)["rounds"][0]["sitting_out"] == []
    assert "not ranked: Eve." in flat(said)


@says_yes
def test_one_slip_is_enough_to_score_for_the_rounds_sat_out(by_hand):
    by_hand("club next", "club score Ann+Eve=100 Cal+Dee=90", "club end")
    assert season(by_hand)["Eve"] == 355


def test_moving_on_names_four_or_more_who_are_on_no_slip(by_hand):
    by_hand.doubts("club next", "Eve, Fay, Gus, Hal and Ida are on no slip")


@pytest.mark.parametrize(("others", "is_a_doubt"), [("Eve Fay Gus", False), ("Eve Fay Gus Hal", True)])
def test_three_on_no_slip_are_not_enough_for_a_table(pad, others, is_a_doubt):
    pad(f"club new Ann Bob Cal Dee {others} --no-draw", "club score Ann+Bob=310 Cal+Dee=200")
    assert pad.is_doubted("club next", "no slip") == is_a_doubt
