"""The meld chart: what can be melded, from which cards, and for how much."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from scorepad.rules.cards import RUN_RANKS, SUITS, Card, Rank, Suit


@dataclass(frozen=True)
class Meld:
    """One scoring combination. `name` is its rule key, and `times` is 2 for a double."""

    name: str
    times: int
    cards: tuple[Card, ...]
    points: int


class Lie(IntEnum):
    """How a meld's cards lie among the suits. A hand is counted in this order."""

    IN_TRUMP = auto()
    IN_PLAIN_SUIT = auto()
    AROUND = auto()
    AS_LISTED = auto()


class Shape(NamedTuple):
    lie: Lie
    ranks: tuple[Rank, ...] = ()
    cards: tuple[Card, ...] = ()  # only for Lie.AS_LISTED
    small: bool = False  # a hand may name a small meld twice; two of any other must be named as a double

    def layouts(self, trump: Suit | None) -> list[tuple[Card, ...]]:
        """Each set of cards that makes the meld once."""
        if self.lie is Lie.AS_LISTED:
            return [self.cards]
        if self.lie is Lie.AROUND:
            return [tuple(Card(rank, suit) for rank in self.ranks for suit in SUITS)]
        suits = [suit for suit in SUITS if (suit == trump) == (self.lie is Lie.IN_TRUMP)]
        return [tuple(Card(rank, suit) for rank in self.ranks) for suit in suits]


class Pattern:
    """One way to lay a meld down, once trump is known."""

    def __init__(self, name: str, cards: tuple[Card, ...], melds: tuple[Meld, ...]):
        self.name, self.cards, self.faces = name, cards, frozenset(cards)
        self.melds = melds  # the meld when held once, twice and so on

    def times_in(self, held: Mapping[Card, int]) -> int:
        return min(held[card] // self.cards.count(card) for card in self.faces)


class ChartMeld(NamedTuple):
    name: str
    shape: Shape
    worths: tuple[int, ...]  # its points when held once, twice and so on

    def worth(self, times: int) -> int:
        return (0, *self.worths)[min(times, len(self.worths))]

    def meld(self, times: int, cards: tuple[Card, ...] = ()) -> Meld:
        return Meld(self.name, times, cards * times, self.worth(times))

    def patterns(self, trump: Suit | None, copies: int) -> list[Pattern]:
        return [
            Pattern(self.name, cards, tuple(self.meld(n + 1, cards) for n in range(copies)))
            for cards in self.shape.layouts(trump)
        ]


class HouseMeld(NamedTuple):
    """A meld that the table defines for itself. It may need two of the same card."""

    name: str
    typed: str  # its cards, as the sheet file has them
    cards: tuple[Card, ...]
    worths: tuple[int, ...]

    def __str__(self) -> str:
        return self.name


RUN = Shape(Lie.IN_TRUMP, RUN_RANKS)
ROYAL_MARRIAGE = Shape(Lie.IN_TRUMP, (Rank.KING, Rank.QUEEN), small=True)
MARRIAGE = ROYAL_MARRIAGE._replace(lie=Lie.IN_PLAIN_SUIT)
DIX = Shape(Lie.IN_TRUMP, (Rank.NINE,), small=True)
PINOCHLE = Shape(Lie.AS_LISTED, cards=(Card(Rank.QUEEN, Suit.SPADES), Card(Rank.JACK, Suit.DIAMONDS)))


def around(rank: Rank) -> Shape:
    return Shape(Lie.AROUND, (rank,))
