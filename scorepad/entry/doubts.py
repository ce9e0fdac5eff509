"""The doubts about a game: values that are legal, but probably not meant.

Each is a small function that yields a sentence. Put a new one in either list at the foot of this file, and
every command and prompt will have it.
"""

from collections.abc import Iterator
from itertools import zip_longest

from scorepad.entry.merging import entry_to_add_to, with_contract
from scorepad.entry.misreading import doubts_about_a_hand, idle_cards
from scorepad.messages import quoted
from scorepad.notation.statement import Statement
from scorepad.rules.deal import Adjustment, Deal, Entry, Result
from scorepad.rules.declared import Named, itemise
from scorepad.rules.game import Game
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.rules.tally import side_meld, tally_up
from scorepad.rules.tricks import counts_alike

_OLD_CARD_POINTS = (11, 10, 4, 3, 2)
_COUNTERS_IN_A_DEAL = 25
_WITHOUT_A_MARRIAGE = {"dix", "pinochle", "aces", "kings", "queens", "jacks"}


def highest_likely_bid(sheet: Sheet) -> int:
    return max(4 * sheet.min_bid, sheet.min_bid + sheet.trick_total)


def least_unlikely_meld(sheet: Sheet) -> int:
    if sheet.run[0] >= 100:
        return 1000
    return 50 * sheet.copies


def may_be_counters(points: object, sheet: Sheet) -> bool:
    """Whether these trick points are so few that they may be a count of cards."""
    if sheet.card_points == _OLD_CARD_POINTS:
        return isinstance(points, int) and 0 < points <= _COUNTERS_IN_A_DEAL
    return points in (10, 20) and counts_alike(sheet) and sheet.card_points[0] == 10


def doubts_about(statement: Statement, deal: Deal, table: Table) -> list[str]:
    """The doubts about writing this statement into this deal."""
    found = [doubt for doubts in _ABOUT_A_STATEMENT for doubt in doubts(statement, deal, table)]
    return [*statement.doubts, *found]


def _huge_bid(statement: Statement, _deal: Deal, table: Table) -> Iterator[str]:
    if statement.bid and statement.bid > highest_likely_bid(table.sheet):
        yield f"a bid of {statement.bid} is very high, where the lowest is {table.sheet.min_bid}."


def _huge_meld(statement: Statement, _deal: Deal, table: Table) -> Iterator[str]:
    sheet = table.sheet
    figures = (figure for value in statement.meld for hand in value.hands for figure in hand.figures)
    for figure in figures:
        if figure >= least_unlikely_meld(sheet):
            yield f"a meld of {figure} is very large: {sheet.under('run')} a run is {sheet.run[0]}."


def _very_few_tricks(statement: Statement, deal: Deal, table: Table) -> Iterator[str]:
    """Defenders often take next to nothing, but bidders seldom do."""
    bidder, sheet = statement.bidder or deal.bidder, table.sheet
    if not bidder:
        return
    bidders = {*table.side_of(bidder), *(statement.partner or deal.partner or ())}
    for place, value in enumerate(statement.tricks):
        is_the_bidders = value.who[0] in bidders if value.who else place == 0
        if not is_the_bidders or value.is_counted or not may_be_counters(value.taken, sheet):
            continue
        if counts_alike(sheet):
            yield f"{value} was taken as trick points. For counters, type `{value} counters`."
        else:
            yield (
                f"{value} trick points is very few: this sheet counts 11-10-4-3-2, "
                f"{sheet.trick_total} a deal."
            )


def _misread_meld(statement: Statement, deal: Deal, table: Table) -> Iterator[str]:
    if table.sheet.stock:  # in two-hand, cards that meld nothing are refused outright
        return
    for value in statement.meld:
        yield from idle_cards(value, statement.trump or deal.trump, table.sheet)
        for hand in value.hands:
            yield from doubts_about_a_hand(value.typed, hand, table.sheet)


def _royal_after_a_run(statement: Statement, deal: Deal, table: Table) -> Iterator[str]:
    """In two-hand, a run's own king and queen cannot score again."""
    trump = statement.trump or deal.trump
    for value in statement.meld if table.sheet.stock else ():
        earlier = deal.meld.get(value.who or (), ()) if value.follows or value.adds else ()
        hands = *earlier, *value.hands
        names = [[meld.name for meld in itemise(hand, trump, table.sheet)] for hand in hands]
        for place in range(len(earlier), len(names)):
            if names[place] == ["royal_marriage"] and any("run" in before for before in names[:place]):
                yield "a royal marriage after a run needs the other king and queen of trump."


def _added_twice(statement: Statement, deal: Deal, table: Table) -> Iterator[str]:
    for value in statement.meld:
        if value.adds and deal.meld and not table.sheet.stock:
            last = deal.meld[entry_to_add_to(deal, value, table)][-1]
            was_added_to = last.cards or len(last.terms) > 1
            if was_added_to and last.terms[-1:] == value.hands[0].terms:
                yield f"that meld is {last} already, so {quoted(value.typed)} may be going in twice."


def _partner_replaced(statement: Statement, deal: Deal, table: Table) -> Iterator[str]:
    """Where one name stands for two partners, a second hand given to `meld` may be the partner's."""
    for value in statement.meld:
        side = value.who or ()
        if not value.follows or value.adds or len(value.hands) > 1 or side not in deal.meld:
            continue
        if table.is_several(side) and len(side) == 1 and deal.meld[side] != value.hands:
            was = " / ".join(map(str, deal.meld[side]))
            yield (
                f"that takes the place of {was}, the meld entered for {table.names[side]}. "
                "To add a partner's, put + before its figure, or give both hands with / between them."
            )


