"""A hint passes the cards that help the bidder most."""

import random
from collections import Counter
from itertools import combinations

import pytest

from scorepad import Suit, count_meld, load_sheet
from scorepad.coach.advice import advise
from scorepad.coach.passing import pass_to_bidder
from tests.driving import deck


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
    assert sorted(hint["pass"]) == sorted(passed)
    assert hint["pass_cost"] == cost
    assert said in " ".join(pad(f"hint --trump {hand}").stdout.split())


def test_no_pass_breaks_more_than_its_trumps_and_aces_could_bring():
    sheet, rng = load_sheet("standard"), random.Random(0)
    for _ in range(400):
        hand = rng.sample([card for card in deck(sheet) if rng.random() < 0.5 or card.rank != "9"], 12)
        _, passed, kept, cost = pass_to_bidder(hand, Suit.DIAMONDS, sheet)
        before, *after = (count_meld(cards, Suit.DIAMONDS, sheet).total for cards in (hand, passed, kept))
        assert sorted([*passed, *kept]) == sorted(hand)
        assert cost == max(before - sum(after), 0)
        assert (
            cost <= 50 * sum(card.suit == Suit.DIAMONDS or card.rank == "A" for card in passed) or cost <= 40
        )
