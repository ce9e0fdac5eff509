"""Deals that were really dealt, and rightly typed, meet a doubt less than once in 100."""

import random
from collections import Counter

import pytest

from scorepad import Suit, count_meld, load_sheet
from scorepad.entry import deals
from scorepad.entry.questions import Answers
from scorepad.notation.arguments import Typed, read_options
from scorepad.rules.game import Game, replay
from scorepad.rules.table import Table
from tests.driving import ALL_SHEETS, deck

NAMES = ("Ann", "Bob", "Cal", "Dee", "Eve", "Fay")
DEALS = 200
SEQUENCES = ("run", "royal_marriage", "marriage", "run_extra")


def as_a_figure(hand, count):
    return str(count.total)


def as_the_whole_hand(hand, count):
    return " ".join(map(str, hand))


def as_laid_down(hand, count):
    """Each card once, unless two marriages or a marriage and a run both need one."""
    shown = Counter(card for meld in count.melds if meld.name in SEQUENCES for card in meld.cards)
    for meld in count.melds:
        shown |= Counter(meld.cards)
    return " ".join(map(str, shown.elements()))


def contract(hands, sheet):
    """The seat and trump with the most meld, among those that may bid."""

    def strength(choice):
        count = count_meld(hands[choice[0]], choice[1], sheet)
        has_a_marriage = any(meld.name in ("run", "royal_marriage") for meld in count.melds)
        return has_a_marriage, count.total

    return max(((seat, trump) for seat in range(sheet.players) for trump in Suit), key=strength)


def piles(table, bidder, rng):
    """The trick points. The bidders take from a third to nine tenths of them."""
    sheet = table.sheet
    step = 10 if sheet.card_points[0] == 10 else 1
    total = sheet.trick_total // step
    taken = rng.randint(total // 3, total * 9 // 10)
    given = [f"{table.players[bidder]}={taken * step}"]
    if len(table.sides) == 3:
        given.append(f"{table.players[bidder - 1]}={rng.randint(1, total - taken - 1) * step}")
    return tuple(given)


def an_honest_deal(table, way, rng):
    sheet = table.sheet
    cards = rng.sample(deck(sheet), sheet.players * sheet.hand_size)
    hands = [cards[seat :: sheet.players] for seat in range(sheet.players)]
    bidder, trump = contract(hands, sheet)
    counts = [count_meld(hand, trump, sheet) for hand in hands]
    if sheet.stock:  # a draw game takes the cards of one meld, and never a whole hand
        hands = [count.melds[0].cards if count.melds else () for count in counts]
        counts = [count_meld(hand, trump, sheet) for hand in hands]
    shown = [way(hand, count) or "0" for hand, count in zip(hands, counts, strict=True)]
    partner = (bidder + 2) % sheet.players
    typed = Typed(
        trump=trump,
        meld=tuple(f"{name}={meld}" for name, meld in zip(table.players, shown, strict=True)),
        tricks=piles(table, bidder, rng),
    )
    if not sheet.has_bidding:
        return typed
    side = {bidder, partner} if sheet.called_partner else table.side_of((bidder,))
    meld = sum(counts[seat].total for seat in side)
    step = max(sheet.bid_step, sheet.big_bid_step)
    hoped_for = min(meld + sheet.trick_total * rng.uniform(0.4, 0.8), 3 * sheet.min_bid)
    return typed._replace(
        bidder=table.players[bidder],
        bid=str(max(sheet.min_bid, int(hoped_for) // step * step)),
        partner=table.players[partner] if sheet.called_partner else None,
        tricks=typed.tricks if meld >= sheet.min_meld else (),
    )


def doubts_about_entering(statement, now):
    return (
        Answers().run(lambda now, answers: deals.enter(now, statement, answers, deals.WHOLE_DEAL), now).doubts
    )


@pytest.mark.parametrize("way", [as_a_figure, as_the_whole_hand, as_laid_down])
@pytest.mark.parametrize("name", ALL_SHEETS)
def test_an_honest_deal_seldom_meets_a_doubt(name, way):
    sheet, rng = load_sheet(name), random.Random(name)
    table = Table(NAMES[: sheet.players], sheet)
    now = replay(Game(table, (0,)))
    doubts = []
    for _ in range(DEALS):
        statement = read_options(an_honest_deal(table, way, rng), table)
        doubts += doubts_about_entering(statement, now)[:1]
    assert len(doubts) < DEALS / 100, doubts
