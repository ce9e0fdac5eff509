"""House rules change what a deal allows, and impossible ones are refused."""

import pytest

from tests.driving import play


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("roundhouse=230", ["roundhouse", "240"]),
        ("roundhouse=250 kings=100", ["roundhouse", "kings"]),
        (
            "run_in_double_marriage=true run_adds_marriage=true",
            ["run_in_double_marriage", "run_adds_marriage"],
        ),
        ("last_trick=5 min_tricks=245 round_tricks_from=7", ["min_tricks", "round_tricks_from"]),
        ("lose_at=1000", ["lose_at"]),
        ("house_melds=x", ["sheet file"]),
    ],
)
def test_impossible_rules_are_refused_as_the_sheet_is_chosen(pad, rules, named):
    pad.refuses("new --rule " + rules.replace(" ", " --rule "), *named)


@pytest.mark.parametrize(
    ("rules", "said", "cards", "points"),
    [
        ("roundhouse=250", "roundhouse + run", "ATKQJh KQs KQd KQc", 360),
        ("roundhouse=250", "double roundhouse", None, 1600),
        ("royal_marriage=40,300 run_in_double_marriage=true", "run + royal", "ATKKQQJh", 450),
        ("run=190 marriage=30", "run + double marriage", "ATKQJh KKQQs", 250),
    ],
)
def test_names_and_cards_agree(pad, rules, said, cards, points):
    for meld in filter(None, (said, cards)):
        counted = pad.json(f"meld --trump h {meld} --rule " + rules.replace(" ", " --rule "))
        assert counted["counts"][0]["total"] == points


def test_no_marriage_can_have_no_trump(pad):
    pad("new --sheet double-deck --rule no_marriage_meld=true")
    pad.refuses("hand us 50 --trump none 20 20 30", "no marriage")
    play(pad, "u50", "no marriage", "ATKQJh / 0", "none")
    assert pad.last["trump"] is None
    assert pad.totals == [-50, 2]
    pad.refuses("edit 1 -m us=40 -t 30", "--trump")


@pytest.mark.parametrize(
    ("calls", "won"),
    [("250 pass 260 pass", ["Dee", 260]), ("p p p", ["Ann", 250]), ("250 p p 300", ["Ann", 300])],
)
def test_one_call_each(pad, calls, won):
    pad("new Ann Bob Cal Dee --rule auction=once")
    for wrong in "250 p p", "260 250 p p", "p p p p", "250 260 p p 270":
        pad.refuses(["bid", "--auction", wrong])
    deal = pad.json(["bid", "--auction", calls])["open_deal"]
    assert [deal["bidder"], deal["bid"]] == won


def test_three_alone_are_not_told_to_pass(pad):
    assert "No cards are passed" in pad("rules --ask", stdin="3" + "\n" * 20).stdout


def test_a_refusal_blames_the_house_rule_and_a_loss_says_how_much(pad):
    pad("new --rule min_bid=300 --rule dix_saves_itself=true")
    assert "standard sheet" not in pad.refuses("bid us 250", "house rule min_bid=300")
    assert "lose 40 of 50 meld" in pad("hand us 300 100 40+dix all").stdout


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("min_bd=200", "Did you mean min_bid?"),
        ("target", "target=VALUE"),
        ("target=-5", "from 0 to"),
        ("target=1e3", "whole number"),
        ("save_meld=maybe", "trick, points or always"),
        ("dealer_stuck=1", "true or false"),
        ("players=9", "2 to 8"),
        ("run=150,1500,2000", "2 figures"),
        ("run=150,100", "cannot lower"),
        ("run=1,500", "thousands"),
        ("card_points=1,1,1", "5 figures"),
        ("deck=double", "4 figures"),
        ("widow=3", "0, 4 or 8"),
        ("bid_step=0", "from 1"),
        ("big_bid_above=300", "big_bid_step"),
        ("min_tricks=260", "250"),
        ("target=5 --target 6", "twice"),
    ],
)
def test_an_impossible_rule(pad, rule, complaint):
    pad.refuses(f"new --rule {rule}", complaint)
