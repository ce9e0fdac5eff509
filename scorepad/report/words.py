"""How cards, melds, sides and results are put into words, wherever they appear."""

from collections.abc import Iterable
from itertools import groupby

from scorepad.messages import counted, listed
from scorepad.report.layout import bold, red
from scorepad.rules.cards import Card, Suit, in_order
from scorepad.rules.chart import Lie
from scorepad.rules.deal import Deal
from scorepad.rules.declared import FIGURE, Named
from scorepad.rules.game import How, Standings, other_both_out
from scorepad.rules.meld import ROUNDHOUSE
from scorepad.rules.rule import written
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who

_HOW_WON = {
    How.TARGET: "",
    How.ON_THE_BID: " by going out on the bid",
    How.SUNK: " by leading when a side sank too low",
    How.LEAD: " by a long enough lead",
    How.LAST_DEAL: " by leading after the last deal",
    How.CLAIMED: " by declaring out",
    How.FALSE_CLAIM: " by the other's false claim",
    How.STOPPED: " by leading when play stopped",
}


def symbol(suit: Suit) -> str:
    return red(suit.symbol) if suit in (Suit.HEARTS, Suit.DIAMONDS) else suit.symbol


def laid_out(cards: Iterable[Card]) -> str:
    return " ".join(card.rank + symbol(card.suit) for card in cards)


def fanned(cards: Iterable[Card]) -> str:
    """A whole hand, suit by suit: ♠ A K  ♥ 10 9."""
    suits = groupby(in_order(cards), key=lambda card: card.suit)
    return "  ".join(f"{symbol(suit)} {' '.join(card.rank for card in held)}" for suit, held in suits)


def meld_name(name: str, times: int = 1) -> str:
    if name == FIGURE:
        return "added"
    if name == ROUNDHOUSE:
        return f"{Named(name, times)}, beyond its parts"
    if name == "run_extra":
        return "spare beside the run" if times == 1 else "spares beside the run"
    shape = RULES[name].shape if name in RULES else None
    return f"{Named(name, times)}{' around' if shape and shape.lie is Lie.AROUND else ''}"


def result_name(result: str) -> str:
    return result.replace("-", " ")


def sheet_name(sheet: Sheet) -> str:
    return f"{sheet.name} sheet with house rules" if sheet.house_rules else f"{sheet.name} sheet"


def house_rules(sheet: Sheet, keys: Iterable[str]) -> str:
    return ", ".join(f"{key}={written(getattr(sheet, key))}" for key in keys)


def does(side: Who, table: Table, verb: str) -> str:
    """The side and its verb: "Ann & Cal make", "Ann makes"."""
    plural, _, singular = verb.partition("/")
    return f"{table.name(side)} {plural if table.is_several(side) else singular or plural + 's'}"


def opponents(table: Table) -> str:
    names = table.side_names
    alone = len(names) > 2 and not table.sheet.has_partners
    return f"{listed(names, 'and')}, each alone" if alone else " against ".join(names)


def game_title(standings: Standings, rules: str = "") -> str:
    table, sheet = standings.table, standings.table.sheet
    goals = [f"game {standings.target:,}"] if sheet.target else []
    if sheet.max_deals:
        goals.append(counted(sheet.max_deals, "deal"))
    return ", ".join([opponents(table), rules or sheet_name(sheet), " or ".join(goals) or "no target"])


def contract_facts(deal: Deal | None, table: Table) -> dict[str, str | int | None]:
    if deal is None:
        return dict.fromkeys(("dealer", "bidder", "bid", "trump"))
    bidder = table.names.get(deal.bidder or ())
    return {"dealer": table.names[deal.dealer], "bidder": bidder, "bid": deal.bid, "trump": deal.trump}


def contract(deal: Deal, table: Table) -> str:
    """The contract as a sentence has it: "Ann bid 320 in hearts"."""
    if not (deal.bidder or deal.bid):
        return f"{deal.trump.capitalize()} are trump" if deal.trump else "nobody bid"
    bid = f"{table.names.get(deal.bidder or (), 'somebody')} bid {deal.bid or 'it'}"
    if deal.trump:
        return f"{bid} in {deal.trump}"
    return f"{bid}, no trump" if deal.no_trump else bid


def short_contract(deal: Deal | None, table: Table) -> str:
    """The contract as a score pad has it: "Ann 320♥"."""
    if deal is None:
        return ""
    trump = symbol(deal.trump) if deal.trump else ""
    if deal.bidder is None:
        return trump
    return f"{table.names[deal.bidder]} {deal.bid or ''}{trump}{with_partner(deal, table)}"


def partner_name(deal: Deal | None, table: Table) -> str | None:
    return table.names[deal.partner] if deal and deal.partner and deal.partner != deal.bidder else None


def with_partner(deal: Deal, table: Table) -> str:
    partner = partner_name(deal, table)
    return f" with {partner}" if partner else " alone" if deal.partner else ""


def seat_changes(before: Table, after: Table) -> str:
    """A sentence such as "Joe takes Bob's seat.", or "" if nobody moved."""
    moves = [
        f"{new} takes {old}'s seat"
        for old, new in zip(before.players, after.players, strict=True)
        if old != new
    ]
    return f"{listed(moves, 'and')}." if moves else ""


def totals(standings: Standings) -> str:
    return ", ".join(f"{standings.table.names[side]} {total}" for side, total in standings.totals.items())


def what_next(standings: Standings) -> str:
    table, sheet = standings.table, standings.table.sheet
    if win := standings.win:
        return bold(f"{does(win.side, table, 'win')}{_HOW_WON[win.how]}.")
    if standings.open:
        return f"Deal {standings.open.number} is open."
    someone_is_out = max(standings.totals.values()) >= standings.target > 0
    if someone_is_out and sheet.must_bid_to_win:
        return f"Play on: only a made bid goes out. {dealer_deals(standings)}"
    if someone_is_out or standings.game.ended:
        return f"Play on: it is a tie. {dealer_deals(standings)}"
    risen = f"Game has risen to {standings.target:,}. " if standings.target != sheet.target else ""
    return risen + dealer_deals(standings)


def both_out_lines(standings: Standings) -> list[str]:
    """Where the other `both_out` rule would have ended the game otherwise, that is said."""
    other = other_both_out(standings)
    if other is None:
        return []
    winners = {"bidder": "the bidders win", "higher": "the higher score wins"}
    return [
        f"More than one side went out, and by these rules {winners[standings.table.sheet.both_out]}.",
        f"If at your table {winners[other]}: scorepad edit --rule both_out={other}",
    ]


def dealer_deals(standings: Standings, numbered: bool = False) -> str:
    """Who deals, after "Deal 3 of 4" where the number of deals is fixed."""
    deals, row, most = standings.deals_played + 1, len(standings.rows) + 1, standings.table.sheet.max_deals
    number = f"Deal {row}, " if numbered else ""
    if deals <= most:
        number = f"Deal {deals} of {most}{f' (row {row})' if row != deals else ''}, "
    return f"{number}{does(standings.dealer, standings.table, 'deal')}."


def where_it_stands(standings: Standings) -> str:
    return f"{totals(standings)}. {what_next(standings)}"
