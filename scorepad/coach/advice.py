"""What a side can expect with each trump, and the advice that follows from that.

The unseen cards are dealt over and over. The deals are seeded, so a hand always gets the same answer.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from math import gcd
from random import Random
from typing import NamedTuple

from scorepad.coach.odds import NearMeld, near_melds, partners_meld
from scorepad.coach.passing import Pass, give_back, is_strong, pass_to_bidder
from scorepad.messages import ScorepadError, WrongSheet
from scorepad.rules.auction import highest_bid_within
from scorepad.rules.cards import SUITS, Card, Rank, Suit, in_order
from scorepad.rules.meld import MeldCount, check_deck, count_meld, holds_marriage, melds_in, points_in
from scorepad.rules.sheet import Sheet

_DEALS = 200
_SEED = 48

# What each card beyond an even share of its kind is worth, in tricks.
_TRUMP, _PARTNERS_TRUMP, _ACE = 1, 0.5, 0.75
_LUCK = 0.11  # the standard deviation of a side's share of the tricks
_SPREAD = (-1.7, -0.9, -0.5, -0.15, 0.15, 0.5, 0.9, 1.7)  # eight equally likely points on a bell curve
_MADE = 0.62  # the advised bid is a total that the side reaches in this share of the sample deals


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


class Estimate(NamedTuple):
    """What the side can count on, in parts."""

    own_meld: int
    partners_meld: int  # on average, before any pass
    pass_gain: int  # the median meld that the pass or the widow adds
    trick_points: int  # fewer than the average, to leave a margin

    @property
    def total(self) -> int:
        return sum(self)


class Advice(NamedTuple):
    hand: tuple[Card, ...]
    meld: MeldCount  # under the trump advised or given
    trump_given: bool
    can_name_trump: bool
    estimate: Estimate
    usual_tricks: int  # what the tricks add as often as not; the estimate counts on fewer
    bid: int | None
    made: float  # how often that bid, or else the lowest, should be made
    odds: dict[int, float]  # how often each of a few bids should be made
    chances: list[NearMeld]
    passing: Pass | None


def advise(cards: tuple[Card, ...], named: Suit | None, sheet: Sheet) -> Advice:
    if not sheet.has_bidding:
        raise ScorepadError(
            f"there is no hint for a game without bidding, as it is {sheet.under('auction')}.\n"
            "`scorepad meld` counts a hand."
        )
    _check_size(cards, named, sheet)
    check_deck(Counter(cards), sheet)
    passing = give_back(cards, named, sheet) if named and len(cards) > sheet.hand_size else None
    hand = passing.kept if passing else tuple(in_order(cards))
    unseen = Counter(dict.fromkeys(sheet.faces, sheet.copies)) - Counter(hand)
    suits = _candidates(hand, named, sheet)
    outlooks = {suit: outlook(hand, unseen, suit, not passing, sheet) for suit in suits}
    trump = max(outlooks, key=lambda suit: _promise(outlooks[suit]))
    samples, meld = outlooks[trump], count_meld(hand, trump, sheet)
    estimate = _estimate(hand, meld, samples, not passing and sheet.cards_taken_up > 0, sheet)
    can_name, bid = _can_name(hand, trump, sheet), highest_bid_within(estimate.total, sheet)
    made = _made(bid or sheet.min_bid, samples, sheet) if can_name else 0.0
    chances = [] if passing else near_melds(hand, trump, not named, sheet)
    if named and sheet.cards_passed and not passing:
        passing = pass_to_bidder(hand, trump, sheet)
    usual_total = sorted(sample.total for sample in samples)[len(samples) // 2]
    tricks = min(max(round(usual_total) - estimate.total + estimate.trick_points, 0), sheet.trick_total)
    bid = bid if made > 0.5 else None
    odds = {near: _made(near, samples, sheet) for near in _bids_around(bid or sheet.min_bid, sheet)}
    return Advice(cards, meld, bool(named), can_name, estimate, tricks, bid, made, odds, chances, passing)


def _bids_around(bid: int, sheet: Sheet) -> list[int]:
    step = max(sheet.trick_total // 10, sheet.bid_step)
    near = (highest_bid_within(bid + steps * step, sheet) for steps in (-1, 0, 1, 2))
    return list(dict.fromkeys(filter(None, near)))


def _candidates(hand: tuple[Card, ...], named: Suit | None, sheet: Sheet) -> Sequence[Suit]:
    return [named] if named else [suit for suit in SUITS if _can_name(hand, suit, sheet)] or SUITS


def _can_name(hand: tuple[Card, ...], trump: Suit, sheet: Sheet) -> bool:
    return not sheet.trump_needs_marriage or holds_marriage(hand, trump)


def _promise(samples: list[Sample]) -> float:
    """The sum of the middle 90% of the totals, so that a rare double run does not choose the trump."""
    totals, ends = sorted(sample.total for sample in samples), len(samples) // 20
    return math.fsum(totals[ends : len(totals) - ends])


def _estimate(
    hand: tuple[Card, ...], meld: MeldCount, samples: list[Sample], exchanges: bool, sheet: Sheet
) -> Estimate:
    count = partner_count(sheet)
    partners = round(partners_meld(hand, meld.trump, sheet) * count) if count else 0
    usual_meld = sorted(sample.meld for sample in samples)[len(samples) // 2]
    gain = max(usual_meld - meld.total - partners, 0) if exchanges else 0
    reached = sorted(sample.total for sample in samples)[round(len(samples) * (1 - _MADE))]
    tricks = round(reached) - meld.total - partners - gain
    return Estimate(meld.total, partners, gain, min(max(tricks, 0), sheet.trick_total))


def _made(bid: int, samples: list[Sample], sheet: Sheet) -> float:
    """The share of samples that make the bid. Trick points come in steps, so half a step short counts."""
    slack = gcd(*sheet.card_points, sheet.last_trick) / 2
    return sum(
        sample.total + slack >= bid
        and sample.meld >= sheet.min_meld
        and sample.tricks + slack >= sheet.min_tricks
        for sample in samples
    ) / len(samples)


def _check_size(cards: tuple[Card, ...], named: Suit | None, sheet: Sheet) -> None:
    most = sheet.hand_size + sheet.cards_taken_up
    if len(cards) not in (sheet.hand_size, most):
        taken_up = f", or {most} with the pass or widow" if sheet.cards_taken_up else ""
        raise WrongSheet(
            f"that is {len(cards)} cards, but a hint needs the whole hand: {sheet.hand_size} on the "
            f"{sheet.name} sheet{taken_up}.\n`scorepad meld` counts part of a hand.",
            fits=lambda other: other.has_bidding and len(cards) == other.hand_size,
        )
    if len(cards) > sheet.hand_size and not named:
        raise ScorepadError(f"with {len(cards)} cards, what to give up depends on trump. Add --trump.")
