"""Writing a slip into a deal."""

from scorepad.entry.merging import added_meld, merged_meld, merged_tricks
from scorepad.entry.slip import Slip
from scorepad.errors import ScorepadError
from scorepad.rules.auction import check_there_is_bidding, run_auction, stuck_bid
from scorepad.rules.deal import Deal, Result, keeps_its_tricks, teams
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, members
from scorepad.rules.tally import is_short, tally_up


def apply(deal: Deal, slip: Slip, table: Table) -> Deal:
    return with_figures(with_contract(deal, slip, table), slip, table)


def with_contract(deal: Deal, slip: Slip, table: Table) -> Deal:
    """Who dealt, who bid what and how the deal ended: what the figures on a slip depend on."""
    was = deal
    if slip.ending is Result.PASSED_OUT and was.ending is not Result.PASSED_OUT:
        deal = Deal(deal.dealer, note=deal.note)
    deal = deal._replace(
        dealer=slip.dealer or deal.dealer,
        bidder=slip.bidder or deal.bidder,
        bid=deal.bid if slip.bid is None else slip.bid,
    )
    if slip.stuck:
        deal = _with_stuck_dealer(deal, table)
    if (deal.dealer, deal.bidder, deal.bid) != (was.dealer, was.bidder, was.bid):
        deal = deal._replace(auction=())
    if slip.auction:
        deal = _with_auction(deal, slip, table)
    deal = _with_partner(_with_ending(deal, slip, table.sheet), was, slip, table)
    deal = _with_tricks_following(deal, was, table)
    stays_none = deal.no_trump and deal.ending is Result.NO_MARRIAGE and not slip.trump
    return deal._replace(
        trump=None if slip.no_trump else slip.trump or deal.trump, no_trump=slip.no_trump or stays_none
    )


def with_figures(deal: Deal, slip: Slip, table: Table) -> Deal:
    """The meld, tricks and note, once the bidder is known."""
    if whole := [value for value in slip.meld if not value.adds]:
        deal = deal._replace(meld=merged_meld(deal, whole, table))
    for forgotten in (value for value in slip.meld if value.adds):
        deal = deal._replace(meld=added_meld(deal, forgotten, table))
    if slip.tricks:
        deal = deal._replace(tricks=merged_tricks(deal, slip.tricks, table))
    elif slip.meld and not deal.ending and is_short(tally_up(deal, table).bidders_meld, table.sheet):
        deal = deal._replace(tricks={})  # short meld is an ending too
    return deal if slip.note is None else deal._replace(note=slip.note)


def _with_partner(deal: Deal, was: Deal, slip: Slip, table: Table) -> Deal:
    if slip.partner and slip.partner == deal.bidder:
        raise ScorepadError(
            f"{table.names[slip.partner]} is the bidder. Name another player, or none to play alone."
        )
    if slip.partner is not None:
        return deal._replace(partner=slip.partner or deal.bidder or deal.dealer)
    if deal.partner and deal.partner == was.bidder:  # whoever has the bid now plays alone
        return deal._replace(partner=deal.bidder)
    return deal._replace(partner=None) if deal.partner == deal.bidder else deal


def _with_tricks_following(deal: Deal, was: Deal, table: Table) -> Deal:
    """With a called partner, tricks stay with the bidders and the defenders, whoever those now are."""
    if not (table.sheet.called_partner and was.bidder):
        return deal
    now = {deal.bidder in members(team): team for team in teams(deal, table).values()}
    return deal._replace(
        tricks={now[was.bidder in members(team)]: taken for team, taken in deal.tricks.items()}
    )


def _with_stuck_dealer(deal: Deal, table: Table) -> Deal:
    check_there_is_bidding(table.sheet)
    if not table.sheet.dealer_stuck:
        raise ScorepadError(
            f"the dealer is not stuck {table.sheet.under('dealer_stuck')}. Give the bid, or `pass` if "
            "nobody bid.\n"
            "To stick the dealer: scorepad edit --rule dealer_stuck=true"
        )
    return deal._replace(bidder=deal.dealer, bid=stuck_bid(table.sheet))


def _with_auction(deal: Deal, slip: Slip, table: Table) -> Deal:
    if slip.bidder or slip.bid is not None:
        raise ScorepadError(
            "--auction works out the bidder and the bid. Give the auction or the bid, not both."
        )
    if won := run_auction(slip.auction, deal.dealer, table):
        return deal._replace(auction=slip.auction, bidder=won.bidder, bid=won.bid)
    if slip.ending not in (None, Result.PASSED_OUT):
        raise ScorepadError(f"all passed in this auction, so the deal cannot end as {slip.ending}. Drop one.")
    return Deal(deal.dealer, auction=slip.auction, ending=Result.PASSED_OUT, note=deal.note)


def _with_ending(deal: Deal, slip: Slip, sheet: Sheet) -> Deal:
    """An ending clears tricks, and tricks clear an ending, unless it is one that has both."""
    if slip.ending:
        scores = {**deal.scores, **slip.scores} if slip.scores else {}
        tricks = deal.tricks if deal.ending is slip.ending and deal.by == slip.by else {}
        return deal._replace(ending=slip.ending, by=slip.by, tricks=tricks, scores=scores)
    is_played_now = slip.tricks and not keeps_its_tricks(deal.ending, sheet)
    if is_played_now or (deal.ending is Result.PASSED_OUT and (deal.bidder or deal.bid)):
        return deal._replace(ending=None, by=None, scores={})
    return deal
