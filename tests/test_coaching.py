"""`trick` and `hint`."""

import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from scorepad import Suit, count_meld, load_sheet, parse_cards
from scorepad.coach.advice import advise
from scorepad.coach.odds import partners_meld
from tests.driving import deck

ONE_SHORT = "AATKQ9h AKQs Ad A9c"


@pytest.mark.parametrize(
    ("cards", "winner", "points", "why"),
    [
        ("KD TD QD JD", 2, 20, "ten ranks above"),
        ("9D AS AC JD", 4, 20, "suit led"),
        ("AD AD 9D", 1, 20, "first played"),
        ("AD JH QH 9H", 3, 10, "highest trump"),
    ],
)
def test_who_takes_the_trick(pad, cards, winner, points, why):
    answer = pad.json(f"trick --trump h {cards}")
    assert (answer["winner"], answer["points"], answer["legal"]) == (winner, points, None)
    assert why in pad(f"trick --trump h {cards}").stdout


@pytest.mark.parametrize(
    ("cards", "legal", "why"),
    [
        ("QD holding AAKQ9d Ah", ["AD", "KD"], "beat the winning card"),
        ("JH holding QJ9h", ["QH"], "beat the winning card"),
        ("AD holding A9d Ah", ["AD", "9D"], "none of your diamonds"),
        ("QD 9H holding A9d Ah", ["AD", "9D"], "has been trumped"),
        ("QD holding A9h As", ["AH", "9H"], "any trump"),
        ("QD KH holding TK9h", ["10H"], "overtrump"),
        ("QD AH holding A9h As", ["AH", "9H"], "although"),
        ("QD holding As 9c", ["AS", "9C"], "anything"),
    ],
)
def test_what_may_be_played(pad, cards, legal, why):
    assert pad.json(f"trick --trump h {cards}")["legal"] == legal
    assert why in pad(f"trick --trump h {cards}").stdout


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("trick AS KS", "--trump"),
        ("trick --trump h ATKQJs", "5 cards"),
        ("trick --trump h ATKQs holding Js", "have played"),
        ("trick --trump h AAs holding As", "3 times"),
        ("trick --trump h holding As", "may be led"),
        ("hint ATKQJh", "whole hand"),
        (f"hint {ONE_SHORT} 99d 99s", "--trump"),
    ],
)
def test_refusals(pad, command, complaint):
    pad.refuses(command, complaint)


def test_the_chance_of_one_missing_jack(pad):
    hint = pad.json(f"hint {ONE_SHORT}")
    run = hint["chances"][0]
    assert (hint["trump"], run["name"], run["missing"], run["gain"]) == ("hearts", "run", ["JH"], 110)
    assert run["chance"] == pytest.approx(1 - comb(34, 12) / comb(36, 12)) == pytest.approx(0.5619, abs=5e-5)


def unseen(hand, sheet):
    return list((Counter(deck(sheet)) - Counter(hand)).elements())


def test_the_widows_chances_against_every_widow():
    sheet, hand = load_sheet("cutthroat"), parse_cards("AATTKKQQh AKQQs Ad 99c")
    widows = [Counter(widow) for widow in combinations(unseen(hand, sheet), 3)]
    chances = advise(hand, None, sheet).chances
    assert {len(set(near.missing)) for near in chances if len(near.missing) == 2} == {1, 2}
    for near in chances:
        assert near.chance == pytest.approx(
            sum(widow >= Counter(near.missing) for widow in widows) / len(widows)
        )


@pytest.mark.parametrize("name", ["standard", "double-deck"])
def test_partners_cards_against_simulation(name):
    sheet, rng = load_sheet(name).with_house_rules({"pass_cards": 3}), random.Random(name)
    hand = tuple(rng.sample(deck(sheet), sheet.hand_size))
    rest = unseen(hand, sheet)
    partners = [Counter(rng.sample(rest, sheet.hand_size)) for _ in range(4000)]
    average = sum(count_meld(cards.elements(), Suit.CLUBS, sheet).total for cards in partners) / len(partners)
    assert partners_meld(hand, Suit.CLUBS, sheet) == pytest.approx(average, rel=0.07)
    for near in advise(hand, None, sheet).chances:
        wanted = Counter(near.missing)
        assert near.chance == pytest.approx(
            sum(cards >= wanted for cards in partners) / len(partners), abs=0.03
        )


def test_the_bid_is_the_sum_of_its_parts_rounded_down(pad):
    hint = pad.json(f"hint {ONE_SHORT}")
    assert hint["bid"] == sum(hint["bid_parts"].values()) // 10 * 10
    assert (hint["bid_parts"]["meld"], hint["pass"]) == (170, [])
    assert "rule of thumb" in pad(f"hint {ONE_SHORT}").stdout


def test_without_a_marriage_double_deck_passes(pad):
    hint = pad.json("hint --sheet double-deck AAAATTTTh AAAAs AAAAd AAAAc")
    assert (hint["bid"], hint["chances"]) == (None, [])


def test_trumps_and_aces_go_to_the_bidder(pad):
    assert pad.json("hint --trump h QJ9h AKQs TKJd KQ9c")["pass"] == ["AS", "QH", "JH", "9H"]
    assert pad.json("hint --trump h Jh KQ9s TJ9d KQJ99c")["pass"] == ["9S", "JH", "10D", "JC"]


@pytest.mark.parametrize(
    ("name", "rules"), [("pagat", {}), ("cutthroat", {}), ("double-deck", {"pass_cards": 3})]
)
def test_giving_back_is_the_best_of_every_choice(name, rules):
    sheet, rng = load_sheet(name).with_house_rules(rules), random.Random(name)

    def merit(kept):
        strong = sum(card.suit == Suit.HEARTS or card.rank == "A" for card in kept)
        plain_suits = {card.suit for card in kept} - {Suit.HEARTS}
        return count_meld(kept, Suit.HEARTS, sheet).total, strong, -len(plain_suits)

    for _ in range(6):
        hand = tuple(rng.sample(deck(sheet), sheet.hand_size + sheet.cards_taken_up))
        passing = advise(hand, Suit.HEARTS, sheet).passing
        assert Counter(passing.kept + passing.cards) == Counter(hand)
        assert merit(passing.kept) == max(map(merit, combinations(hand, sheet.hand_size)))
