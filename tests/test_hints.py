"""A hint that a good player would agree with."""

import random

import pytest

from scorepad import Suit, count_meld, load_sheet
from scorepad.coach.passing import pass_to_bidder
from tests import playouts
from tests.driving import ALL_SHEETS, deck


def test_a_hand_one_jack_from_a_run_bids_on_the_pass(pad):
    hint = pad.json("hint AATKQs T99h Q9d J9c")
    assert (hint["trump"], hint["bid"] >= 250, hint["bid_parts"]["pass_gain"] > 40) == ("spades", True, True)
    assert 0.55 < hint["bid_chance"] < 0.8
    assert "times in 10" in pad("hint AATKQs T99h Q9d J9c").stdout


def test_the_answer_is_the_same_in_whatever_order_the_cards_come(pad):
    one, other = (pad.json(f"hint {cards}") for cards in ("AATKQs T99h Q9d J9c", "9Jc 9Qd 99Th QKTAAs"))
    assert {**one, "cards": None} == {**other, "cards": None}


@pytest.mark.parametrize(
    ("hand", "passed", "cost", "said"),
    [
        ("d QQs JJd A9h Th ATK9c 9s", ["QS", "QS", "JD", "JD"], 0, "passes whole"),
        ("h AAs AAh AAd AAc 99s 9d Th", ["9S", "9S", "10H", "9D"], 0, "worth more kept"),
        ("h ATKQJh T99s T99d Tc", ["10S", "9S", "10D", "10C"], 0, "run 150"),
        ("d J9s JTAd AJ9h JT99c", ["AH", "AD", "10D", "JD"], 40, "costs your side 40"),
    ],
)
def test_a_pass_keeps_big_meld_whole_and_says_what_it_costs(pad, hand, passed, cost, said):
    hint = pad.json(f"hint --trump {hand}")
    assert (sorted(hint["pass"]), hint["pass_cost"]) == (sorted(passed), cost)
    assert said in " ".join(pad(f"hint --trump {hand}").stdout.split())


def test_no_pass_breaks_more_than_its_trumps_and_aces_could_bring():
    sheet, rng = load_sheet("standard"), random.Random(0)
    for _ in range(400):
        hand = rng.sample([card for card in deck(sheet) if rng.random() < 0.5 or card.rank != "9"], 12)
        _, passed, kept, cost = pass_to_bidder(hand, Suit.DIAMONDS, sheet)
        before, *after = (count_meld(cards, Suit.DIAMONDS, sheet).total for cards in (hand, passed, kept))
        assert (sorted([*passed, *kept]), cost) == (sorted(hand), max(before - sum(after), 0))
        assert (
            cost <= 50 * sum(card.suit == Suit.DIAMONDS or card.rank == "A" for card in passed) or cost <= 40
        )


def test_each_near_meld_shows_only_its_own_gain(pad):
    gains = {
        (near["name"], near["times"], near["gain"])
        for near in pad.json("hint QJJs Kh KQJ9d TKQQc")["chances"]
    }
    assert {gain for name, _, gain in gains if name == "marriage"} == {20}
    assert {("kings", 1, 80), ("pinochle", 2, 260)} <= gains


@pytest.mark.parametrize("name", [name for name in ALL_SHEETS if name != "two-hand"])
def test_every_sheet_with_bidding_has_a_hint_whose_parts_make_the_bid(pad, name):
    sheet = load_sheet(name)
    hand = map(str, random.Random(name).sample(deck(sheet), sheet.hand_size))
    hint = pad.json(["hint", "--sheet", name, *hand])
    assert hint["bid"] is None or 0 <= sum(hint["bid_parts"].values()) - hint["bid"] < 10
    assert sheet.cards_taken_up or hint["bid_parts"]["pass_gain"] == 0


@pytest.mark.parametrize("name", ["double-deck", "cutthroat"])
def test_bids_are_mostly_made_when_the_deal_is_played_out(name):
    bids_on, made = playouts.trial(name, hands=16, deals=8)
    assert bids_on > 0
    assert 0.5 < made < 0.85
