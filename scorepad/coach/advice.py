"""A learner's hint for one hand: the trump to name, the bid, and the cards to pass."""

from collections import Counter
from typing import NamedTuple

from scorepad.coach.odds import NearMeld, near_melds, partners_meld
from scorepad.coach.passing import Pass, give_back, pass_to_bidder
from scorepad.errors import ScorepadError
from scorepad.rules.auction import highest_bid_within
from scorepad.rules.cards import SUITS, Card, Rank, Suit
from scorepad.rules.meld import MeldCount, check_deck, count_meld, holds_marriage
from scorepad.rules.sheet import Sheet


class Estimate(NamedTuple):
    """A rule of thumb for what the side would make, in parts."""

    own_meld: int
    partners_meld: int
    winners: int  # tricks the hand should take itself
    helped: int  # tricks expected from partner or the widow
    trick_points: int

    @property
    def total(self) -> int:
        return self.own_meld + self.partners_meld + self.trick_points


class Advice(NamedTuple):
    hand: tuple[Card, ...]
    meld: MeldCount  # under the trump advised or given
    trump_given: bool
    can_name_trump: bool
    estimate: Estimate
    bid: int | None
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
    trump = named or _best_trump(cards, sheet)
    hand, passing, chances = cards, None, []
    if len(cards) > sheet.hand_size:
        passing = give_back(cards, trump, sheet)
        hand = passing.kept
    else:
        chances = near_melds(hand, trump, not named, sheet)
        if named and sheet.cards_passed:
            passing = pass_to_bidder(hand, trump, sheet)
    estimate = _estimate(hand, trump, sheet)
    can_name = _can_name(hand, trump, sheet)
    playable = can_name and estimate.own_meld + estimate.partners_meld >= sheet.min_meld
    bid = highest_bid_within(estimate.total, sheet) if playable else None
    return Advice(
        cards, count_meld(hand, trump, sheet), bool(named), can_name, estimate, bid, chances, passing
    )


def _best_trump(hand: tuple[Card, ...], sheet: Sheet) -> Suit:
    def promise(trump: Suit) -> tuple[float, ...]:
        tricks = _winners(hand, trump, sheet) * sheet.trick_total / sheet.hand_size
        strength = sum(card.height for card in hand if card.suit == trump)
        return _can_name(hand, trump, sheet), count_meld(hand, trump, sheet).total + tricks, strength

    return max(SUITS, key=promise)


def _can_name(hand: tuple[Card, ...], trump: Suit, sheet: Sheet) -> bool:
    return not sheet.trump_needs_marriage or holds_marriage(hand, trump)


def _winners(hand: tuple[Card, ...], trump: Suit, sheet: Sheet) -> int:
    """A trick for each ace, and for each trump beyond an even share of the suit."""
    aces = sum(card.rank is Rank.ACE for card in hand)
    length = sum(card.suit == trump for card in hand) - sheet.hand_size // len(SUITS)
    return min(aces + max(length, 0), sheet.hand_size)


def _estimate(hand: tuple[Card, ...], trump: Suit, sheet: Sheet) -> Estimate:
    winners = _winners(hand, trump, sheet)
    others = sheet.hand_size - winners
    partnered = sheet.has_partners
    helped = others // 3 if partnered else min(others, sheet.widow // 3)
    return Estimate(
        own_meld=count_meld(hand, trump, sheet).total,
        partners_meld=round(partners_meld(hand, trump, sheet)) if partnered else 0,
        winners=winners,
        helped=helped,
        trick_points=(winners + helped) * sheet.trick_total // sheet.hand_size,
    )


def _check_size(cards: tuple[Card, ...], named: Suit | None, sheet: Sheet) -> None:
    most = sheet.hand_size + sheet.cards_taken_up
    if len(cards) not in (sheet.hand_size, most):
        taken_up = f", or {most} with the pass or widow" if sheet.cards_taken_up else ""
        raise ScorepadError(
            f"that is {len(cards)} cards, but a hint needs the whole hand: {sheet.hand_size} on the "
            f"{sheet.name} sheet{taken_up}.\n`scorepad meld` counts part of a hand."
        )
    if len(cards) > sheet.hand_size and not named:
        raise ScorepadError(
            f"with {len(cards)} cards in hand, what to give up depends on trump. Add --trump."
        )
