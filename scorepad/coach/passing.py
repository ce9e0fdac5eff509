"""Which cards to pass to the bidder, and which the bidder should give up."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorepad.rules.cards import SUITS, Card, Rank, Suit, in_order
from scorepad.rules.meld import count_meld
from scorepad.rules.sheet import Sheet


class Direction(Enum):
    TO_BIDDER = auto()
    BACK = auto()  # to partner, or buried


class Pass(NamedTuple):
    direction: Direction
    cards: tuple[Card, ...]
    kept: tuple[Card, ...]


def is_strong(card: Card, trump: Suit) -> bool:
    return card.suit == trump or card.rank is Rank.ACE


def pass_to_bidder(hand: tuple[Card, ...], trump: Suit, sheet: Sheet) -> Pass:
    """Trumps that may fill a run, other trumps, aces, the dix; then whatever costs the least meld."""
    kept, passed = list(hand), list[Card]()

    def help_to_bidder(card: Card) -> tuple[int, ...]:
        in_run = card.suit == trump and card.rank is not Rank.NINE
        meld_left = count_meld(_without(kept, [card]), trump, sheet).total
        return (
            is_strong(card, trump),
            in_run,
            card not in passed,
            card.rank is Rank.ACE,
            meld_left,
            card.height,
        )

    for _ in range(sheet.cards_passed):
        passed.append(max(in_order(kept), key=help_to_bidder))
        kept.remove(passed[-1])
    return Pass(Direction.TO_BIDDER, tuple(in_order(passed)), tuple(kept))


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
    return Pass(Direction.BACK, tuple(in_order(_without(hand, best_kept))), tuple(best_kept))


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
