"""Which bids are legal, and who wins an auction."""

import pytest


@pytest.mark.parametrize(
    ("table", "calls", "won"),
    [
        ("Ann Bob Cal Dee", "250 pass pass pass", ["Bob", 250]),
        ("Ann Bob Cal Dee", "pass, 250, 260, pass, 270, 300, P", ["Dee", 300]),
        ("Ann Bob Cal Dee", "pass pass pass", ["Ann", 250]),
        ("Ann Bob Cal Dee", "pass pass pass 250", ["Ann", 250]),
        ("Ann Bob Cal Dee --rule stuck_bid=200", "pass pass pass 200", ["Ann", 200]),
        ("Ann Bob Cal Dee --rule dealer_stuck=false", "pass pass pass 250", ["Ann", 250]),
        ("Ann Bob Cal Dee --sheet double-deck", "59 60 65 pass pass pass", ["Dee", 65]),
        ("Ann Bob Cal Dee", "250,260,1,000 p p p", ["Dee", 1000]),
        ("Ann Bob Cal", "250 pass 260 pass", ["Ann", 260]),
        ("Us Them", "pass pass 250 pass", ["Them", 250]),
    ],
)
def test_who_has_the_bid(pad, table, calls, won):
    pad(f"new {table}")
    deal = pad.json(f"bid --auction '{calls}'")["open_deal"]
    assert [deal["bidder"], deal["bid"]] == won


@pytest.mark.parametrize(
    ("rules", "calls", "complaint"),
    [
        ("", "250 250 pass pass pass", "must be higher"),
        ("", "255 pass pass pass", "250 or 260?"),
        ("", "250 pass 260", "Ann is next"),
        ("", "250 pass pass pass 260", "after the end"),
        ("", "pass pass pass pass", "stuck"),
        ("--rule stuck_bid=300", "pass pass pass 250", "stuck at 300"),
        ("", "Bob 250", "without names"),
        ("--rule stuck_bid=200", "200 pass pass pass", "stuck dealer"),
        ("--rule dealer_stuck=false", "pass pass pass", "not over"),
        ("--sheet double-deck", "60 62 pass pass pass", "60 or 65?"),
    ],
)
def test_an_illegal_auction(pad, rules, calls, complaint):
    pad(f"new Ann Bob Cal Dee {rules}")
    pad.refuses(f"bid --auction '{calls}'", complaint)


def test_all_passing_finishes_the_deal(pad):
    pad("new Ann Bob Cal Dee --rule dealer_stuck=false", "bid --auction 'pass pass pass pass'")
    assert pad.last["result"] == "passed-out"
    assert pad.json()["dealer"] == "Bob"


def test_the_auction_starts_from_a_corrected_dealer(game):
    game("hand --dealer Cal --auction '250 pass pass pass' 150 0 100")
    assert game.last["bidder"] == "Dee"
    assert game.json()["dealer"] == "Dee"


def test_an_auction_and_a_bid_are_not_both_taken(game):
    game.refuses("bid Bob 250 --auction '250 pass pass pass'", "not both")


def test_a_corrected_bid_drops_the_auction(game):
    game("bid --auction '250 pass pass pass'")
    assert "auction 250 pass pass pass cleared" in game("edit 1 --bid 260").stdout
