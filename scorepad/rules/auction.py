"""Which bids are legal, and who wins an auction."""

from collections import deque
from functools import partial
from typing import NamedTuple

from scorepad.messages import ScorepadError, WrongSheet, listed
from scorepad.rules.rule import MOST_POINTS
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who

Call = int | None  # None is a pass


class HighBid(NamedTuple):
    bidder: Who
    bid: int


def spoken(calls: tuple[Call, ...]) -> str:
    return " ".join("pass" if call is None else str(call) for call in calls)


def stuck_bid(sheet: Sheet) -> int:
    return sheet.stuck_bid or sheet.min_bid


def is_legal(bid: int, sheet: Sheet) -> bool:
    if not sheet.min_bid <= bid <= MOST_POINTS:
        return False
    if 0 < sheet.big_bid_above < bid:
        return bid % sheet.big_bid_step == 0
    return (bid - sheet.min_bid) % sheet.bid_step == 0


def is_a_usual_bid(bid: int, sheet: Sheet) -> bool:
    """Whether this bid is legal on the sheet, and on its scale."""
    return sheet.has_bidding and is_legal(bid, sheet) and bid <= 3 * sheet.min_bid


def highest_bid_within(points: int, sheet: Sheet) -> int | None:
    return next((bid for bid in range(min(points, MOST_POINTS), 0, -1) if is_legal(bid, sheet)), None)


def check_there_is_bidding(sheet: Sheet) -> None:
    if not sheet.has_bidding:
        raise ScorepadError(
            f"nobody bids {sheet.under('auction')}, so there is no bid and no bidders' ending.\n"
            "Enter each side's meld and the tricks, or a ruling with --score."
        )


def check_bid(bid: int, sheet: Sheet, may_be_stuck: bool) -> None:
    if is_legal(bid, sheet) or (may_be_stuck and sheet.dealer_stuck and bid == stuck_bid(sheet)):
        return
    if bid > MOST_POINTS:
        raise ScorepadError(f"a bid of {bid} is too high: the most is {MOST_POINTS:,}.")
    if bid < sheet.min_bid:
        stuck = sheet.dealer_stuck and stuck_bid(sheet) < sheet.min_bid
        way_out = (
            f"Only a stuck dealer has it for {sheet.stuck_bid}; --dealer corrects who dealt."
            if stuck
            else "If the table bids lower: scorepad edit --rule min_bid=N"
        )
        raise WrongSheet(
            f"a bid of {bid} is too low: {sheet.under('min_bid')} bidding starts at {sheet.min_bid}.\n"
            + way_out,
            fits=partial(is_a_usual_bid, bid),
        )
    big = 0 < sheet.big_bid_above < bid
    steps = (
        f"above {sheet.big_bid_above}, bids are multiples of {sheet.big_bid_step}"
        if big
        else f"bids go up from {sheet.min_bid} in steps of {sheet.bid_step}"
    )
    keys = ("big_bid_above", "big_bid_step") if big else ("min_bid", "bid_step")
    above = next((higher for higher in range(bid, MOST_POINTS + 1) if is_legal(higher, sheet)), None)
    either_side = [near for near in (highest_bid_within(bid, sheet), above) if near]
    guess = f" Was it {listed(either_side)}?" if either_side else ""
    raise WrongSheet(
        f"a bid of {bid} is not legal: {sheet.under(*keys)}, {steps}.{guess}",
        fits=partial(is_a_usual_bid, bid),
    )


def run_auction(calls: tuple[Call, ...], dealer: Who, table: Table) -> HighBid | None:
    """Who has the bid after these calls. None if all passed."""
    check_there_is_bidding(sheet := table.sheet)
    waiting = deque(table.clockwise_from(table.left_of(dealer)) * table.hands_to_a_name)
    high: HighBid | None = None
    for number, call in enumerate(calls, 1):
        try:
            high = _hear(call, waiting, high, table)
        except ScorepadError as error:
            raise error.at(f"call {number} of the auction") from None
    if _is_over(waiting, high, sheet):
        return high
    if len(waiting) == 1 and not high and sheet.dealer_stuck:
        return HighBid(dealer, stuck_bid(sheet))
    raise ScorepadError(
        f"the auction is not over: {table.names[waiting[0]]} is next to call.\n"
        f"Give every call in turn, passes too, starting with {table.names[table.left_of(dealer)]}."
    )


def _is_over(waiting: deque[Who], high: HighBid | None, sheet: Sheet) -> bool:
    return not waiting or (high is not None and len(waiting) == 1 and sheet.auction == "rounds")


def _hear(call: Call, waiting: deque[Who], high: HighBid | None, table: Table) -> HighBid | None:
    """Take the next player's call: a pass leaves the queue for good, a bid goes to its back."""
    sheet, names = table.sheet, table.names
    if _is_over(waiting, high, sheet):
        outcome = f"{names[high.bidder]} had it at {high.bid}" if high else "all had passed"
        once_only = f"Each calls once {sheet.under('auction')}."
        why = "A pass is final." if sheet.auction == "rounds" else once_only
        raise ScorepadError(f"{spoken((call,))} comes after the end: {outcome}. {why}")
    player = waiting.popleft()
    last_to_speak = not waiting and not high
    if call is None:
        if last_to_speak and sheet.dealer_stuck:
            raise ScorepadError(
                f"{names[player]} dealt and cannot pass: the dealer is stuck at {stuck_bid(sheet)}.\n"
                "Leave the last pass off, or set the house rule dealer_stuck=false."
            )
        return high
    check_bid(call, sheet, may_be_stuck=last_to_speak)
    if last_to_speak and sheet.dealer_stuck and call < stuck_bid(sheet):
        raise ScorepadError(
            f"{names[player]} dealt and is stuck at {stuck_bid(sheet)}, so cannot bid {call}."
        )
    if high and call <= high.bid:
        raise ScorepadError(
            f"{names[player]}'s {call} must be higher than {names[high.bidder]}'s {high.bid}, or a pass."
        )
    if sheet.auction == "rounds":
        waiting.append(player)
    return HighBid(player, call)
