"""Adding up a deal as far as it has been entered, and refusing what cannot have happened."""

from collections import Counter
from typing import NamedTuple

from scorepad.errors import ScorepadError, listed
from scorepad.rules.auction import Contract, check_bid, run_auction, spoken
from scorepad.rules.cards import Card
from scorepad.rules.deal import Deal, Result
from scorepad.rules.declared import check_declared, itemise
from scorepad.rules.meld import Meld, check_deck, holds_marriage
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Side, Table
from scorepad.rules.tricks import trick_points


class Tally(NamedTuple):
    """A deal's figures, side by side. None is what is not known."""

    bidders: int | None  # the number of their side
    meld: tuple[int | None, ...]
    tricks: tuple[int | None, ...]

    @property
    def bidders_meld(self) -> int | None:
        return None if self.bidders is None else self.meld[self.bidders]


def tally_up(deal: Deal, table: Table) -> Tally:
    """Check whatever the deal holds so far, and add it up."""
    _check_contract(deal, table)
    _check_meld(deal, table)
    bidders = table.side_number[deal.bidder] if deal.bidder else None
    meld = tuple([side_meld(deal, side, table.sheet) for side in table.sides])
    tally = Tally(bidders, meld, trick_points(deal.tricks, table))
    if deal.ending or deal.scores:
        _check_ending(deal, tally, table)
    elif deal.tricks:
        _check_playable(deal, tally, table)
    return tally


def side_melds(deal: Deal, side: Side, sheet: Sheet) -> list[Meld] | None:
    """Every meld a side declared; None until both partners' are in and can be counted."""
    if side.name in deal.meld:
        hands = deal.meld[side.name]
    elif not still_to_meld(deal, side):
        hands = tuple(hand for player in side.players for hand in deal.meld[player])
    else:
        return None
    if deal.trump is None and any(hand.cards for hand in hands):
        return None
    return [meld for hand in hands for meld in itemise(hand, deal.trump, sheet)]


def still_to_meld(deal: Deal, side: Side) -> list[str]:
    """The side's players who have no entry of their own."""
    return [player for player in side.players if player not in deal.meld]


def side_meld(deal: Deal, side: Side, sheet: Sheet) -> int | None:
    melds = side_melds(deal, side, sheet)
    return None if melds is None else sum([meld.points for meld in melds])


def is_short(meld: int | None, sheet: Sheet) -> bool:
    return meld is not None and meld < sheet.min_meld


def is_out_of_reach(deal: Deal, tally: Tally, sheet: Sheet) -> bool:
    meld = tally.bidders_meld
    return meld is not None and meld + sheet.trick_total < (deal.bid or 0)


def points_needed(deal: Deal, tally: Tally, sheet: Sheet) -> int | None:
    """The trick points the bidders need, once their meld is known."""
    if deal.bid is None or tally.bidders_meld is None:
        return None
    return max(deal.bid - tally.bidders_meld, sheet.min_tricks, 0)


def lacks_marriage(deal: Deal, tally: Tally, table: Table) -> bool:
    """Whether the meld shows that the bidder is without the marriage this sheet asks for."""
    if not table.sheet.trump_needs_marriage or deal.bidder is None:
        return False
    if tally.bidders_meld is not None and tally.bidders_meld < table.sheet.royal_marriage[0]:
        return True
    hands = deal.meld.get(deal.bidder) or deal.meld.get(table.side_of(deal.bidder).name)
    if not (hands and hands[0].cards and deal.trump):
        return False
    return not holds_marriage(hands[0].cards, deal.trump)


def _check_contract(deal: Deal, table: Table) -> None:
    if deal.bid is not None:
        check_bid(deal.bid, table.sheet, may_be_stuck=deal.bidder in (deal.dealer, None))
    if deal.auction:
        recorded = Contract(deal.bidder, deal.bid) if deal.bidder and deal.bid else None
        won = run_auction(deal.auction, deal.dealer, table)
        if won != recorded:
            outcome = f"{won.bidder} at {won.bid}" if won else "nobody"
            raise ScorepadError(
                f"the auction {spoken(deal.auction)} goes to {outcome}, not to the bidder and bid given.\n"
                "Give the auction or the bid, not both."
            )


