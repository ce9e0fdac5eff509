"""The next fact a deal needs before it can be settled."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from scorepad.rules.deal import Deal, Result, keeps_its_tricks
from scorepad.rules.settle import meld_matters, unplayed_result
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, has_a_trick, still_to_meld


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
    if not deal.trump_is_known and deal.bidder and any(hand.cards for hand in deal.hands):
        return Missing(Fact.TRUMP)
    if None in tally.meld.values():
        for side in sides_in_turn(deal, table):
            if tally.meld[side] is None and meld_matters(side, deal, tally, table.sheet):
                to_come = still_to_meld(deal, side)
                return Missing(Fact.MELD, side if len(to_come) == len(side) else to_come[0])
    if not keeps_its_tricks(unplayed_result(deal, tally, table.sheet), table.sheet) or all(
        tally.tricks.values()
    ):
        return None
    return _missing_tricks(deal, tally, table)


def sides_in_turn(deal: Deal, table: Table) -> Sequence[Who]:
    """The bidders first, if there are any."""
    return table.sides_from(deal.bidder) if deal.bidder else table.sides


def _needs_a_contract(deal: Deal) -> bool:
    return bool(deal.bidder or deal.bid) or deal.ending not in (Result.PASSED_OUT, Result.RULING)


def _missing_tricks(deal: Deal, tally: Tally, table: Table) -> Missing | None:
    sheet = table.sheet
    for side in sides_in_turn(deal, table):
        points = tally.tricks[side]
        if points is None:
            return Missing(Fact.TRICKS, side)
        meld_at_stake = (
            sheet.save_meld == "trick" and tally.meld[side] and meld_matters(side, deal, tally, sheet)
        )
        sweep_at_stake = sheet.sweep and sheet.trick_total in tally.tricks.values()
        if (meld_at_stake or sweep_at_stake) and has_a_trick(side, deal, tally) is None:
            return Missing(Fact.ANY_TRICK, side)
    return None
