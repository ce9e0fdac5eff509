"""The next fact a deal needs before it can be settled."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from scorepad.rules.deal import Deal, Result
from scorepad.rules.settle import pays_defenders, unplayed_result
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, still_to_meld
from scorepad.rules.tricks import took_a_trick


class Fact(Enum):
    BID = "the bidder and the bid"
    TRUMP = "the trump"
    MELD = "the meld"
    NEXT_HAND = "the other hand"  # of a side whose players are not named
    MOON = "whether the moon was made"
    TRICKS = "the tricks"
    ANY_TRICK = "`none` or `empty` for the tricks"  # whether a side without points took a trick


class Missing(NamedTuple):
    fact: Fact
    whose: Who = ()

    def words(self, table: Table) -> str:
        if not self.whose:
            return self.fact.value
        return f"{'the bid' if self.fact is Fact.BID else self.fact.value} of {table.names[self.whose]}"


def first_missing(deal: Deal, tally: Tally, table: Table) -> Missing | None:
    """None once the deal is whole."""
    if _needs_a_contract(deal) and not (deal.bidder and deal.bid):
        return Missing(Fact.BID, deal.bidder or ())
    if deal.trump is None and deal.bidder and any(hand.cards for hand in deal.hands):
        return Missing(Fact.TRUMP)
    if None in tally.meld.values():
        for side in sides_in_turn(deal, table):
            if tally.meld[side] is None and _meld_matters(side, deal, tally, table.sheet):
                to_come = still_to_meld(deal, side)
                return Missing(Fact.MELD, side if len(to_come) == len(side) else to_come[0])
    if unplayed_result(deal, tally, table.sheet) or all(tally.tricks.values()):
        return None
    return _missing_tricks(deal, tally, table)


def sides_in_turn(deal: Deal, table: Table) -> Sequence[Who]:
    """The bidders first, if there are any."""
    return table.sides_from(deal.bidder) if deal.bidder else table.sides


def _needs_a_contract(deal: Deal) -> bool:
    return bool(deal.bidder or deal.bid) or deal.ending not in (Result.PASSED_OUT, Result.RULING)


def _meld_matters(side: Who, deal: Deal, tally: Tally, sheet: Sheet) -> bool:
    """Every side's does in a played deal; otherwise meld that is paid, or that makes the ending legal."""
    result = unplayed_result(deal, tally, sheet)
    if result is None:
        return True
    if side == tally.bidders:
        return result is Result.THROWN_IN and sheet.throw_in == "out-of-reach"
    return sheet.throw_in_meld and pays_defenders(result, sheet)


def _missing_tricks(deal: Deal, tally: Tally, table: Table) -> Missing | None:
    for side in sides_in_turn(deal, table):
        points = tally.tricks[side]
        if points is None:
            return Missing(Fact.TRICKS, side)
        meld_at_stake = table.sheet.save_meld == "trick" and tally.meld[side]
        if meld_at_stake and took_a_trick(deal.tricks.get(side), points) is None:
            return Missing(Fact.ANY_TRICK, side)
    return None