def _check_meld(deal: Deal, table: Table) -> None:
    cards: list[Card] = []
    for name, hands in deal.meld.items():
        side = table.side_of(name)
        if name != side.name and side.name in deal.meld:
            raise ScorepadError(f"there is meld for both {side.name} together and {name} alone. Keep one.")
        if len(hands) > (2 if len(table.players) == 2 else 1):
            raise ScorepadError(f"the meld of {name} is too many hands: `/` only separates two partners.")
        for hand in hands:
            check_declared(hand, table.sheet)
            cards += hand.cards
    if cards:
        try:
            check_deck(Counter(cards), table.sheet)
        except ScorepadError as error:
            raise error.at("among the cards in this deal's meld") from None


def _check_playable(deal: Deal, tally: Tally, table: Table) -> None:
    sheet = table.sheet
    if is_short(tally.bidders_meld, sheet):
        raise ScorepadError(
            f"the bidders' meld of {tally.bidders_meld} is short of the {sheet.min_meld} this sheet needs, "
            "so the deal is not played.\nLeave out the tricks, or correct the meld."
        )
    if lacks_marriage(deal, tally, table):
        raise ScorepadError(
            f"{deal.bidder} needs a marriage in trump on the {sheet.name} sheet, and the meld shows none.\n"
            "Correct the meld, or score the deal with `hand --no-marriage`."
        )


def _check_ending(deal: Deal, tally: Tally, table: Table) -> None:
    sheet = table.sheet
    if deal.tricks:
        raise ScorepadError(
            f"a deal has tricks or an ending ({deal.ending or 'scores'}), not both. Drop one."
        )
    if deal.scores and deal.ending is not Result.RULING:
        raise ScorepadError('scores belong to a deal whose ending is "ruling".')
    match deal.ending:
        case Result.RULING if unscored := [side.name for side in table.sides if side.name not in deal.scores]:
            raise ScorepadError(
                f"a ruling scores every side, and there is none for {listed(unscored, 'and')}.\n"
                "Add --score WHO=N, even for 0."
            )
        case Result.PASSED_OUT if sheet.dealer_stuck:
            raise _not_played(deal, sheet, f"{deal.dealer} deals and is stuck", "dealer_stuck=false")
        case Result.PASSED_OUT if deal.bidder or deal.bid or deal.trump or deal.meld:
            raise ScorepadError("a passed-out deal has no bidder, bid, trump or meld. Leave them out.")
        case Result.NO_MARRIAGE if not sheet.trump_needs_marriage:
            raise _not_played(deal, sheet, "trump needs no marriage", "trump_needs_marriage=true")
        case Result.MOON_MADE | Result.MOON_FAILED if not sheet.moon:
            raise _not_played(deal, sheet, "the moon is not played", "moon=POINTS")
        case Result.THROWN_IN if sheet.throw_in == "never":
            raise _not_played(deal, sheet, "every deal is played out", "throw_in=anytime")
        case Result.THROWN_IN if sheet.throw_in == "out-of-reach" and tally.bidders_meld is not None:
            if not is_out_of_reach(deal, tally, sheet):
                reach = f"{deal.bid} is in reach of {tally.bidders_meld} meld + {sheet.trick_total} tricks"
                raise _not_played(deal, sheet, reach, "throw_in=anytime")


def _not_played(deal: Deal, sheet: Sheet, reason: str, house_rule: str) -> ScorepadError:
    return ScorepadError(
        f"the ending {deal.ending} is not allowed on the {sheet.name} sheet: {reason}.\n"
        "Enter the deal as it was played (`undo` takes back an ending), or change the rule:\n"
        f"  scorepad edit --rule {house_rule}"
    )
