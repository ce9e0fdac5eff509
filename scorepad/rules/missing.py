"""The next fact a deal needs before it can be settled."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from scorepad.rules.deal import Deal, Result, awaits_a_partner
from scorepad.rules.endings import ENDINGS
from scorepad.rules.settle import meld_matters, tricks_matter
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tally import Tally, has_a_trick, still_to_meld


class Fact(Enum):
    BID = "the bidder and the bid"
    PARTNER = "the partner"
    TRUMP = "the trump"
    TURNED_CARD = "the card turned for trump"  # this and NEXT_MELD are only for two-hand
    NEXT_MELD = "the next meld"
    MELD = "the meld"
    NEXT_HAND = "the other hand"  # of a side whose players are not named
    NOTHING = "nothing"  # for speaking of a deal that is whole
    BURIED = "whether there was a trick among the points"  # of a bidder, who may only have buried them
    MOON = "whether the moon was made"
    TRICKS = "the tricks"
    ANY_TRICK = "`none` or `empty` for the tricks"  # whether a side without points took a trick


class Missing(NamedTuple):
    fact: Fact
    whose: Who = ()

    def words(self, table: Table) -> str:
        if not self.whose:
            return self.fact.value
        return f"{'the bid' if self.fact is Fact.BID else self.fact.value} of {table.name(self.whose)}"


def first_missing(deal: Deal, tally: Tally, table: Table) -> Missing | None:
    """The first fact that the deal lacks, or None if it can be scored."""
    sheet = table.sheet
    if _needs_a_contract(deal, sheet) and not (deal.bidder and deal.bid):
        return Missing(Fact.BID, deal.bidder or ())
    if awaits_a_partner(deal, sheet):
        return Missing(Fact.PARTNER, deal.bidder or ())
    has_a_trump_to_name = deal.bidder or not sheet.has_bidding
    if has_a_trump_to_name and not deal.trump_is_known and any(hand.cards for hand in deal.hands):
        return Missing(Fact.TRUMP)
    if None in tally.meld.values():
        for side in sides_in_turn(deal, table):
            if tally.meld[side] is None and meld_matters(side, deal, tally, sheet):
                to_come = still_to_meld(deal, side)
                return Missing(Fact.MELD, side if len(to_come) == len(side) else to_come[0])
    if deal.by and deal.ending == Result.CLAIM:
        return None if deal.tricks else Missing(Fact.TRICKS, deal.by)
    if not tricks_matter(deal, tally, sheet) or all(tally.tricks.values()):
        return None
    return _missing_tricks(deal, tally, table)


def sides_in_turn(deal: Deal, table: Table) -> Sequence[Who]:
    """The sides in the order they are asked: any bidders, a called partner, then the rest clockwise."""
    if not deal.bidder:
        return table.sides
    return sorted(
        table.sides_from(deal.bidder),
        key=lambda side: deal.bidder not in members(side) and side != deal.partner,
    )


def _needs_a_contract(deal: Deal, sheet: Sheet) -> bool:
    if deal.bidder or deal.bid:
        return True
    return sheet.has_bidding and (not deal.ending or ENDINGS[deal.ending].needs_a_bid)


def _missing_tricks(deal: Deal, tally: Tally, table: Table) -> Missing | None:
    sheet = table.sheet
    for side in sides_in_turn(deal, table):
        if tally.tricks[side] is None:
            return Missing(Fact.TRICKS, tally.teams[side])
        has_meld = tally.meld[side] and meld_matters(side, deal, tally, sheet)
        meld_at_stake = sheet.save_meld == "trick" and has_meld
        sweep_at_stake = sheet.sweep and sheet.trick_total in tally.tricks.values()
        if (meld_at_stake or sweep_at_stake) and has_a_trick(side, deal, tally) is None:
            return Missing(Fact.ANY_TRICK, tally.teams[side])
    return None
