"""Adding up a deal as far as it has been entered."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.rules.chart import Meld
from scorepad.rules.deal import Deal, Result, awaits_a_partner, teams
from scorepad.rules.declared import itemise
from scorepad.rules.meld import holds_marriage, points_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tricks import can_be_taken, took_a_trick, trick_points
from scorepad.rules.two_hand import Spread


class Tally(NamedTuple):
    """A deal's figures, by side. A figure that is not yet known is None."""

    meld: Mapping[Who, int | None]
    tricks: Mapping[Who, int | None]
    teams: Mapping[Who, Who]
    bidders: Who | None = None  # the bidder's own side
    bidding: Sequence[Who] = ()  # the bidder's side, and any called partner's
    bidders_meld: int | None = None  # the total meld of the sides in `bidding`


def tally_up(deal: Deal, table: Table) -> Tally:
    meld, team = {side: side_meld(deal, side, table.sheet) for side in table.sides}, teams(deal, table)
    tricks = trick_points(deal.tricks, team, deal.bidder, table, whole=deal.ending != Result.CLAIM)
    if not deal.bidder:
        return Tally(meld, tricks, team)
    bidders = table.side_of(deal.bidder)
    bidding = members(team[bidders]) if table.sheet.called_partner else (bidders,)
    known = [points for side in bidding if (points := meld[side]) is not None]
    is_known = len(known) == len(bidding) and not awaits_a_partner(deal, table.sheet)
    return Tally(meld, tricks, team, bidders, bidding, sum(known) if is_known else None)


def side_melds(deal: Deal, side: Who, sheet: Sheet) -> list[Meld] | None:
    """Every meld a side declared; None until all its players' are in and can be counted."""
    if sheet.stock:
        return _declared_in_turn(deal, side, sheet)
    if side in deal.meld:
        hands = deal.meld[side]
    elif not still_to_meld(deal, side):
        hands = tuple(hand for player in members(side) for hand in deal.meld[player])
    else:
        return None
    if not deal.trump_is_known and any(hand.cards for hand in hands):
        return None
    return [meld for hand in hands for meld in itemise(hand, deal.trump, sheet)]


def _declared_in_turn(deal: Deal, side: Who, sheet: Sheet) -> list[Meld] | None:
    """A side's melds in two-hand. Once anyone has declared, a side that has not counts as melding 0."""
    if not deal.meld or (not deal.trump and any(hand.cards for hand in deal.hands)):
        return None
    spreads = [Spread(entries, deal.trump, sheet) for who, entries in deal.meld.items() if who[0] in side]
    return [meld for spread in spreads for paid in spread.paid for meld in paid]


def still_to_meld(deal: Deal, side: Who) -> list[Who]:
    """The side's players who have no entry of their own."""
    return [player for player in members(side) if player not in deal.meld]


def side_meld(deal: Deal, side: Who, sheet: Sheet) -> int | None:
    melds = side_melds(deal, side, sheet)
    return None if melds is None else points_in(melds)


def is_short(meld: int | None, sheet: Sheet) -> bool:
    return meld is not None and meld < sheet.min_meld


def is_out_of_reach(deal: Deal, tally: Tally, sheet: Sheet) -> bool:
    meld = tally.bidders_meld
    return meld is not None and meld + sheet.rounded(sheet.trick_total) < (deal.bid or 0)


def points_needed(deal: Deal, tally: Tally, sheet: Sheet) -> int | None:
    """The fewest trick points, before rounding, that the bidders need. None until their meld is known."""
    if deal.bid is None or tally.bidders_meld is None:
        return None
    needed = max(deal.bid - tally.bidders_meld, sheet.min_tricks, 0)
    if not sheet.round_tricks_from:
        return needed
    enough = (points for points in range(max(0, needed - 9), needed + 20) if sheet.rounded(points) >= needed)
    return next((n for n in enough if can_be_taken(n, sheet) or n > sheet.trick_total), needed)


def has_a_trick(side: Who, deal: Deal, tally: Tally) -> bool | None:
    """Whether the side took a trick. None if it has no points and nobody has said."""
    return took_a_trick(deal.tricks.get(tally.teams[side]), tally.tricks[side] or 0)


def only_buried(side: Who, deal: Deal, tally: Tally) -> bool:
    """Whether the side took no trick, and so has no points but those that the bidder buried."""
    return bool(tally.tricks[side]) and deal.tricks.get(tally.teams[side]) == "none"


def lacks_marriage(deal: Deal, tally: Tally, table: Table) -> bool:
    """Whether the meld shows that the bidder is without the marriage this sheet asks for."""
    if not table.sheet.trump_needs_marriage or deal.bidder is None:
        return False
    meld = tally.meld[table.side_of(deal.bidder)]
    if meld is not None and meld < table.sheet.royal_marriage[0]:
        return True
    hands = deal.meld.get(deal.bidder) or deal.meld.get(table.side_of(deal.bidder))
    if not (hands and hands[0].cards and deal.trump) or hands[0].terms:
        return False
    return not holds_marriage(hands[0].cards, deal.trump)
