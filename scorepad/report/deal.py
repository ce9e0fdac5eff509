"""One deal in sentences: what was entered, what is needed, and the arithmetic of its score."""

from collections.abc import Iterator

from scorepad.errors import listed
from scorepad.report.layout import green, red
from scorepad.report.meld import declared_lines
from scorepad.report.words import contract, does
from scorepad.rules.auction import spoken
from scorepad.rules.deal import Deal, Result
from scorepad.rules.game import OpenDeal, Row, Standings
from scorepad.rules.settle import Loss
from scorepad.rules.table import Table
from scorepad.rules.tally import is_short, points_needed, still_to_meld
from scorepad.rules.tricks import Pile, can_be_taken, last_trick_taker, points_of


def deal_lines(standings: Standings, number: int, known: Deal | None = None) -> Iterator[str]:
    """Entry `number` explained, leaving out what the table saw when the deal stood as `known`."""
    entry, table = standings.game.entries[number - 1], standings.table
    if isinstance(entry, Deal):
        yield from _entered(entry, known or Deal(entry.dealer), number, table)
    if standings.open and standings.open.number == number:
        yield from open_lines(standings.open, table)
    else:
        yield from _settled(standings.rows[number - 1], table)
    if entry.note:
        yield f"Note: {entry.note}"


def open_lines(open_deal: OpenDeal, table: Table) -> Iterator[str]:
    """The meld so far, and what the bidders need."""
    _, deal, tally, _ = open_deal
    if deal.bidder is None:
        return
    parts = []
    for side in table.sides_from(deal.bidder):
        meld = tally.meld[table.side_number[side.name]]
        to_come = still_to_meld(deal, side)
        if meld is not None:
            parts.append(f"{side.name} {meld}")
        elif len(to_come) == 1 < len(side.players):
            parts.append(f"{side.name} still without {to_come[0]}'s")
    if parts:
        yield f"Meld: {', '.join(parts)}."
    if deal.ending:
        yield f"The deal is not played ({deal.ending}), and waits for {open_deal.missing}."
    elif is_short(tally.bidders_meld, table.sheet):
        yield f"That is short of the {table.sheet.min_meld} needed to play, so the bidders are set."
    elif not deal.tricks and (needs := points_needed(deal, tally, table.sheet)) is not None:
        yield _needs(needs, deal.bidder, table)


def _needs(needs: int, bidder: str, table: Table) -> str:
    sheet = table.sheet
    bidders, *defenders = table.sides_from(bidder)
    need = does(bidders, table, "need")
    if needs > sheet.trick_total:
        return f"{need} {needs} trick points, but a deal has only {sheet.trick_total}."
    if not needs:
        return f"{need} no trick points" + (", but must take a trick." if sheet.save_meld == "trick" else ".")
    falls_short = next(points for points in range(needs - 1, -1, -1) if can_be_taken(points, sheet))
    against = listed([side.name for side in defenders], "and")
    sets = f"can set {bidders.name if sheet.players == 3 else 'them'} with {sheet.trick_total - falls_short}"
    return f"{need} {needs} of {sheet.trick_total} trick points; {against} {sets}."


def _entered(deal: Deal, known: Deal, number: int, table: Table) -> Iterator[str]:
    if deal.auction and deal.auction != known.auction:
        yield f"Auction, from {table.left_of(deal.dealer)}: {spoken(deal.auction)}."
    if contract(deal) != contract(known):
        yield f"Deal {number}: {contract(deal)}."
    for who, hands in deal.meld.items():
        if hands != known.meld.get(who) or deal.trump != known.trump:
            for hand in hands:
                yield from declared_lines(who, hand, deal.trump, table.sheet)
    piles = {
        who: pile
        for who, pile in deal.tricks.items()
        if isinstance(pile, Pile) and pile != known.tricks.get(who)
    }
    for who, pile in piles.items():
        yield f"{who}: {pile} = {points_of(pile, table.sheet)} trick points"
    if piles:
        yield f"The last trick went to {last_trick_taker(deal.tricks, table) or 'another side'}."


