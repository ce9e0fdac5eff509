"""Refusing what cannot have happened in a deal."""

from collections import Counter

from scorepad.errors import ScorepadError
from scorepad.rules.auction import HighBid, check_bid, check_there_is_bidding, run_auction, spoken
from scorepad.rules.cards import Card
from scorepad.rules.deal import Deal, Result, keeps_its_tricks
from scorepad.rules.declared import check_declared
from scorepad.rules.meld import check_deck
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import NUMBERS, Table
from scorepad.rules.tally import Tally, is_out_of_reach, is_short, lacks_marriage, tally_up
from scorepad.rules.two_hand import check_spreads
from scorepad.wording import listed


def check_deal(deal: Deal, table: Table) -> Tally:
    """Check whatever the deal holds so far, and add it up."""
    _check_contract(deal, table)
    _check_meld(deal, table)
    tally = tally_up(deal, table)
    if deal.no_trump and deal.ending is not Result.NO_MARRIAGE:
        raise ScorepadError(
            "trump can be none only when the bidder has no marriage. Say that first, or name a suit."
        )
    if deal.ending or deal.scores or deal.by:
        _check_ending(deal, tally, table)
    elif deal.tricks:
        _check_playable(deal, tally, table)
    return tally


def _check_contract(deal: Deal, table: Table) -> None:
    if (
        deal.bidder
        or deal.bid is not None
        or deal.auction
        or deal.ending not in (None, Result.RULING, Result.CLAIM)
    ):
        check_there_is_bidding(table.sheet)
    if deal.partner and not table.sheet.called_partner:
        raise ScorepadError(
            f"no partner is called {table.sheet.under('called_partner')}. Leave the partner out."
        )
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
            raise ScorepadError(
                f"there is meld for both {table.names[side]} together and {name} alone. Keep one."
            )
        if len(hands) > table.hands_to_a_name and not table.sheet.stock:
            fault, partners = (
                "few" if len(hands) < len(side) else "many",
                table.sheet.players // len(table.sides),
            )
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
    sheet = table.sheet
    if (deal.ending in (Result.RENEGE, Result.CLAIM)) != bool(deal.by):
        raise ScorepadError(
            "a deal has `by` exactly when it ends in a renege or a claim. Give both, or neither."
        )
    if deal.tricks and not keeps_its_tricks(deal.ending, sheet):
        raise ScorepadError(
            f"a deal has tricks or an ending ({deal.ending or 'scores'}), not both. Drop one."
        )
    if deal.scores and deal.ending is not Result.RULING:
        raise ScorepadError('scores belong to a deal whose ending is "ruling".')
    match deal.ending:
        case Result.RULING if unscored := [table.names[s] for s in table.sides if s not in deal.scores]:
            raise ScorepadError(
                f"a ruling scores every side, and there is none for {listed(unscored, 'and')}.\n"
                "Add --score WHO=N, even for 0."
            )
        case Result.CLAIM if not sheet.declare_out:
            raise _not_played(deal, sheet, "nobody may declare out", "declare_out=true")
        case Result.CLAIM if not sheet.target:
            raise _not_played(deal, sheet, "there is no target to claim", "target=POINTS")
        case Result.CLAIM if set(deal.tricks) - {deal.by}:
            raise ScorepadError("after a claim only the claimant's tricks count. Give just those, so far.")
        case Result.PASSED_OUT if sheet.dealer_stuck:
            raise _not_played(
                deal, sheet, f"{table.names[deal.dealer]} deals and is stuck", "dealer_stuck=false"
            )
        case Result.PASSED_OUT if deal.bidder or deal.bid or deal.trump or deal.meld:
            raise ScorepadError("a passed-out deal has no bidder, bid, trump or meld. Leave them out.")
        case Result.NO_MARRIAGE if not sheet.trump_needs_marriage:
            raise _not_played(deal, sheet, "trump needs no marriage", "trump_needs_marriage=true")
        case Result.MOON_MADE | Result.MOON_FAILED if not sheet.moon:
            raise _not_played(deal, sheet, "the moon is not played", "moon=POINTS")
        case Result.MOON_FAILED if _defenders_took_none(deal, tally):
            raise ScorepadError(
                "the moon failed, so the defenders took a trick. Give their points, or `empty`."
            )
        case Result.THROWN_IN if sheet.throw_in == "never":
            raise _not_played(deal, sheet, "every deal is played out", "throw_in=anytime")
        case Result.THROWN_IN if sheet.throw_in == "out-of-reach" and tally.bidders_meld is not None:
            if not is_out_of_reach(deal, tally, sheet):
                reach = f"{deal.bid} is in reach of {tally.bidders_meld} meld + {sheet.trick_total} tricks"
                raise _not_played(deal, sheet, reach, "throw_in=anytime")


def _defenders_took_none(deal: Deal, tally: Tally) -> bool:
    return all(
        deal.tricks.get(team) == "none" for side, team in tally.teams.items() if side not in tally.bidding
    )


def _not_played(deal: Deal, sheet: Sheet, reason: str, house_rule: str) -> ScorepadError:
    return ScorepadError(
        f"the ending {deal.ending} is not allowed {sheet.under(house_rule.partition('=')[0])}: {reason}.\n"
        "Enter the deal as it was played (`undo` takes back an ending), or change the rule:\n"
        f"  scorepad edit --rule {house_rule}"
    )
