"""Refusing what cannot have happened in a deal."""

from collections import Counter

from scorepad.messages import ScorepadError
from scorepad.rules.auction import HighBid, check_bid, check_there_is_bidding, run_auction, spoken
from scorepad.rules.cards import Card
from scorepad.rules.deal import Deal, Result
from scorepad.rules.declared import check_declared
from scorepad.rules.endings import ENDINGS, keeps_its_tricks
from scorepad.rules.meld import check_deck
from scorepad.rules.table import NUMBERS, Table
from scorepad.rules.tally import Tally, is_short, lacks_marriage, tally_up
from scorepad.rules.two_hand import check_spreads


def check_deal(deal: Deal, table: Table) -> Tally:
    """Check whatever the deal holds so far, and add it up."""
    _check_contract(deal, table)
    _check_meld(deal, table)
    tally = tally_up(deal, table)
    if deal.no_trump and deal.ending != Result.NO_MARRIAGE:
        raise ScorepadError("trump can be none only when the bidder has no marriage. Say that first.")
    if deal.ending or deal.scores or deal.by:
        _check_ending(deal, tally, table)
    elif deal.tricks:
        _check_playable(deal, tally, table)
    return tally


def _check_contract(deal: Deal, table: Table) -> None:
    ends_by_bidding = deal.ending and ENDINGS[deal.ending].needs_bidding
    if deal.bidder or deal.bid is not None or deal.auction or ends_by_bidding:
        check_there_is_bidding(table.sheet)
    if deal.partner and not table.sheet.called_partner:
        raise ScorepadError(f"no partner is called {table.sheet.under('called_partner')}. Leave it out.")
    if deal.partner and not deal.bidder:
        raise ScorepadError("a partner is called by a bidder. Give the bid too.")
    if deal.bid is not None:
        check_bid(deal.bid, table.sheet, may_be_stuck=deal.bidder in (deal.dealer, None))
    if deal.auction:
        recorded = HighBid(deal.bidder, deal.bid) if deal.bidder and deal.bid else None
        won = run_auction(deal.auction, deal.dealer, table)
        if won != recorded:
            outcome = f"{table.names[won.bidder]} at {won.bid}" if won else "nobody"
            raise ScorepadError(
                f"the auction {spoken(deal.auction)} goes to {outcome}, not to the bidder and bid given.\n"
                "Give the auction or the bid, not both."
            )


def _check_meld(deal: Deal, table: Table) -> None:
    cards: list[Card] = []
    for who, hands in deal.meld.items():
        side, name = table.side_of(who), table.names[who]
        if who != side and side in deal.meld and not table.sheet.stock:
            raise ScorepadError(f"there is meld for both {table.names[side]} and {name} alone. Keep one.")
        if len(hands) > table.hands_to_a_name and not table.sheet.stock:
            fault = "few" if len(hands) < len(side) else "many"
            partners = table.sheet.players // len(table.sides)
            raise ScorepadError(
                f"the meld of {name} is too {fault} hands: `/` parts a side's {NUMBERS[partners]} partners."
                if partners > 1
                else f"{name} plays alone, so has one hand: leave out the `/`."
            )
        for hand in hands:
            check_declared(hand, table.sheet)
            cards += hand.cards
    if table.sheet.stock:
        check_spreads(deal, table.sheet)
    elif cards:
        try:
            check_deck(Counter(cards), table.sheet)
        except ScorepadError as error:
            raise error.at("among the cards in this deal's meld") from None


def _check_playable(deal: Deal, tally: Tally, table: Table) -> None:
    sheet = table.sheet
    if is_short(tally.bidders_meld, sheet):
        raise ScorepadError(
            f"the bidders' meld of {tally.bidders_meld} is short of the {sheet.min_meld} needed "
            f"{sheet.under('min_meld')}, "
            "so the deal is not played.\nLeave out the tricks, or correct the meld."
        )
    if deal.bidder and lacks_marriage(deal, tally, table):
        raise ScorepadError(
            f"{table.names[deal.bidder]} needs a marriage in trump "
            f"{sheet.under('trump_needs_marriage')}, and the meld "
            "shows none.\n"
            "Correct the meld, or score the deal with `hand --no-marriage`."
        )


def _check_ending(deal: Deal, tally: Tally, table: Table) -> None:
    ending = ENDINGS.get(deal.ending or "")
    if bool(ending and ending.names_a_player) != bool(deal.by):
        raise ScorepadError("a deal has `by` just when it ends in a renege or a claim. Give both or neither.")
    if deal.tricks and not keeps_its_tricks(deal.ending, table.sheet):
        raise ScorepadError(f"a deal has tricks or an ending ({deal.ending}), not both. Drop one.")
    if deal.scores and deal.ending != Result.RULING:
        raise ScorepadError('scores belong to a deal whose ending is "ruling".')
    if ending:
        ending.check(deal, tally, table)
