"""Five play with a partner whom the bidder calls for each deal."""

import pytest

from tests.driving import play

FIVE_MELDS = "-m Ann=20 -m Bob=10 -m Cal=4 -m Dee=8 -m Eve=0"


@pytest.fixture
def five(pad):
    pad("new Ann Bob Cal Dee Eve")
    return pad


@pytest.mark.parametrize(
    ("rules", "deal", "scores"),
    [
        ("min_meld=10", "--partner Dee -t 30", [58, 30, 20, 58, 20]),
        ("set_scores=minus-bid-and-meld", "--partner Dee -t 20", [-78, 40, 34, -78, 30]),
        ("set_scores=to-defenders", "--partner Dee --throw-in", [0, 60, 54, 0, 50]),
        ("sweep=10", "--partner Dee -t all", [88, 10, 4, 88, 0]),
        ("save_meld=trick", "--partner Dee -t Eve=none", [78, 0, 0, 78, 0]),
        ("moon=100", "--partner Dee --moon failed", [-100, 0, 0, -100, 0]),
        ("no_marriage_meld=true", "--no-marriage", [-50, 10, 4, 8, 0]),
        ("no_marriage_meld=true", "--partner Dee --no-marriage", [-50, 10, 4, 8, 0]),
        ("renege_bonus=30", "--partner Dee --renege Dee", [-50, 40, 34, -50, 30]),
        ("renege_bonus=30", "--partner Dee --renege Cal", [58, 40, -50, 58, 30]),
    ],
)
def test_rules_with_a_called_partner(five, rules, deal, scores):
    five(f"edit --rule {rules}", f"hand Ann 50 h {FIVE_MELDS} {deal}")
    assert five.last["scores"] == scores


def test_tricks_stay_with_the_groups_when_the_partner_is_edited(five):
    five(f"hand Ann 50 h --partner Dee {FIVE_MELDS} -t Bob=20", "edit 1 --partner Bob")
    assert five.last["tricks"] == [30, 30, 20, 20, 20]
    assert five.totals == [60, 60, 24, 28, 20]
    five("edit 1 --partner none", "undo")
    five.refuses("edit 1 --bidder Bob", "--partner")
    five.refuses("edit 1 --partner Ann", "bidder")
    five.refuses("edit 1 -t Cal=20 -t Eve=20", "twice")
    play(five, "edit 1", "", "none", *[""] * 6)
    assert five.last["partner"] is None
    assert five.totals == [50, 30, 24, 28, 20]


def test_a_pad_without_meld_has_no_footnote_about_it(five):
    five(f"hand Ann 50 h {FIVE_MELDS} --no-marriage")
    assert "( )" not in five("standings").stdout


def test_the_marriage_must_be_the_bidders(five):
    five.refuses(f"hand Eve 40 h --partner Ann {FIVE_MELDS} -t 30", "Eve needs a marriage")


def test_with_both_out_the_bidder_wins_and_not_the_partner(five):
    five("adjust Ann=450 Dee=490", f"hand Ann 50 h --partner Dee {FIVE_MELDS} -t 30")
    assert five.json()["winner"] == "Ann"


def test_what_the_bidders_need_is_not_known_before_the_partner_is(five):
    assert five("bid Ann 60 h", "meld --player Ann 4").stderr == ""
    assert five.json()["open_deal"]["needs"] is None
