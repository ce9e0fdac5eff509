"""A terminal is asked what figures alone cannot say about buried counters."""

import pytest

from tests.driving import converse

DEAL = "hand Ann 25 h -m Ann=24 -m Bob=4 -m Cal=6"


@pytest.fixture(autouse=True)
def three(pad):
    pad("new Ann Bob Cal --sheet simplified")


@pytest.mark.parametrize(("answer", "tricks"), [("10", [3, 12, 10]), ("", [0, 12, 13])])
def test_after_a_bidder_with_no_trick_the_last_side_is_asked_too(pad, answer, tricks):
    pad("bid Ann 25 h")
    melds = ("Meld, Ann: ", "24"), ("Meld, Bob: ", "4"), ("Meld, Cal: ", "6")
    points = ("25), Ann: ", "none"), ("25), Bob: ", "12"), ("25), Cal [13]: ", answer)
    converse("play", *melds, *points, ("trump): ", "quit"))
    assert pad.last["tricks"] == tricks


@pytest.mark.parametrize(("answer", "totals"), [("no", [-25, 16, 16]), ("", [27, 16, 16])])
def test_a_bidder_whose_points_could_all_be_buried_is_asked_about_a_trick(pad, answer, totals):
    converse(f"{DEAL} -t Ann=3 -t Bob=12", ("Did Ann take a trick", answer))
    assert pad.totals == totals


def test_nothing_is_asked_where_the_answer_would_change_no_score(pad):
    converse("hand Ann 40 h -m Ann=24 -m Bob=4 -m Cal=6 -t Ann=3 -t Bob=12")
    assert pad.totals == [-40, 16, 16]


def test_a_figure_is_no_answer_to_whether_there_was_a_trick(pad):
    converse(f"{DEAL} -t Ann=3 -t Bob=12", ("Did Ann take a trick", "Ann took 3 points"), ("Type yes", ""))
    assert pad.totals == [27, 16, 16]
