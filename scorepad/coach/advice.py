"""A learner's hint for one hand: the trump to name, the bid, and the cards to pass."""

import math
from collections import Counter
from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from scorepad.coach.odds import NearMeld, near_melds, partners_meld
from scorepad.coach.outlook import Sample, outlook, partner_count
from scorepad.coach.passing import Pass, give_back, pass_to_bidder
from scorepad.errors import ScorepadError, WrongSheet
from scorepad.rules.auction import highest_bid_within
from scorepad.rules.cards import SUITS, Card, Suit, in_order
from scorepad.rules.meld import MeldCount, check_deck, count_meld, holds_marriage
from scorepad.rules.sheet import Sheet

_MADE = 0.62  # the advised bid is a total that the side reaches in this share of the sample deals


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
    outlooks = {
        suit: outlook(hand, unseen, suit, not passing, sheet) for suit in _candidates(hand, named, sheet)
    }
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
    partners = (
        round(partners_meld(hand, meld.trump, sheet) * partner_count(sheet)) if partner_count(sheet) else 0
    )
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
        raise ScorepadError(
            f"with {len(cards)} cards in hand, what to give up depends on trump. Add --trump."
        )
