"""A hint names a trump and a bid that a good player would agree with."""

import random

import pytest

from scorepad import load_sheet
from tests.driving import ALL_SHEETS, deck
from tests.tools import playouts

ONE_SHORT = "AATKQ9h AKQs Ad A9c"


def test_the_bid_is_the_sum_of_its_parts_rounded_down(pad):
    hint = pad.json(f"hint {ONE_SHORT}")
    assert hint["bid"] == sum(hint["bid_parts"].values()) // 10 * 10
    assert hint["bid_parts"]["meld"] == 170
    assert hint["pass"] == []
    assert "rule of thumb" in pad(f"hint {ONE_SHORT}").stdout


def test_without_a_marriage_double_deck_passes(pad):
    hint = pad.json("hint --sheet double-deck AAAATTTTh AAAAs AAAAd AAAAc")
    assert hint["bid"] is None
    assert hint["chances"] == []


def test_a_hand_one_jack_from_a_run_bids_on_the_pass(pad):
    hint = pad.json("hint AATKQs T99h Q9d J9c")
    assert hint["trump"] == "spades"
    assert hint["bid"] >= 250
    assert hint["bid_parts"]["pass_gain"] > 40
    assert 0.55 < hint["bid_chance"] < 0.8
    assert f"up to {hint['bid']}" in pad("hint AATKQs T99h Q9d J9c").stdout


def test_the_answer_is_the_same_in_whatever_order_the_cards_come(pad):
    one, other = (pad.json(f"hint {cards}") for cards in ("AATKQs T99h Q9d J9c", "9Jc 9Qd 99Th QKTAAs"))
    assert {**one, "cards": None} == {**other, "cards": None}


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


def test_a_hint_does_not_depend_on_how_python_adds_floats(pad, monkeypatch):
    """The built-in `sum` rounds differently from Python 3.12 on, so no fraction may go through it."""
    add, fractions = sum, []

    def watched(values, start=0):
        values = list(values)
        fractions.extend(value for value in values if isinstance(value, float) and not value.is_integer())
        return add(values, start)

    monkeypatch.setattr("builtins.sum", watched)
    pad(f"hint {ONE_SHORT}", f"hint --sheet simplified {ONE_SHORT}")
    assert fractions == []
