"""One deal in sentences: what was entered, what is needed, and how each side came by its score."""

from collections.abc import Iterator, Sequence

from scorepad.messages import listed
from scorepad.report.layout import green, red
from scorepad.report.meld import declared_lines, spread_lines
from scorepad.report.words import contract, does, result_name
from scorepad.rules.auction import spoken
from scorepad.rules.deal import Deal, Result, teams
from scorepad.rules.declared import FIGURE
from scorepad.rules.endings import ENDINGS
from scorepad.rules.game import OpenDeal, Row, Standings
from scorepad.rules.missing import Fact, sides_in_turn
from scorepad.rules.score import Loss, Part, Score
from scorepad.rules.settle import meld_matters
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tally import (
    Tally,
    is_short,
    lacks_marriage,
    points_needed,
    side_meld,
    side_melds,
    still_to_meld,
)
from scorepad.rules.tricks import Pile, can_be_taken, last_trick_taker, points_of


def deal_lines(standings: Standings, number: int, known: Deal | None = None) -> Iterator[str]:
    """Explain entry `number`, leaving out what was already shown when the deal stood as `known`."""
    line = standings.line(number)
    if line.deal:
        yield from _entered(line.deal, known or Deal(line.deal.dealer), f"Deal {number}: ", line.table)
    yield from open_lines(line) if isinstance(line, OpenDeal) else arithmetic_lines(line)
    if note := standings.game.entries[number - 1].note:
        yield f"Note: {note}"


def answered_lines(line: Row | OpenDeal, was: OpenDeal | None, dealer: Who) -> Iterator[str]:
    """Only what the latest answer added, since in `play` the earlier lines are still on the screen."""
    assert line.deal
    yield from _entered(line.deal, was.deal if was else Deal(dealer), "", line.table)
    if isinstance(line, Row):
        yield from arithmetic_lines(line)
        return
    for side, meld in line.tally.meld.items():
        is_new = meld is not None and not (was and was.tally.meld[side] == meld)
        if is_new and len(line.deal.meld.get(side, ())) != 1 and not line.table.sheet.stock:
            yield f"{line.table.names[side]}: {meld} meld."
    if not line.deal.ending:  # the next question says what an ending waits for
        yield from (words for words in _prospects(line) if not (was and words in _prospects(was)))


def open_lines(open_deal: OpenDeal) -> Iterator[str]:
    """The meld so far, and what the bidders need."""
    _, table, deal, tally, _ = open_deal
    parts, names = [], table.names
    for side in sides_in_turn(deal, table):
        if tally.meld[side] is not None:
            parts.append(f"{names[side]} {tally.meld[side]}")
            continue
        for player in members(side):
            if (own := side_meld(deal, player, table.sheet)) is not None:
                parts.append(f"{names[player]} {own}")
    if parts:
        yield f"Meld: {', '.join(parts)}."
    yield from _prospects(open_deal)


def what_to_enter_next(open_deal: OpenDeal) -> str:
    """Who is still to meld or, after the last of them, the command that finishes the deal."""
    _, table, deal, tally, missing = open_deal
    if missing.fact is Fact.MELD:
        sides = [side for side in table.sides if tally.meld[side] is None]
        sides = [side for side in sides if meld_matters(side, deal, tally, table.sheet)]
        waiting = sorted(player for side in sides for player in still_to_meld(deal, side))
        return f"Still to meld: {listed((table.names[player] for player in waiting), 'and')}."
    if missing.fact is Fact.TRICKS and len(table.sides) == 2 and not deal.tricks and deal.bidder:
        return f"Next, the trick points of {table.name(missing.whose)}: scorepad hand POINTS"
    return f"Next, `scorepad hand` asks for {missing.words(table)}."


def _prospects(open_deal: OpenDeal) -> Iterator[str]:
    _, table, deal, tally, missing = open_deal
    if deal.ending:
        yield f"The deal has its ending ({result_name(deal.ending)}), and waits for {missing.words(table)}."
    elif deal.bidder and lacks_marriage(deal, tally, table):
        yield (
            f"{table.names[deal.bidder]} shows no marriage in trump. If there is none, end the deal so: "
            "no marriage."
        )
    elif is_short(tally.bidders_meld, table.sheet):
        yield (
            f"{tally.bidders_meld} is short of the {table.sheet.min_meld} needed to play, so the bidders "
            "are set."
        )
    elif not deal.tricks and (needs := points_needed(deal, tally, table.sheet)) is not None:
        yield needs_words(needs, tally, table)


def needs_words(needs: int, tally: Tally, table: Table) -> str:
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
    new = {who: taken for who, taken in deal.tricks.items() if taken != known.tricks.get(who)}
    piles = {who: taken for who, taken in new.items() if isinstance(taken, Pile)}
    for who, pile in piles.items():
        yield f"{table.name(who)}: {pile} = {points_of(pile, table.sheet)} trick points"
    if piles and deal.ending != Result.CLAIM:
        taker = last_trick_taker(deal.tricks, teams(deal, table).values())
        yield f"The last trick went to {table.name(taker) if taker else 'another side'}."


