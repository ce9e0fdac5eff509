"""How the hint's bids fare when plain players play the deal out. For a long run:

python -m tests.tools.playouts [HANDS] [DEALS]
"""

import random
import sys
from collections import Counter
from statistics import fmean

from scorepad import Rank, count_meld, load_sheet
from scorepad.coach.advice import advise, partner_count
from scorepad.coach.passing import give_back, pass_to_bidder
from scorepad.rules.referee import judge
from scorepad.rules.tricks import rank_points
from tests.driving import ALL_SHEETS, deck


def lead(hand, trump, bidding):
    """Aces first; then trumps, from a bidder who is long in them; or else low from a long plain suit."""
    suits = Counter(card.suit for card in hand)
    draws_trumps = bidding and 2 * suits[trump] > len(hand)
    return max(
        hand,
        key=lambda card: (
            card.rank is Rank.ACE,
            (card.suit == trump) == draws_trumps,
            suits[card.suit],
            -card.height,
        ),
    )


def follow(hand, played, trump, ours_is_winning, sheet):
    """Points on a partner's trick, and otherwise the cheapest card that the rules allow."""
    legal = judge(tuple(played), tuple(hand), trump, sheet).legal
    if ours_is_winning:
        return max(
            legal, key=lambda card: (card.rank is not Rank.ACE, rank_points(card.rank, sheet), -card.height)
        )
    return min(legal, key=lambda card: card.height)


def play_out(hand, trump, sheet, rng):
    """The bidders' meld and trick points, with the other cards dealt at random. The bidder is seat 0."""
    rest = list((Counter(deck(sheet)) - Counter(hand)).elements())
    rng.shuffle(rest)
    hands = [list(hand), *([rest.pop() for _ in hand] for _ in range(sheet.players - 1))]
    side = (
        [0, rng.randrange(1, sheet.players)]
        if sheet.called_partner
        else range(0, sheet.players, sheet.side_count)
    )
    assert len(side) == 1 + partner_count(sheet)
    taken = 0
    if sheet.widow:
        _, buried, kept, _ = give_back((*hand, *rest), trump, sheet)
        hands[0], taken = list(kept), sum(rank_points(card.rank, sheet) for card in buried)
    if sheet.cards_passed:
        passed = pass_to_bidder(hands[side[1]], trump, sheet)
        back = give_back((*hands[0], *passed.cards), trump, sheet)
        hands[0], hands[side[1]] = list(back.kept), [*passed.kept, *back.cards]
    meld, leader = sum(count_meld(hands[seat], trump, sheet).total for seat in side), 0
    while hands[0]:
        seats, played = [(leader + turn) % sheet.players for turn in range(sheet.players)], []
        for seat in seats:
            ours = played and (seats[judge(tuple(played), (), trump, sheet).winner] in side) == (seat in side)
            card = (
                follow(hands[seat], played, trump, ours, sheet)
                if played
                else lead(hands[seat], trump, seat == 0)
            )
            hands[seat].remove(card)
            played.append(card)
        trick = judge(tuple(played), (), trump, sheet)
        leader = seats[trick.winner]
        taken += (trick.points + sheet.last_trick * (not hands[0])) * (leader in side)
    return meld, taken


def trial(name, hands, deals):
    """Of random hands: the share that the hint bids on, and the share of those bids that are made."""
    sheet, rng, made = load_sheet(name), random.Random(name), []
    for _ in range(hands):
        hand = tuple(rng.sample(deck(sheet), sheet.hand_size))
        advice = advise(hand, None, sheet)
        for _ in range(deals if advice.bid else 0):
            meld, tricks = play_out(hand, advice.meld.trump, sheet, rng)
            made.append(meld + tricks >= advice.bid and meld >= sheet.min_meld and tricks >= sheet.min_tricks)
    return len(made) / deals / hands, fmean(made or [0])


def main(hands=100, deals=20):
    for name in (name for name in ALL_SHEETS if load_sheet(name).has_bidding):
        print(
            "{:17} bids on {:4.0%} of hands, and makes {:4.0%}".format(name, *trial(name, hands, deals)),
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
