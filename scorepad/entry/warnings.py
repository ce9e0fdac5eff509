"""Warnings about deals that are legal but often mistaken. Such a deal is still saved."""

import re
from collections.abc import Iterator
from itertools import groupby

from scorepad.notation.cards import parse_cards
from scorepad.notation.names import as_typed
from scorepad.notation.text import reads
from scorepad.rules.cards import Card, Suit
from scorepad.rules.deal import Deal, Result
from scorepad.rules.declared import FIGURE, Declared, Named
from scorepad.rules.game import Row, Standings
from scorepad.rules.meld import count_meld, melds_in, points_in
from scorepad.rules.score import Loss
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tally import Tally, is_out_of_reach, lacks_marriage, side_melds
from scorepad.wording import quoted

_OLD_CARD_POINTS = (11, 10, 4, 3, 2)
_COUNTERS_IN_A_DEAL = 25
_RANKS = "(?:10|[9atkqj]){1,12}"
_RANKS_THEN_CARDS = rf"(?i)(?<![^ ,])({_RANKS})[ ,]+({_RANKS}[shdc♠♥♦♣])(?!\w)"
_WITHOUT_A_MARRIAGE = {"dix", "pinochle", "aces", "kings", "queens", "jacks"}


def new_warnings(before: Standings, after: Standings, number: int) -> list[str]:
    """Only the warnings that this change raised about entry `number`, so that none is repeated."""
    edited = len(before.game.entries) == len(after.game.entries)
    known = set(_warnings(before, number)) if edited else set()
    moved = _bid_moved(before, after, number) if edited else ()
    return [*moved, *(warning for warning in _warnings(after, number) if warning not in known)]


def _warnings(standings: Standings, number: int) -> Iterator[str]:
    line = standings.line(number)
    table, deal = line.table, line.deal
    if deal is None:
        return
    yield from _contract_warnings(deal, line.tally, table)
    yield from _scale_warnings(deal, table)
    yield from _short_hands(deal, table)
    for hand in deal.hands:
        if hand.cards and deal.trump and not table.sheet.stock:
            yield from repeated_cards(hand.cards, deal.trump, table.sheet)
    if isinstance(line, Row):
        yield from _lost_dix(line, deal, table)
        if number > 1 and _is_a_repeat(line, standings.rows[number - 2]):
            yield f"deal {number} is identical to the one before. If it went in twice: scorepad undo"


def _contract_warnings(deal: Deal, tally: Tally, table: Table) -> Iterator[str]:
    if deal.ending:
        return
    sheet = table.sheet
    if is_out_of_reach(deal, tally, sheet):
        yield (
            f"the bid of {deal.bid} is out of reach: {tally.bidders_meld} meld and all "
            f"{sheet.rounded(sheet.trick_total)} "
            "trick points fall short. Check the bid and the meld."
        )
    if deal.bidder and (lacks_marriage(deal, tally, table) or _names_no_marriage(deal, deal.bidder, table)):
        yield (
            f"the meld shows no marriage in trump for {table.names[deal.bidder]}. If there is none, end "
            "the deal so: `no marriage` in play, or hand --no-marriage"
        )


def _names_no_marriage(deal: Deal, bidder: Who, table: Table) -> bool:
    """Whether trump needs a marriage, and the bidder's meld is all names with no marriage among them."""
    hands = deal.meld.get(bidder) or deal.meld.get(table.side_of(bidder))
    if not (table.sheet.trump_needs_marriage and hands) or any(hand.cards or hand.figures for hand in hands):
        return False
    names = {term.name for hand in hands for term in hand.terms if isinstance(term, Named)}
    return names <= _WITHOUT_A_MARRIAGE


def _short_hands(deal: Deal, table: Table) -> Iterator[str]:
    """Where whole hands are being typed in, one that is a card or two short has probably lost them."""
    whole = table.sheet.hand_size
    if table.sheet.stock or not any(len(hand.cards) >= whole for hand in deal.hands):
        return
    for who, hands in deal.meld.items():
        for hand in hands:
            if whole - 2 <= len(hand.cards) < whole:
                name = table.names[who]
                yield f"the hand of {name} has {len(hand.cards)} cards, where a whole one has {whole}."


def two_hands_in_one(text: str, trump: Suit | None, sheet: Sheet) -> Iterator[str]:
    """The calculator counts one hand, but elsewhere a slash parts two partners' hands."""
    halves = text.split(" / ")
    if len(halves) != 2 or text.count("/") > 1 or not all(reads(parse_cards, half) for half in halves):
        return
    one, other = map(parse_cards, halves)
    together = points_in(melds_in(one + other, trump, sheet))
    apart = points_in(melds_in(one, trump, sheet)) + points_in(melds_in(other, trump, sheet))
    if apart < together:
        yield f"that was counted as one hand. As two partners' hands, which never combine, it melds {apart}."


