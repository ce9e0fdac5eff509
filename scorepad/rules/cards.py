"""Suits, ranks and cards."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @property
    def letter(self) -> str:
        return self[0].upper()

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[SUITS.index(self)]


class Rank(StrEnum):
    """The ranks from high to low. In pinochle the ten beats the king."""

    ACE = "A"
    TEN = "10"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"
    NINE = "9"


SUITS = tuple(Suit)
RANKS = tuple(Rank)
RUN_RANKS = RANKS[:5]


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return f"{self.rank}{self.suit.letter}"

    @property
    def height(self) -> int:
        """The card's strength within its suit: the greater height wins."""
        return len(RANKS) - RANKS.index(self.rank)


def in_order(cards: Iterable[Card]) -> list[Card]:
    """The cards sorted as a player fans them: suit by suit, high to low."""
    return sorted(cards, key=lambda card: (SUITS.index(card.suit), -card.height))


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


class Deck(NamedTuple):
    copies: int  # of each card
    ranks: tuple[Rank, ...]


DECKS = {
    "single": Deck(2, RANKS),
    "double": Deck(4, RUN_RANKS),
    "double-nines": Deck(4, RANKS),
    "triple": Deck(6, RUN_RANKS),
}