def _tricks_as_meld(statement: Statement, deal: Deal, table: Table) -> Iterator[str]:
    """Once all the meld is in, `hand 160 90` is more likely both sides' tricks."""
    unnamed = [value for value in statement.meld if not value.who]
    figures = [figure for value in unnamed for hand in value.hands for figure in hand.figures]
    entered = [side_meld(deal, side, table.sheet) for side in table.sides]
    if len(figures) != 2 or deal.tricks or deal.ending or None in entered or set(figures) == set(entered):
        return
    if sum(figures) == table.sheet.trick_total or not (statement.tricks or statement.ending):
        yield (
            f"{figures[0]} and {figures[1]} would go in place of the meld that is entered. "
            "For the tricks, give just the bidders' points."
        )


def _bid_moves_alone(statement: Statement, deal: Deal, table: Table) -> Iterator[str]:
    if moves_the_bid_alone(statement, deal, table):
        yield "the bid moves to another side, but meld and tricks stay with the sides they were entered for."


def moves_the_bid_alone(statement: Statement, deal: Deal, table: Table) -> bool:
    """With a called partner, the tricks follow the bid of themselves."""
    if not (deal.bidder and (statement.bidder or statement.auction or statement.stuck)):
        return False
    bidder = with_contract(deal, statement, table).bidder
    if not bidder or table.side_of(bidder) == table.side_of(deal.bidder) or table.sheet.called_partner:
        return False
    tricks_stay = deal.tricks and not (statement.tricks or statement.ending)
    figures_stay = tricks_stay or (deal.meld and not statement.meld)
    return bool(figures_stay) and not statement.moves_figures


def new_doubts(before: Game, after: Game) -> list[str]:
    """Those about the entry that has changed, less any that it was already saved with."""
    pairs = enumerate(zip_longest(before.entries, after.entries))
    place = next((place for place, (was, now) in pairs if was != now), None)
    if place is None:
        return []
    known = _about_entry(before, place) if len(before.entries) == len(after.entries) else []
    return [doubt for doubt in _about_entry(after, place) if doubt not in known]


def _about_entry(game: Game, place: int) -> list[str]:
    entry = game.entries[place]
    previous = game.entries[place - 1] if place else None
    table = game.table.with_players(entry.players)
    return [doubt for doubts in _ABOUT_AN_ENTRY for doubt in doubts(entry, table, previous)]


def _repeat(entry: Entry, table: Table, previous: Entry | None) -> Iterator[str]:
    if isinstance(entry, Adjustment) and entry == previous:
        yield "that is the same as the adjustment before, so it may be going in twice."
    if not (isinstance(entry, Deal) and isinstance(previous, Deal)) or entry.ending == Result.PASSED_OUT:
        return
    one, other = (
        (deal.contract, deal.ending, deal.scores, tally_up(deal, table)) for deal in (entry, previous)
    )
    if one == other:
        yield "that is the same as the deal before, so it may be going in twice."


def _huge_scores(entry: Entry, table: Table, _previous: Entry | None) -> Iterator[str]:
    """A ruling stands for one deal. An adjustment may carry most of a game over from paper."""
    sheet = table.sheet
    most = max(least_unlikely_meld(sheet) + 2 * sheet.trick_total, sheet.moon, sheet.moon_loss)
    if isinstance(entry, Adjustment):
        most = max(most, sheet.target)
    for side, points in entry.scores.items():
        if abs(points) > most:
            yield f"{points} for {table.names[side]} is very large {sheet.under('run')}."


def _bid_far_out_of_reach(entry: Entry, table: Table, _previous: Entry | None) -> Iterator[str]:
    if (
        not (isinstance(entry, Deal) and entry.bid)
        or entry.ending
        or entry.bid > highest_likely_bid(table.sheet)
    ):
        return
    meld, tricks = tally_up(entry, table).bidders_meld, table.sheet.trick_total
    if meld is not None and entry.bid > meld + 2 * tricks:
        yield f"a bid of {entry.bid} is far beyond {meld} meld and all {tricks} trick points."


def _short_hand(entry: Entry, table: Table, _previous: Entry | None) -> Iterator[str]:
    """Where whole hands are being typed in, one that is a card or two short has probably lost them."""
    whole = table.sheet.hand_size
    if not isinstance(entry, Deal) or all(len(hand.cards) < whole for hand in entry.hands):
        return
    for who, hands in entry.meld.items():
        for hand in hands:
            if whole - 2 <= len(hand.cards) < whole:
                yield (
                    f"the hand of {table.names[who]} has {len(hand.cards)} cards, "
                    f"where a whole one has {whole}."
                )


def _no_marriage_named(entry: Entry, table: Table, _previous: Entry | None) -> Iterator[str]:
    if not (table.sheet.trump_needs_marriage and isinstance(entry, Deal) and entry.bidder) or entry.ending:
        return
    side = table.side_of(entry.bidder)
    hands = entry.meld.get(entry.bidder) or entry.meld.get(side, ())
    if side_meld(entry, side, table.sheet) is None or any(hand.cards or hand.figures for hand in hands):
        return
    if {term.name for hand in hands for term in hand.terms if isinstance(term, Named)} <= _WITHOUT_A_MARRIAGE:
        yield (
            f"the meld names no marriage in trump for {table.names[entry.bidder]}. "
            "If there is none, end the deal so: `no marriage` in play, or hand --no-marriage."
        )


_ABOUT_A_STATEMENT = (
    _huge_bid,
    _huge_meld,
    _very_few_tricks,
    _misread_meld,
    _royal_after_a_run,
    _added_twice,
    _partner_replaced,
    _tricks_as_meld,
    _bid_moves_alone,
)
_ABOUT_AN_ENTRY = (_repeat, _huge_scores, _bid_far_out_of_reach, _short_hand, _no_marriage_named)