def _scale_warnings(deal: Deal, table: Table) -> Iterator[str]:
    sheet = table.sheet
    unlikely = 2 * sheet.run[1] + 1 if sheet.copies >= 4 else 10 * sheet.run[0]
    for figure in (figure for hand in deal.hands for figure in hand.figures):
        if figure >= unlikely > 1 and not is_a_huge_meld(figure, sheet):  # a huge one is a doubt instead
            yield large_meld(figure, sheet)
    if sheet.card_points != _OLD_CARD_POINTS or deal.ending == Result.CLAIM:
        return
    for side, taken in deal.tricks.items():
        if isinstance(taken, int) and 0 < taken <= _COUNTERS_IN_A_DEAL:
            yield (
                f"{taken} trick points for {table.name(side)} is very few: this sheet counts 11-10-4-3-2, "
                f"{sheet.trick_total} a deal. If you count 25 a deal, use the simplified sheet."
            )


def _lost_dix(row: Row, deal: Deal, table: Table) -> Iterator[str]:
    sheet = table.sheet
    for side, score in row.scores.items():
        if not (sheet.dix_saves_itself and sheet.dix and score.loss in (Loss.NO_TRICK, Loss.NO_POINTS)):
            continue
        figures = sum(meld.points for meld in side_melds(deal, side, sheet) or () if meld.name == FIGURE)
        if figures >= sheet.dix and not score.meld_counted:
            rest = f"{figures - sheet.dix}+" if figures > sheet.dix else ""
            yield (
                f"the meld of {table.names[side]} is lost, but a dix would save itself. If the {figures} "
                "held one, "
                f"name it as {rest}dix: scorepad edit {row.number} -m {as_typed(table.names[side])}={rest}dix"
            )


def _is_a_repeat(row: Row, earlier: Row) -> bool:
    if not (row.deal and earlier.deal) or row.deal.contract != earlier.deal.contract:
        return False
    if not row.deal.bidder and row.result != Result.PLAYED:
        return False
    return (row.result, row.tally, row.scores) == (earlier.result, earlier.tally, earlier.scores)


def _bid_moved(before: Standings, after: Standings, number: int) -> Iterator[str]:
    old, new = before.game.entries[number - 1], after.game.entries[number - 1]
    if not (isinstance(old, Deal) and isinstance(new, Deal) and old.bidder and new.bidder):
        return
    table = after.line(number).table
    side = table.side_of(new.bidder)
    figures_stayed = (old.meld and old.meld.items() & new.meld.items()) or (
        old.tricks and old.tricks == new.tricks
    )
    if old.bidder not in members(side) and figures_stayed and table.sheet.called_partner:
        yield "the bid moved, and the bidders' tricks with it; meld stays with each player. Check them."
    elif old.bidder not in members(side) and figures_stayed:
        yield (
            f"the bid moved to the other side, {table.names[side]}, but meld and tricks stay with the sides "
            "they were entered for. Check them."
        )


def repeated_cards(cards: tuple[Card, ...], trump: Suit, sheet: Sheet) -> Iterator[str]:
    """Warn if a card typed again later raised the meld: people list a card once for each meld it is in."""
    if len(cards) >= sheet.hand_size:
        return
    runs = [(card, len(list(run))) for card, run in groupby(cards)]
    first_runs = dict(reversed(runs))
    once = [card for card, count in first_runs.items() for _ in range(count)]
    total, without = count_meld(cards, trump, sheet).total, count_meld(once, trump, sheet).total
    if total > without:
        twice = " ".join(str(card) for card in dict.fromkeys(cards) if cards.count(card) > first_runs[card])
        yield (
            f"{twice} typed twice, apart, raised the meld from {without} to {total}. "
            "Type a card twice only if you hold two."
        )


def large_meld(figure: int, sheet: Sheet) -> str:
    scale = f"{sheet.under('run')} a run is {sheet.run[0]}"
    return f"a meld of {figure} is very large: {scale}. Is it on the wrong scale?"


def doubts_about_a_hand(typed: str, hand: Declared, sheet: Sheet) -> Iterator[str]:
    """Cards and meld names that were read as they were typed, and may well mean something else."""
    has_suits_last = hand.cards and re.match(rf"(?i)\W*{_RANKS}", typed)
    if has_suits_last and (bare := re.search(_RANKS_THEN_CARDS, typed)):
        yield f"{quoted(bare[1])} has no suit of its own, so it was given that of {quoted(bare[2])}."
    names = {term.name: term.times for term in hand.terms if isinstance(term, Named)}
    if names.keys() >= {"kings", "queens"} and not names.keys() & {"marriage", "royal_marriage"}:
        yield "kings and queens in one hand also make four marriages. For that, type `roundhouse`."
    if sheet.copies > 2 and names.get("kings") == 1 and re.search(r"(?i)\b(8|eight) kings", typed):
        yield "eight kings was taken as the nickname for four. For all eight, type `double kings`."


def is_a_huge_meld(figure: int, sheet: Sheet) -> bool:
    return figure >= (1000 if sheet.run[0] >= 100 else 200)
