"""One deal in sentences: what was entered, and what is needed."""

from collections.abc import Iterator

from scorepad.report.arithmetic import arithmetic_lines
from scorepad.report.meld import declared_lines, spread_lines
from scorepad.report.words import contract, does, result_name
from scorepad.rules.auction import spoken
from scorepad.rules.deal import Deal, Result, teams
from scorepad.rules.game import OpenDeal, Row, Standings
from scorepad.rules.missing import sides_in_turn
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, is_short, points_needed, still_to_meld
from scorepad.rules.tricks import Pile, can_be_taken, last_trick_taker, points_of
from scorepad.wording import listed


def deal_lines(standings: Standings, number: int, known: Deal | None = None) -> Iterator[str]:
    """Entry `number` explained, leaving out what the table saw when the deal stood as `known`."""
    line = standings.line(number)
    if line.deal:
        yield from _entered(line.deal, known or Deal(line.deal.dealer), f"Deal {number}: ", line.table)
    yield from open_lines(line) if isinstance(line, OpenDeal) else arithmetic_lines(line)
    if note := standings.game.entries[number - 1].note:
        yield f"Note: {note}"


def answered_lines(line: Row | OpenDeal, was: OpenDeal | None, dealer: Who) -> Iterator[str]:
    """For `play`, where all that went before is still on the screen: only what an answer brought."""
    assert line.deal
    yield from _entered(line.deal, was.deal if was else Deal(dealer), "", line.table)
    if isinstance(line, Row):
        yield from arithmetic_lines(line)
        return
    for side, meld in () if line.table.sheet.stock else line.tally.meld.items():
        if (
            meld is not None
            and len(line.deal.meld.get(side, ())) != 1
            and not (was and was.tally.meld[side] == meld)
        ):
            yield f"{line.table.names[side]}: {meld} meld."
    if not line.deal.ending:  # the next question says what an ending waits for
        yield from (words for words in _prospects(line) if not (was and words in _prospects(was)))


def open_lines(open_deal: OpenDeal) -> Iterator[str]:
    """The meld so far, and what the bidders need."""
    _, table, deal, tally, _ = open_deal
    parts, names = [], table.names
    for side in sides_in_turn(deal, table):
        to_come = still_to_meld(deal, side)
        if tally.meld[side] is not None:
            parts.append(f"{names[side]} {tally.meld[side]}")
        elif 0 < len(to_come) < len(side) and side not in deal.meld:
            parts.append(f"{names[side]} still without {names[to_come[0]]}'s")
    if parts:
        yield f"Meld: {', '.join(parts)}."
    yield from _prospects(open_deal)


def _prospects(open_deal: OpenDeal) -> Iterator[str]:
    _, table, deal, tally, missing = open_deal
    if deal.ending:
        yield f"The deal has its ending ({result_name(deal.ending)}), and waits for {missing.words(table)}."
    elif is_short(tally.bidders_meld, table.sheet):
        yield (
            f"{tally.bidders_meld} is short of the {table.sheet.min_meld} needed to play, so the bidders "
            "are set."
        )
    elif not deal.tricks and (needs := points_needed(deal, tally, table.sheet)) is not None:
        yield _needs(needs, tally, table)


def _needs(needs: int, tally: Tally, table: Table) -> str:
    sheet, bidders = table.sheet, tally.teams[tally.bidding[0]]
    need = does(bidders, table, "need")
    if needs > sheet.trick_total:
        return f"{need} {needs} trick points, but a deal has only {sheet.trick_total}."
    if not needs:
        return f"{need} no trick points" + (", but must take a trick." if sheet.save_meld == "trick" else ".")
    falls_short = next(points for points in range(needs - 1, -1, -1) if can_be_taken(points, sheet))
    defenders = [table.names[side] for side in table.sides_from(bidders) if side not in tally.bidding]
    against = listed(defenders, "and") if len(defenders) < 3 else "the others"
    whom = "them" if table.is_several(bidders) else table.names[bidders]
    return (
        f"{need} {needs} of {sheet.trick_total} trick points; {against} can set {whom} with "
        f"{sheet.trick_total - falls_short}."
    )


def _entered(deal: Deal, known: Deal, heading: str, table: Table) -> Iterator[str]:
    if deal.dealer != known.dealer:
        yield f"{does(deal.dealer, table, 'deal')}."
    if deal.auction and deal.auction != known.auction:
        yield f"Auction, from {table.names[table.left_of(deal.dealer)]}: {spoken(deal.auction)}."
    if contract(deal, table) != contract(known, table):
        yield f"{heading}{contract(deal, table)}."
    if deal.bidder and deal.partner and deal.partner != known.partner:
        bidder, partner = table.names[deal.bidder], table.names[deal.partner]
        yield f"{bidder} plays alone." if bidder == partner else f"{bidder}'s partner is {partner}."
    for who, hands in deal.meld.items():
        if table.sheet.stock:
            earlier = known.meld.get(who, ()) if known.trump == deal.trump else ()
            seen = len(earlier) if hands[: len(earlier)] == earlier else 0
            yield from spread_lines(table.names[who], hands, seen, deal, table.sheet)
        elif hands != known.meld.get(who) or (deal.trump, deal.no_trump) != (known.trump, known.no_trump):
            for place, hand in enumerate(hands, 1):
                whose = table.names[who] + (f", hand {place}" if len(hands) > 1 else "")
                yield from declared_lines(whose, hand, deal, table.sheet)
    piles = {
        who: pile
        for who, pile in deal.tricks.items()
        if isinstance(pile, Pile) and pile != known.tricks.get(who)
    }
    for who, pile in piles.items():
        yield f"{table.name(who)}: {pile} = {points_of(pile, table.sheet)} trick points"
    if piles and deal.ending is not Result.CLAIM:
        taker = last_trick_taker(deal.tricks, teams(deal, table).values())
        yield f"The last trick went to {table.name(taker) if taker else 'another side'}."
