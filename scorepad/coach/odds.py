"""Exact odds about the cards a player cannot see. Everything is counted; nothing is simulated."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import comb
from typing import NamedTuple

from scorepad.rules.cards import RUN_RANKS, SUITS, Card, Suit
from scorepad.rules.chart import Lie, Pattern
from scorepad.rules.meld import COUPLES, melds_in, points_in
from scorepad.rules.sheet import Sheet

_TRUMP_MELDS = ("run", "royal_marriage", "run_extra")  # these share their cards


class NearMeld(NamedTuple):
    name: str
    times: int
    trump: Suit | None  # None for a meld that scores under any trump
    missing: tuple[Card, ...]
    gain: int  # from this meld alone, whatever else the same cards would complete
    chance: float


def chance_of(missing: Sequence[Card], hand: Sequence[Card], dealt: int, sheet: Sheet) -> float:
    """The chance that `dealt` of the cards outside this hand include all of `missing`."""
    wanted = {card: range(least, sheet.copies + 1) for card, least in Counter(missing).items()}
    return _chance(wanted, hand, dealt, sheet)


def _chance(wanted: Mapping[Card, range], hand: Sequence[Card], dealt: int, sheet: Sheet) -> float:
    """The chance that `dealt` unseen cards hold a number of each card that is within its range."""
    unseen = others = sheet.deck_size - len(hand)
    ways = Counter({0: 1})  # by how many of the dealt cards are accounted for
    for card, counts in wanted.items():
        out = sheet.copies - hand.count(card) if card in sheet.faces else 0
        others, so_far, ways = others - out, ways, Counter()
        for (used, number), count in product(so_far.items(), counts):
            ways[used + count] += number * comb(out, count)
    hands = sum(number * comb(others, dealt - used) for used, number in ways.items() if used <= dealt)
    return hands / comb(unseen, dealt)


def partners_meld(hand: Sequence[Card], trump: Suit, sheet: Sheet) -> float:
    """The average meld of a partner dealt from the cards outside this hand, summed meld by meld."""
    ways = [way for way in sheet.ways_to_meld(trump) if way.name not in _TRUMP_MELDS]
    worths = [(way.cards, [meld.points for meld in way.melds]) for way in ways]
    worths.append((COUPLES, [sheet.roundhouse_extra(times + 1) for times in range(sheet.copies)]))
    return _partners_trump_meld(hand, trump, sheet) + math.fsum(
        (more - less) * chance_of(cards * times, hand, sheet.hand_size, sheet)
        for cards, points in worths
        for times, (less, more) in enumerate(pairwise([0, *points]), 1)
        if more != less
    )


def _partners_trump_meld(hand: Sequence[Card], trump: Suit, sheet: Sheet) -> float:
    """A partner's average from _TRUMP_MELDS, over every count of trump kings, queens and A-10-J sets."""
    ace, ten, king, queen, jack = (Card(rank, trump) for rank in RUN_RANKS)
    average, counts = 0.0, range(sheet.copies + 1)
    for kings, queens in product(counts[1:], repeat=2):
        less = 0
        for sets in counts[: min(kings, queens) + 1]:
            held = [king] * kings + [queen] * queens + [ace, ten, jack] * sets
            more = _points(held, _TRUMP_MELDS, trump, sheet)
            wanted = {king: counts[kings : kings + 1], queen: counts[queens : queens + 1]}
            wanted |= dict.fromkeys((ace, ten, jack), counts[sets:])
            average, less = average + (more - less) * _chance(wanted, hand, sheet.hand_size, sheet), more
    return average


def near_melds(hand: tuple[Card, ...], trump: Suit, any_run: bool, sheet: Sheet) -> list[NearMeld]:
    """The melds that partner or the widow could fill, most promising first.

    With `any_run`, trump is still to be named, so a run in another suit counts too.
    """
    dealt = sheet.hand_size if sheet.cards_passed else sheet.widow
    if not dealt:
        return []
    targets = [(trump, pattern) for pattern in sheet.ways_to_meld(trump)]
    for suit in (suit for suit in SUITS if any_run and suit != trump):
        targets += [(suit, pattern) for pattern in sheet.patterns[suit] if pattern.name == "run"]
    found = []
    for suit, pattern in targets:
        own = tuple(card for card in hand if card in pattern.faces)
        names = _TRUMP_MELDS if pattern.name == "run" else (pattern.name,)
        for times, missing in _shortfalls(pattern, hand, sheet):
            gain = _points(own + missing, names, suit, sheet) - _points(own, names, suit, sheet)
            needs_trump = suit if sheet.chart[pattern.name].shape.lie is Lie.IN_TRUMP else None
            chance = chance_of(missing, hand, dealt, sheet)
            found.append(NearMeld(pattern.name, times, needs_trump, missing, gain, chance))
    return sorted((near for near in found if near.gain > 0), key=lambda near: -near.gain * near.chance)


def _points(cards: Sequence[Card], names: Sequence[str], trump: Suit, sheet: Sheet) -> int:
    return points_in(meld for meld in melds_in(cards, trump, sheet) if meld.name in names)


def _shortfalls(way: Pattern, hand: tuple[Card, ...], sheet: Sheet) -> Iterator[tuple[int, tuple[Card, ...]]]:
    """The multiples of a meld that the hand has begun, and that lack one or two of the deck's cards."""
    most = 1 if sheet.chart[way.name].shape.small else way.times_in(dict.fromkeys(way.faces, sheet.copies))
    for times in range(1, most + 1):
        missing = tuple((Counter(way.cards * times) - Counter(hand)).elements())
        if 1 <= len(missing) <= 2 and len(missing) < len(way.cards) * times and way.faces <= sheet.faces:
            yield times, missing
