"""Exact odds about the cards a player cannot see. Everything is counted; nothing is simulated."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import comb, prod
from typing import NamedTuple

from scorepad.rules.cards import SUITS, Card, Suit
from scorepad.rules.chart import Lie, Pattern
from scorepad.rules.meld import count_meld
from scorepad.rules.sheet import Sheet


class NearMeld(NamedTuple):
    name: str
    times: int
    trump: Suit | None  # None for a meld that scores under any trump
    missing: tuple[Card, ...]
    gain: int
    chance: float


def _draws(
    faces: Sequence[Card], hand: Sequence[Card], drawn: int, sheet: Sheet
) -> Iterator[tuple[Counter[Card], float]]:
    """Each number of these cards that `drawn` unseen cards can hold, with its chance."""
    unseen = sheet.deck_size - len(hand)
    out = [sheet.copies - hand.count(card) if card in sheet.faces else 0 for card in faces]
    for counts in product(*(range(copies + 1) for copies in out)):
        if sum(counts) <= drawn:
            ways = prod(map(comb, out, counts)) * comb(unseen - sum(out), drawn - sum(counts))
            yield Counter(dict(zip(faces, counts, strict=True))), ways / comb(unseen, drawn)


def chance_of(missing: Sequence[Card], hand: Sequence[Card], drawn: int, sheet: Sheet) -> float:
    """The chance that `drawn` of the cards outside this hand include all of `missing`."""
    wanted = Counter(missing)
    return sum(chance for held, chance in _draws(list(wanted), hand, drawn, sheet) if held >= wanted)


def partners_meld(hand: Sequence[Card], trump: Suit, sheet: Sheet) -> float:
    """The average meld of a partner dealt from the cards outside this hand."""
    # Averages add up, so each meld is averaged alone. The run's cards cover the royal marriage.
    return sum(
        chance * count_meld(held.elements(), trump, sheet).total
        for pattern in sheet.patterns[trump]
        if pattern.name != "royal_marriage"
        for held, chance in _draws(pattern.cards, hand, sheet.hand_size, sheet)
    )


def near_melds(hand: tuple[Card, ...], trump: Suit, any_run: bool, sheet: Sheet) -> list[NearMeld]:
    """The melds that partner or the widow could fill, most promising first.

    With `any_run`, trump is still to be named, so a run in another suit counts too.
    """
    drawn = sheet.hand_size if sheet.cards_passed else sheet.widow
    if not drawn:
        return []
    targets = [(trump, pattern) for pattern in sheet.patterns[trump]]
    for suit in (suit for suit in SUITS if any_run and suit != trump):
        targets += [(suit, pattern) for pattern in sheet.patterns[suit] if pattern.name == "run"]
    found = []
    for suit, pattern in targets:
        for times, missing in _shortfalls(pattern, hand, sheet):
            gain = count_meld(hand + missing, suit, sheet).total - count_meld(hand, suit, sheet).total
            needs_trump = suit if sheet.chart[pattern.name].shape.lie is Lie.IN_TRUMP else None
            chance = chance_of(missing, hand, drawn, sheet)
            found.append(NearMeld(pattern.name, times, needs_trump, missing, gain, chance))
    return sorted((near for near in found if near.gain > 0), key=lambda near: -near.gain * near.chance)


def _shortfalls(
    pattern: Pattern, hand: tuple[Card, ...], sheet: Sheet
) -> Iterator[tuple[int, tuple[Card, ...]]]:
    """The multiples of a meld that the hand has begun and that lack one card or two."""
    most = 1 if sheet.chart[pattern.name].shape.small else sheet.copies
    for times in range(1, most + 1):
        missing = tuple((Counter(pattern.cards * times) - Counter(hand)).elements())
        if 1 <= len(missing) <= 2 and len(missing) < len(pattern.cards) * times:
            yield times, missing
