"""What a side can expect with a trump, found by dealing the unseen cards over and over.

The deals are seeded, so a hand always gets the same answer.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from scorepad.coach.passing import is_strong, pass_to_bidder
from scorepad.rules.cards import SUITS, Card, Rank, Suit, in_order
from scorepad.rules.meld import melds_in, points_in
from scorepad.rules.sheet import Sheet

_DEALS = 200
_SEED = 48

# What each card beyond an even share of its kind is worth, in tricks.
_TRUMP, _PARTNERS_TRUMP, _ACE = 1, 0.5, 0.75
_LUCK = 0.11  # the standard deviation of a side's share of the tricks
_SPREAD = (-1.7, -0.9, -0.5, -0.15, 0.15, 0.5, 0.9, 1.7)  # eight equally likely points on a bell curve


class Sample(NamedTuple):
    """One way the deal might go."""

    meld: int
    tricks: float

    @property
    def total(self) -> float:
        return self.meld + self.tricks


class _Others(NamedTuple):
    widow: list[Card]
    partners: list[list[Card]]
    luck: float


def partner_count(sheet: Sheet) -> int:
    return 1 if sheet.called_partner else sheet.players // sheet.side_count - 1


def outlook(
    hand: Sequence[Card], unseen: Counter[Card], trump: Suit, exchanges: bool, sheet: Sheet
) -> list[Sample]:
    """Sample deals for this hand and trump. `exchanges` is true if the pass or widow is still to come."""
    return [_sample(list(hand), others, trump, exchanges, sheet) for others in _deals(unseen, sheet)]


def _deals(unseen: Counter[Card], sheet: Sheet) -> Iterator[_Others]:
    rng, cards, size = Random(_SEED), in_order(unseen.elements()), sheet.hand_size
    # A big pass from a big hand takes long to choose, so there are then fewer deals.
    count = max(30, min(_DEALS, _DEALS * 48**2 // max(1, size * sheet.cards_passed) ** 2))
    for number in range(count):
        rng.shuffle(cards)
        partners = [cards[place * size : (place + 1) * size] for place in range(partner_count(sheet))]
        yield _Others(cards[len(cards) - sheet.widow :], partners, _LUCK * _SPREAD[number % len(_SPREAD)])


def _sample(hand: list[Card], others: _Others, trump: Suit, exchanges: bool, sheet: Sheet) -> Sample:
    partners = list(others.partners)
    if exchanges and sheet.widow:
        hand, _ = _without_the_spare(hand + others.widow, trump, sheet)
    if exchanges and sheet.cards_passed:
        passing = pass_to_bidder(partners[0], trump, sheet)
        hand, back = _without_the_spare([*hand, *passing.cards], trump, sheet)
        partners[0] = [*passing.kept, *back]
    meld = sum(points_in(melds_in(cards, trump, sheet)) for cards in (hand, *partners))
    share = _share(hand, [card for cards in partners for card in cards], trump, sheet) + others.luck
    return Sample(meld, sheet.trick_total * min(max(share, 0), 1))


def _without_the_spare(cards: list[Card], trump: Suit, sheet: Sheet) -> tuple[list[Card], list[Card]]:
    """The cards kept and the cards given up. This is a fast approximation of `give_back`."""
    worth: dict[tuple[Card, int], int] = {}  # the meld that each copy of a card is part of, in points
    for meld in melds_in(cards, trump, sheet):
        for copy in _copies(meld.cards):
            worth[copy] = worth.get(copy, 0) + meld.points
    ranked = sorted(_copies(cards), key=lambda copy: (worth.get(copy, 0), is_strong(copy[0], trump)))
    spare = len(cards) - sheet.hand_size
    return [card for card, _ in ranked[spare:]], [card for card, _ in ranked[:spare]]


def _copies(cards: Sequence[Card]) -> list[tuple[Card, int]]:
    return [(card, cards[:place].count(card)) for place, card in enumerate(cards)]


def _share(hand: list[Card], partners: list[Card], trump: Suit, sheet: Sheet) -> float:
    """The side's expected share of the trick points: an even share, adjusted for its trumps and aces."""

    def extra_trumps(cards: list[Card]) -> float:
        return [card.suit for card in cards].count(trump) - len(cards) / len(SUITS)

    side = hand + partners
    extra_aces = [card.rank for card in side].count(Rank.ACE) - len(side) / len(sheet.ranks)
    trumps = _TRUMP * extra_trumps(hand) + _PARTNERS_TRUMP * extra_trumps(partners)
    return (len(side) / sheet.players + trumps + _ACE * extra_aces) / sheet.hand_size