def _settled(row: Row, table: Table) -> Iterator[str]:
    deal = row.deal
    if deal is None or row.result is Result.RULING:
        scores = ", ".join(
            f"{side.name} {score.points:+}" for side, score in zip(table.sides, row.scores, strict=True)
        )
        yield (
            f"The table's ruling on deal {row.number}: {scores}."
            if deal
            else f"Row {row.number}, an adjustment: {scores}."
        )
    elif deal.bidder is None:
        yield f"Deal {row.number} is passed out: nobody scores."
    else:
        sides = [table.side_number[side.name] for side in table.sides_from(deal.bidder)]
        yield _bidders(row, deal, sides[0], table)
        yield from (_defenders(row, side, table) for side in sides[1:])
        yield from (line for side in sides if (line := _meld_lost(row, side, table)))


def _bidders(row: Row, deal: Deal, side: int, table: Table) -> str:
    who, points, sheet = table.sides[side], row.scores[side].points, table.sheet
    if row.result is Result.MADE:
        only = f", scoring the bid, {points}" if sheet.made_scores == "bid" else ""
        return f"{green(does(who, table, 'make') + f' {deal.bid}')}: {_sum(row, side)}{only}."
    if row.result is Result.MOON_MADE:
        return f"{green(does(who, table, 'shoot') + ' the moon')}: {points:+}."
    if row.result is Result.MOON_FAILED:
        return f"{red(does(who, table, 'miss/misses') + ' the moon')}: {points}."
    return f"{red(does(who, table, 'are/is') + ' set')}, {points}: {_why_set(row, deal, side, table)}."


def _why_set(row: Row, deal: Deal, side: int, table: Table) -> str:
    sheet = table.sheet
    match row.result:
        case Result.THROWN_IN:
            return f"the bid of {deal.bid} is thrown in"
        case Result.NO_MARRIAGE:
            return "no marriage in trump"
        case Result.SHORT_MELD:
            return f"{row.tally.meld[side]} meld is short of the {sheet.min_meld} needed to play"
    short = (deal.bid or 0) - (row.scores[side].meld_counted or 0) - (row.tally.tricks[side] or 0)
    if short > 0:
        return f"{_sum(row, side)}, {short} short of {deal.bid}"
    return f"{_sum(row, side)}, but it takes {sheet.min_tricks} in tricks to score"


def _defenders(row: Row, side: int, table: Table) -> str:
    name, tricks = table.sides[side].name, row.tally.tricks[side]
    points, counted, _ = row.scores[side]
    if tricks is not None and tricks < table.sheet.min_tricks:
        return f"{name}: 0, as {tricks} in tricks is short of the {table.sheet.min_tricks} needed to score."
    if tricks is not None:
        return f"{name}: {_sum(row, side)}."
    if points != (counted or 0):
        return f"{name}: {counted or 0} meld + {table.sheet.throw_in_bonus} bonus = {points}."
    return f"{name}: {points} meld." if points else f"{name}: 0."


def _sum(row: Row, side: int) -> str:
    meld, tricks = row.scores[side].meld_counted or 0, row.tally.tricks[side] or 0
    return f"{meld} meld + {tricks} tricks = {meld + tricks}"


def _meld_lost(row: Row, side: int, table: Table) -> str:
    _, counted, loss = row.scores[side]
    if loss is None or (loss is Loss.NOT_PAID and side == row.tally.bidders):
        return ""
    why = {
        Loss.BELOW_MINIMUM: f"it is below the minimum of {table.sheet.min_meld}",
        Loss.NO_TRICK: "no trick taken",
        Loss.NO_POINTS: "no trick points taken",
        Loss.NOT_PAID: "it is not paid on such a deal",
    }[loss]
    dix = f"; the dix saves itself ({counted})" if counted else ""
    return f"{does(table.sides[side], table, 'lose')} {row.tally.meld[side]} meld: {why}{dix}."
