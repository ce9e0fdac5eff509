"""What a bidder buried is the bidder's: it counts toward the bid, but is no trick."""

import pytest

from tests.driving import says_yes

CUTTHROAT = "new Ann Bob Cal", "hand Ann 250 h -m Ann=240 -m Bob=40 -m Cal=60"
SIMPLIFIED = "new Ann Bob Cal --sheet simplified", "hand Ann 25 h -m Ann=24 -m Bob=4 -m Cal=6"
FIVE_HAND = (
    "new Ann Bob Cal Dee Eve",
    "hand Ann 50 h --partner Cal -m Ann=30 -m Cal=18 -m Bob=4 -m Dee=6 -m Eve=8",
)
NO_WIDOW = "new Ann Bob Cal Dee", "hand Ann 250 h -m Ann=240 -m Bob=40"


def deal(pad, table, tricks, rules=""):
    """Start the game, and give the command for its first deal."""
    new, hand = table
    pad(f"{new} {rules}")
    return " -t ".join([hand, *tricks.split()])


# fmt: off
BURIED = {  # the table; the tricks; house rules; the result and the scores
    "cutthroat": (CUTTHROAT, "Ann=none Bob=120 Cal=100", "", "set", [-250, 160, 160]),
    "simplified": (SIMPLIFIED, "Ann=none Bob=12 Cal=10", "", "set", [-25, 16, 16]),
    "one defender took every trick": (SIMPLIFIED, "Ann=none Bob=23 Cal=none", "", "set", [-25, 27, 0]),
    "enough for the bid, where meld needs no trick":
        (CUTTHROAT, "Ann=none Bob=120 Cal=120", "--rule save_meld=always", "made", [250, 160, 180]),
    "five-hand, made by them": (FIVE_HAND, "Ann=none Bob=45", "", "made", [53, 49, 53, 51, 53]),
    "five-hand, one short": (FIVE_HAND, "Ann=none Bob=49", "", "set", [-50, 53, -50, 55, 57]),
}
# fmt: on


@pytest.mark.parametrize(("table", "tricks", "rules", "result", "scores"), BURIED.values(), ids=BURIED)
def test_a_gap_that_buried_cards_explain_is_the_bidders(pad, table, tricks, rules, result, scores):
    assert pad(deal(pad, table, tricks, rules)).stderr == ""
    assert pad.last["result"] == result
    assert pad.last["scores"] == scores


@pytest.mark.parametrize(
    ("table", "tricks"),
    [
        (CUTTHROAT, "Ann=none Bob=120 Cal=90"),
        (SIMPLIFIED, "Ann=none Bob=12 Cal=9"),
        (SIMPLIFIED, "Ann=12 Bob=none Cal=10"),
        (FIVE_HAND, "Ann=none Bob=44"),
        (NO_WIDOW, "Ann=none Bob=240"),
    ],
)
def test_any_other_gap_is_refused(pad, table, tricks):
    pad.refuses(deal(pad, table, tricks), "trick")


@pytest.mark.parametrize(
    ("table", "tricks", "doubt", "scores"),
    [
        (CUTTHROAT, "Ann=none Bob=120", "Cal got the rest, 130", [-250, 160, 190]),
        (SIMPLIFIED, "Ann=none Bob=12", "Cal got the rest, 13", [-25, 16, 19]),
        (FIVE_HAND, "Ann=none", "got the rest, 50", [-50, 54, -50, 56, 58]),
        (CUTTHROAT, "Ann=30 Bob=120", "Ann is taken to have won a trick", [270, 160, 160]),
        (SIMPLIFIED, "Ann=3 Bob=12", "Ann is taken to have won a trick", [27, 16, 16]),
    ],
)
def test_leaving_it_unsaid_is_a_doubt(pad, table, tricks, doubt, scores):
    pad.doubts(deal(pad, table, tricks), doubt)
    assert pad.totals == scores


@pytest.mark.parametrize("tricks", ["Ann=4 Bob=12", "Ann=none Bob=12 Cal=13"])
def test_a_deal_with_nothing_only_buried_brings_no_doubt(pad, tricks):
    assert pad(deal(pad, SIMPLIFIED, tricks)).stderr == ""


@says_yes
def test_a_pipe_is_asked_neither_question(pad):
    pad(SIMPLIFIED[0])
    pad("play", stdin="Ann 25 h\n24\n4\n6\nnone\n12\nAnn 25 h\n24\n4\n6\n3\n12\n")
    assert [deal["scores"] for deal in pad.json()["deals"]] == [[-25, 16, 19], [27, 16, 16]]
