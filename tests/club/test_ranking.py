"""Who is ahead on a night, and over a season."""

from pathlib import Path

import pytest

from scorepad.club.night import Board, ClubTable, Round
from scorepad.club.ranking import ranking, season_ranking
from tests.club.nights import night, night_of, points, slip, tables
from tests.driving import says_yes


def board(*slips, sitting=("P4",)):
    pairs = (("P0", "P1"), ("P2", "P3"))
    return Board(
        night_of(5, rounds=tuple(Round((ClubTable(1, pairs, slip),), sitting) for slip in slips)), {}
    )


@pytest.mark.parametrize(
    ("slip", "average"), [((311, 280), 296), ((310, 280), 295), ((-60, 1), -29), (None, 0)]
)
def test_sitting_out_scores_the_average_with_a_half_rounded_up(slip, average):
    [sitter] = [place for place in ranking(board(slip)) if place.name == "P4"]
    assert sitter.points == average
    assert sitter.wins == 0
    assert sitter.played == 0


def test_the_order_is_points_then_wins_and_equals_share_a_rank():
    places = ranking(board((20, 30), (20, 30), (30, 10), (5, 5)))  # the later pair wins more
    assert [(place.rank, place.name, place.points, place.wins) for place in places] == [
        *((1, "P2", 75, 2), (1, "P3", 75, 2), (3, "P0", 75, 1), (3, "P1", 75, 1), (5, "P4", 75, 0))
    ]


def test_a_season_counts_only_the_nights_a_player_was_there():
    nights = {
        place.name: place.nights for place in season_ranking([board((1, 2)), board((1, 2), sitting=())])
    }
    assert nights["P0"] == 2
    assert nights["P4"] == 1


def test_a_season_keeps_sheets_apart_and_matches_names_in_any_case(pad):
    pad("club new Ann+Cal Bob+Dee --sheet simplified", "club score Ann=30 Bob=20")
    pad("club new Ann+Cal Bob+Dee --night first", "club score Ann=300 Bob=200")
    first = Path(night(pad)["file"])
    first.write_text(first.read_text().replace(night(pad)["date"], "2001-02-03"))
    pad("club new ANN Anne Bob Cal --no-draw", "club score ANN+Bob=100 Anne+Cal=90", "club new --rematch")
    whole = pad.json("club season")
    assert whole["nights"] == 2
    assert whole["ranking"][0] == {
        "rank": 1,
        "name": "Ann",
        "points": 400,
        "wins": 2,
        "played": 2,
        "nights": 2,
        "average": 200.0,
    }
    assert pad.json("club season --sheet simplified")["ranking"][0]["points"] == 30
    assert pad.json("club season --until '3 Feb 2001'")["ranking"][0]["points"] == 300


def points_in_order(slips, **ways):
    played = board(*slips)
    return [
        (place.name, place.points) for place in ranking(played._replace(night=played.night._replace(**ways)))
    ]


def test_by_wins_the_order_is_wins_then_points_and_sitting_out_is_no_win():
    assert points_in_order([(20, 30), (20, 30), (900, 10)], rank="wins", bye=800) == [
        *(("P2", 70), ("P3", 70), ("P0", 940), ("P1", 940), ("P4", 2400))
    ]


@pytest.mark.parametrize("figure", [0, 450, -50])
def test_sitting_out_may_score_a_figure(nine, figure):
    nine(f"club edit --bye {figure}", *map(slip, tables(nine)))
    assert points(nine)["Fay"] == figure
    assert night(nine)["rounds"][0]["sitting_out_points"] == figure


@says_yes
def test_ones_own_average_is_the_rounds_until_one_has_played(by_hand):
    by_hand("club edit --bye own", "club next")
    assert points(by_hand)["Eve"] == 255
    assert night(by_hand)["rounds"][0]["sitting_out_points"] is None


@says_yes
def test_ones_own_average_is_over_every_round_played_with_a_half_rounded_up(by_hand):
    by_hand("club edit --bye own", "club next", "club score Eve+Bob=101 Cal+Dee=900")
    by_hand("club next", "club score Eve+Bob=200 Cal+Dee=900", "club end")
    assert points(by_hand)["Eve"] == 151 + 101 + 200
    assert points(by_hand)["Ann"] == 3 * 310
