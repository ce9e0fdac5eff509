"""Counting the meld in one hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from scorepad.errors import ScorepadError, quoted
from scorepad.rules.cards import RUN_RANKS, SUITS, Card, Rank, Suit
from scorepad.rules.sheet import Sheet

AROUNDS = {"aces": Rank.ACE, "kings": Rank.KING, "queens": Rank.QUEEN, "jacks": Rank.JACK}


@dataclass(frozen=True, slots=True)
class Meld:
    """One scoring combination. `name` is its rule key, and `times` is 2 for a double."""

    name: str
    times: int
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class MeldCount:
    """Everything one hand melds with `trump` named."""

    trump: Suit
    melds: tuple[Meld, ...]
    total: int


class Pattern:
    """The cards that make a meld once."""

    def __init__(self, name: str, cards: tuple[Card, ...]):
        self.name, self.cards, self.faces = name, cards, frozenset(cards)


def _patterns(trump: Suit) -> tuple[Pattern, ...]:
    def couple(suit: Suit) -> tuple[Card, ...]:
        return Card(Rank.KING, suit), Card(Rank.QUEEN, suit)

    return (
        Pattern("run", tuple(Card(rank, trump) for rank in RUN_RANKS)),
        Pattern("royal_marriage", couple(trump)),
        Pattern("dix", (Card(Rank.NINE, trump),)),
        *(Pattern("marriage", couple(suit)) for suit in SUITS if suit != trump),
        *(Pattern(name, tuple(Card(rank, suit) for suit in SUITS)) for name, rank in AROUNDS.items()),
        Pattern("pinochle", (Card(Rank.QUEEN, Suit.SPADES), Card(Rank.JACK, Suit.DIAMONDS))),
    )


# The run and the royal marriage lead each list: they are the only two that compete for cards.
PATTERNS = {trump: _patterns(trump) for trump in SUITS}
# Two of these are simply two, where two of any other are a prize of their own.
SMALL_MELDS = ("royal_marriage", "marriage", "dix")


def count_meld(cards: Iterable[Card], trump: Suit, sheet: Sheet) -> MeldCount:
    """Count one player's cards, meld by meld. Cards the deck could not supply are refused."""
    if trump not in PATTERNS:
        raise ScorepadError(f"trump must be a Suit, not {quoted(trump)}.")
    held = Counter(cards)
    check_deck(held, sheet)
    faces = set(held)
    run, royal, *others = PATTERNS[trump]
    melds = _trump_melds(held, run, royal, sheet) if royal.faces <= faces else []
    for pattern in others:
        if pattern.faces <= faces:
            melds.append(_meld(pattern, min(map(held.__getitem__, pattern.cards)), sheet))
    scoring = tuple([meld for meld in melds if meld.points])
    return MeldCount(trump, scoring, sum([meld.points for meld in scoring]))


def count_every_trump(cards: Iterable[Card], sheet: Sheet) -> list[MeldCount]:
    """The hand under each trump, best first."""
    hand = tuple(cards)
    return sorted((count_meld(hand, trump, sheet) for trump in SUITS), key=lambda count: -count.total)


def holds_marriage(cards: tuple[Card, ...], suit: Suit) -> bool:
    return Card(Rank.KING, suit) in cards and Card(Rank.QUEEN, suit) in cards


def worth(name: str, times: int, sheet: Sheet) -> int:
    value: int | tuple[int, ...] = getattr(sheet, name)
    return value * times if isinstance(value, int) else value[times - 1]


def _meld(pattern: Pattern, times: int, sheet: Sheet) -> Meld:
    return _laid_down(pattern, times, worth(pattern.name, times, sheet))


@lru_cache(maxsize=1024)  # there are few distinct melds, and building one takes longer than finding it
def _laid_down(pattern: Pattern, times: int, points: int) -> Meld:
    return Meld(pattern.name, times, pattern.cards * times, points)


def _trump_melds(held: Counter[Card], run: Pattern, royal: Pattern, sheet: Sheet) -> list[Meld]:
    """Runs first, then the better use of the kings and queens they leave."""
    runs = min(map(held.__getitem__, run.cards)) if held.keys() >= run.faces else 0
    king, queen = royal.cards
    kings, queens = held[king] - runs, held[queen] - runs
    if not runs:
        return [_meld(royal, min(kings, queens), sheet)]

    def spares(pairs: int) -> list[Meld]:
        single = (king,) * (kings - pairs) + (queen,) * (queens - pairs)
        extras = Meld("run_extra", len(single), single, sheet.run_extra * len(single))
        return [_meld(royal, pairs, sheet), extras] if pairs else [extras]

    best = max(spares(min(kings, queens)), spares(0), key=lambda melds: sum(meld.points for meld in melds))
    inside = [_meld(royal, runs, sheet)] if sheet.run_adds_marriage else []
    return [_meld(run, runs, sheet), *inside, *best]


def check_deck(held: Counter[Card], sheet: Sheet) -> None:
    """Refuse cards that one deck could not supply."""
    if sheet.faces.issuperset(held) and (not held or max(held.values()) <= sheet.copies):
        return
    for card, count in held.items():
        if card not in sheet.faces:
            raise ScorepadError(
                f"there is no {card} in the {sheet.deck_size}-card deck of the {sheet.name} sheet, "
                f"whose ranks are {' '.join(sheet.ranks)}.\nCheck the card, or the sheet."
            )
        if count > sheet.copies:
            raise ScorepadError(
                f"{card} is there {count} times, but the deck of the {sheet.name} sheet has {sheet.copies}.\n"
                "Type each card once, even if it serves in several melds."
            )


def check_hand_size(cards: tuple[Card, ...], sheet: Sheet, extra: int = 0) -> None:
    if len(cards) > sheet.hand_size + extra:
        taken_up = f" ({sheet.hand_size + extra} with the pass or widow)" if extra else ""
        raise ScorepadError(
            f"that is {len(cards)} cards, but a hand on the {sheet.name} sheet holds {sheet.hand_size}"
            f"{taken_up}.\nType one player's cards, each card once."
        )
