"""The next fact a deal needs before it can be settled."""

from enum import Enum
from typing import NamedTuple

from scorepad.rules.deal import Deal, Result
from scorepad.rules.table import Side, Table
from scorepad.rules.tally import Tally, is_short, still_to_meld
from scorepad.rules.tricks import took_a_trick


class Fact(Enum):
    BID = "the bidder and the bid"
    TRUMP = "the trump"
    MELD = "the meld"
    TRICKS = "the tricks"
    ANY_TRICK = "`none` or `empty` for the tricks"  # whether a side without points took a trick


class Missing(NamedTuple):
    fact: Fact
    whose: str = ""  # a player or a side

    def __str__(self) -> str:
        if not self.whose:
            return self.fact.value
        return f"the bid of {self.whose}" if self.fact is Fact.BID else f"{self.fact.value} of {self.whose}"


def first_missing(deal: Deal, tally: Tally, table: Table) -> Missing | None:
    """None once the deal is whole."""
    unbid = deal.bidder is None and deal.bid is None
    if deal.ending in (Result.PASSED_OUT, Result.RULING) and unbid:
        return None
    if deal.bidder is None or deal.bid is None:
        return Missing(Fact.BID, deal.bidder or "")
    if deal.trump is None and any(hand.cards for hand in deal.hands):
        return Missing(Fact.TRUMP)
    if None in tally.meld:
        for side in _whose_meld_matters(deal, tally, table, table.sides_from(deal.bidder)):
            if tally.meld[table.side_number[side.name]] is None:
                to_come = still_to_meld(deal, side)
                return Missing(Fact.MELD, side.name if len(to_come) == len(side.players) else to_come[0])
    if deal.ending or is_short(tally.bidders_meld, table.sheet):
        return None
    return None if all(tally.tricks) else _missing_tricks(deal, tally, table, table.sides_from(deal.bidder))


def _whose_meld_matters(deal: Deal, tally: Tally, table: Table, sides: list[Side]) -> list[Side]:
    """Every side's in a played deal; otherwise the meld that is paid, or that makes the ending legal."""
    sheet = table.sheet
    bidders, *defenders = sides
    paid = defenders if sheet.throw_in_meld else []
    match deal.ending:
        case None:
            return paid if is_short(tally.bidders_meld, sheet) else sides
        case Result.THROWN_IN:
            return [bidders, *paid] if sheet.throw_in == "out-of-reach" else paid
        case Result.NO_MARRIAGE if sheet.no_marriage_meld:
            return paid
    return []


def _missing_tricks(deal: Deal, tally: Tally, table: Table, sides: list[Side]) -> Missing | None:
    for side in sides:
        number = table.side_number[side.name]
        points = tally.tricks[number]
        if points is None:
            return Missing(Fact.TRICKS, side.name)
        meld_at_stake = table.sheet.save_meld == "trick" and tally.meld[number]
        if meld_at_stake and took_a_trick(deal.tricks.get(side.name), points) is None:
            return Missing(Fact.ANY_TRICK, side.name)
    return None