def arithmetic_lines(row: Row) -> Iterator[str]:
    deal, names = row.deal, row.table.names
    if deal is None or row.result == Result.RULING:
        scores = ", ".join(f"{names[side]} {_scored(score, '{:+}')}" for side, score in row.scores.items())
        what = f"The table's ruling on deal {row.number}" if deal else f"Row {row.number}, an adjustment"
        yield f"{what}: {scores}."
    elif row.result == Result.PASSED_OUT:
        yield f"Deal {row.number} is passed out: nobody scores."
    else:
        sides = sides_in_turn(deal, row.table)
        if deal.by and row.result == Result.RENEGE:
            yield f"{names[deal.by]} reneged."
        elif deal.by and deal.ending == Result.CLAIM:
            how = "enough" if row.result == Result.DECLARED_OUT else "short of game"
            yield f"{names[deal.by]} claims the game, and {row.totals[deal.by]} is {how}."
        for side in sides:
            has_the_bid = row.made is not None and side in row.tally.bidding
            yield _bidders(row, deal, side) if has_the_bid else _defenders(row, side)
        yield from (line for side in sides if row.scores[side].loss and (line := meld_lost(row, side)))
        if any(_may_hide_a_dix(row, deal, side) for side in sides):
            yield "A dix saves itself, if it is given by name or as a card: 40+dix."


def _may_hide_a_dix(row: Row, deal: Deal, side: Who) -> bool:
    sheet, score = row.table.sheet, row.scores[side]
    if not (sheet.dix_saves_itself and sheet.dix and score.loss in (Loss.NO_TRICK, Loss.NO_POINTS)):
        return False
    figures = sum(meld.points for meld in side_melds(deal, side, sheet) or () if meld.name == FIGURE)
    return figures >= sheet.dix and not score.meld_counted


def _sum(parts: Sequence[Part]) -> str:
    terms = " + ".join(f"{points} {reason}" for reason, points in parts).replace("+ -", "- ")
    return f"{terms} = {Score(tuple(parts)).points}" if len(parts) > 1 else terms


def _scored(score: Score, lone: str = "{}") -> str:
    """The score as a sum of its parts; with one part, just its points, formatted by `lone`."""
    return _sum(score.parts) if len(score.parts) > 1 else lone.format(score.points)


def _bidders(row: Row, deal: Deal, side: Who) -> str:
    score, table = row.scores[side], row.table
    if row.made and row.result != Result.MOON_MADE:
        instead = f"{_sum(score.forgone)}, scoring " if score.forgone else ""
        scored = _scored(score, "the bid, {}" if score.parts[0].reason == "bid" else "{} meld")
        return f"{green(does(side, table, 'make') + f' {deal.bid}')}: {instead}{scored}."
    if row.result == Result.MOON_MADE:
        return f"{green(does(side, table, 'shoot') + ' the moon')}: {_scored(score, '{:+}')}."
    if row.result == Result.MOON_FAILED:
        return f"{red(does(side, table, 'miss/misses') + ' the moon')}: {_scored(score)}."
    return f"{red(does(side, table, 'are/is') + ' set')}, {_scored(score)}: {_why_set(row, deal, score)}."


def _why_set(row: Row, deal: Deal, score: Score) -> str:
    sheet = row.table.sheet
    if deal.ending:
        return ENDINGS[deal.ending].why_set.format(bid=deal.bid)
    if row.result == Result.SHORT_MELD:
        return f"{row.tally.bidders_meld} meld is short of the {sheet.min_meld} needed to play"
    if (short := (deal.bid or 0) - Score(score.forgone).points) > 0:
        return f"{_sum(score.forgone)}, {short} short of {deal.bid}"
    return f"{_sum(score.forgone)}, but it takes {sheet.min_tricks} in tricks to score"


def _defenders(row: Row, side: Who) -> str:
    name, score, least = row.table.names[side], row.scores[side], row.table.sheet.min_tricks
    scored = _scored(score, f"{{}} {score.parts[0].reason}" if score.points else "{}")
    if score.forgone:
        return (
            f"{name}: {scored}, as {row.tally.tricks[side] or 0} in tricks is short of the {least} needed to "
            "score."
        )
    return f"{name}: {scored}."


def is_short_of_tricks(row: Row, side: Who) -> bool:
    """Whether the side's meld came to nothing for want of the trick points needed to score."""
    taken, sheet = row.tally.tricks[side], row.table.sheet
    return taken is not None and bool(row.scores[side].forgone) and sheet.rounded(taken) < sheet.min_tricks


def meld_lost(row: Row, side: Who) -> str:
    _, counted, loss, _ = row.scores[side]
    if counted and loss is None and is_short_of_tricks(row, side):
        why = f"it takes {row.table.sheet.min_tricks} in tricks to score"
        return f"{does(side, row.table, 'lose')} {counted} meld: {why}."
    if loss is None or (loss is Loss.NOT_PAID and (side in row.tally.bidding or row.result == Result.RENEGE)):
        return ""
    why = {
        Loss.BELOW_MINIMUM: f"it is below the minimum of {row.table.sheet.min_meld}",
        Loss.NO_TRICK: "no trick taken",
        Loss.NO_POINTS: "no trick points taken",
        Loss.NOT_PAID: "it is not paid on such a deal",
    }[loss]
    meld = row.tally.meld[side] or 0
    if counted == meld:
        return f"{does(side, row.table, 'lose')} no meld: {why}, but the dix saves itself."
    lost, dix = (
        (f"{meld - counted} of {meld}", f"; the dix saves itself ({counted})") if counted else (meld, "")
    )
    return f"{does(side, row.table, 'lose')} {lost} meld: {why}{dix}."
