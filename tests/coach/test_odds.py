"""The odds of unseen cards agree with counting and with simulation."""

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


def test_the_chance_of_one_missing_jack(pad):
    hint = pad.json(f"hint {ONE_SHORT}")
    run = hint["chances"][0]
    assert hint["trump"] == "hearts"
    assert run["name"] == "run"
    assert run["missing"] == ["JH"]
    assert run["gain"] == 110
    exact = 1 - comb(34, 12) / comb(36, 12)
    assert run["chance"] == pytest.approx(exact)
    assert exact == pytest.approx(0.5619, abs=5e-5)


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
