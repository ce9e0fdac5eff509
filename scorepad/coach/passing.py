"""Which cards to pass to the bidder, and which the bidder should give up."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorepad.rules.cards import SUITS, Card, Rank, Suit, in_order
from scorepad.rules.meld import MeldCount, count_meld, melds_in, points_in
from scorepad.rules.sheet import Sheet


class Direction(Enum):
    TO_BIDDER = auto()
    BACK = auto()  # to partner, or buried


class Pass(NamedTuple):
    direction: Direction
    cards: tuple[Card, ...]
    kept: tuple[Card, ...]
    cost: int  # the meld that it breaks


def is_strong(card: Card, trump: Suit) -> bool:
    return card.suit == trump or card.rank is Rank.ACE


def pass_to_bidder(hand: Sequence[Card], trump: Suit, sheet: Sheet) -> Pass:
    """The pass likely to gain the bidder most, net of the meld that it breaks. It may hold a whole meld."""
    cards, count = in_order(hand), count_meld(hand, trump, sheet)
    best, merit, held_back = _best_from((), cards, count, sheet)
    if not held_back:
        return best
    for meld in count.melds:
        if 1 < len(meld.cards) <= sheet.cards_passed and Counter(meld.cards) <= Counter(cards):
            other, its_merit, _ = _best_from(meld.cards, cards, count, sheet)
            best, merit = (other, its_merit) if its_merit > merit else (best, merit)
    return best


def _best_from(
    first: Sequence[Card], hand: list[Card], count: MeldCount, sheet: Sheet
) -> tuple[Pass, float, bool]:
    """A pass that starts with the cards in `first`, its merit, and whether meld affected the choice."""
    trump, passed, kept = count.trump, list(first), _without(hand, first)
    melded, in_the_way = {card for meld in count.melds for card in meld.cards}, False

    def meld_after(card: Card) -> int:
        both_hands = _without(kept, [card]), [*passed, card]
        return sum(points_in(melds_in(cards, trump, sheet)) for cards in both_hands)

    meld = points_in(melds_in(kept, trump, sheet) + melds_in(passed, trump, sheet)) if first else count.total
    brought = math.fsum(_brings(card, first[:place], trump, sheet) for place, card in enumerate(first))
    while len(passed) < sheet.cards_passed:
        offers = [(_brings(card, passed, trump, sheet), card) for card in dict.fromkeys(kept)]
        choices: list[tuple[float, int, Card]] = []
        for brings, card in sorted(offers, key=lambda offer: (-offer[0], -offer[1].height)):
            if choices and brings <= max(choices)[0]:
                break  # no later card can do better
            left = meld_after(card) if card in melded else meld
            choices.append((brings - max(meld - left, 0), left, card))
        _, meld, card = max(choices, key=lambda choice: choice[0])
        in_the_way |= meld < count.total or any(left < meld for _, left, _ in choices)
        brought += _brings(card, passed, trump, sheet)
        passed.append(card)
        kept.remove(card)
    cost = max(count.total - meld, 0)
    return Pass(Direction.TO_BIDDER, tuple(in_order(passed)), tuple(kept), cost), brought - cost, in_the_way


def _brings(card: Card, passed: Sequence[Card], trump: Suit, sheet: Sheet) -> float:
    """A card's worth to the bidder: half a trick for a trump or ace, plus part of the meld it may fill."""
    half_a_trick = sheet.trick_total / sheet.hand_size / 2
    if card.suit == trump and card.rank is not Rank.NINE:
        return half_a_trick + sheet.run[0] / (10 if card in passed else 4)
    if card.rank is Rank.ACE:
        return half_a_trick + sheet.aces[0] / (16 if card in passed else 8)
    return half_a_trick if card.suit == trump else 0


def give_back(hand: tuple[Card, ...], trump: Suit, sheet: Sheet) -> Pass:
    """Keep the most meld; among equals keep trumps and aces, then empty a suit, then keep high cards."""
    cards = sorted(in_order(hand), key=lambda card: (is_strong(card, trump), card.height))
    best_merit: tuple[int, ...] = ()
    best_kept = cards

    def search(kept: list[Card], start: int) -> None:
        nonlocal best_merit, best_kept
        merit = _merit(kept, trump, sheet)
        if merit[:2] < best_merit[:2]:
            return  # giving up more cannot win back meld or strong cards
        if len(kept) > sheet.hand_size:
            for place in range(start, sheet.hand_size + 1):
                if place == start or kept[place] != kept[place - 1]:
                    search(kept[:place] + kept[place + 1 :], place)
        elif merit > best_merit:
            best_merit, best_kept = merit, kept

    search(cards, 0)
    cost = count_meld(hand, trump, sheet).total - best_merit[0]
    return Pass(Direction.BACK, tuple(in_order(_without(hand, best_kept))), tuple(best_kept), cost)


def empty_suits(cards: Sequence[Card], trump: Suit) -> list[Suit]:
    held = {card.suit for card in cards}
    return [suit for suit in SUITS if suit not in held and suit != trump]


def _merit(kept: list[Card], trump: Suit, sheet: Sheet) -> tuple[int, ...]:
    return (
        count_meld(kept, trump, sheet).total,
        sum(is_strong(card, trump) for card in kept),
        len(empty_suits(kept, trump)),
        sum(card.suit == trump for card in kept),
        sum(card.height for card in kept),
    )


def _without(cards: Sequence[Card], gone: Sequence[Card]) -> list[Card]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left
