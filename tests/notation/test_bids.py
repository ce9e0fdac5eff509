"""A bid is read in the words that players use for it."""

import pytest

from tests.driving import play


@pytest.mark.parametrize(
    ("answer", "contract"),
    [
        ("Hal hearts 300", ["Hal", 300, "hearts"]),
        ("300h dee", ["Dee", 300, "hearts"]),
        ("h 300 Dee", ["Dee", 300, "hearts"]),
        ("h 300 d", ["Hal", 300, "diamonds"]),
        ("300 for Big", ["Big", 300, None]),
        ("Cal took it for 320 in spades", ["Cal", 320, "spades"]),
        ("big 300", ["Big", 300, None]),
        ("stuck", ["Hal", 250, None]),
        ("stuck in clubs", ["Hal", 250, "clubs"]),
    ],
)
def test_contracts(pad, answer, contract):
    play(pad, answer, command="play Hal Big Cal Dee")
    assert [pad.json()["open_deal"][key] for key in ("bidder", "bid", "trump")] == contract


@pytest.mark.parametrize(
    ("answer", "complaint"), [("300 h d", "as a bid"), ("Anne 300", "mean Ann?"), ("moon", "moon=POINTS")]
)
def test_not_a_contract(game, answer, complaint):
    game.refuses("play", complaint, stdin=answer + "\n")


def test_hand_takes_the_same_words(game):
    game("hand stuck h 100 60 all", "hand 300 s Bob pino 0 '20 counters last'", "bid stuck")
    assert game.totals == [390, -300]
    assert game.json()["open_deal"]["bidder"] == "Cal"
    game("edit --rule dealer_stuck=false")
    game.refuses("bid stuck", "not stuck")


def test_hand_takes_a_bid_without_spaces(game):
    assert game.json("hand b320h 210 60 160")["deals"][0]["scores"] == [150, 370]


@pytest.mark.parametrize(
    ("answer", "contract"),
    [
        ("m320h", ["Mary Jo", 320, "hearts"]),
        ("mary jo bids 320 in clubs", ["Mary Jo", 320, "clubs"]),
        ("007 250", ["007", 250, None]),
        ("p2250♠", ["P2", 250, "spades"]),
        ("250 pass 260 pass pass", ["P2", 260, None]),
    ],
)
def test_ways_to_give_the_bid(pad, answer, contract):
    play(pad, answer, command="play 'Mary Jo' 007 P1 P2")
    assert [pad.json()["open_deal"][key] for key in ("bidder", "bid", "trump")] == contract


def test_a_bid_that_could_split_two_ways_is_refused(pad):
    pad("new 007 Bob Cal Dee")
    pad.refuses("play", "Put a space", stdin="007250\n")


@pytest.mark.parametrize(
    ("answer", "complaint"), [("throw", "bid first"), ("a", "as a bid"), ("bakc", "back?")]
)
def test_not_a_bid(game, answer, complaint):
    game.refuses("play", complaint, stdin=f"{answer}\na300\n")
