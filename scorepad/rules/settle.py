"""Scoring a whole deal."""

from enum import Enum, auto
from typing import NamedTuple

from scorepad.rules.deal import Deal, Result
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.rules.tally import Tally, is_short, side_melds
from scorepad.rules.tricks import took_a_trick


class Loss(Enum):
    """Why a side's meld did not stand."""

    BELOW_MINIMUM = auto()
    NO_TRICK = auto()
    NO_POINTS = auto()
    NOT_PAID = auto()  # the deal was not played


class Score(NamedTuple):
    """One side's outcome on one deal."""

    points: int
    meld_counted: int | None = None
    loss: Loss | None = None


def settle(deal: Deal, tally: Tally, table: Table) -> tuple[Result, tuple[Score, ...]]:
    """The result of a deal that lacks nothing, and each side's score."""
    sides = range(len(table.sides))
    if deal.ending or is_short(tally.bidders_meld, table.sheet):
        result = deal.ending or Result.SHORT_MELD
        return result, tuple([_unplayed(result, deal, tally, side, table) for side in sides])
    return _played(deal, tally, table, [_earned(deal, tally, side, table) for side in sides])


def _played(deal: Deal, tally: Tally, table: Table, scores: list[Score]) -> tuple[Result, tuple[Score, ...]]:
    assert tally.bidders is not None and deal.bid is not None
    sheet = table.sheet
    earned, counted, loss = scores[tally.bidders]
    if earned < deal.bid:
        result, points = Result.SET, _set_score(deal, sheet)
    else:
        result, points = Result.MADE, deal.bid if sheet.made_scores == "bid" else earned
    scores[tally.bidders] = Score(points, counted, loss)
    return result, tuple(scores)


def _earned(deal: Deal, tally: Tally, side: int, table: Table) -> Score:
    """Counted meld plus tricks; nothing for a side short of the trick points it needs to score."""
    sheet = table.sheet
    counted, tricks = tally.meld[side] or 0, tally.tricks[side] or 0
    loss = _loss(deal, tally, side, table) if counted else None
    if loss:
        keeps_dix = sheet.dix_saves_itself and loss is not Loss.BELOW_MINIMUM
        melds = side_melds(deal, table.sides[side], sheet) or []
        counted = sum(meld.points for meld in melds if keeps_dix and meld.name == "dix")
    return Score(counted + tricks if tricks >= sheet.min_tricks else 0, counted, loss)


def _loss(deal: Deal, tally: Tally, side: int, table: Table) -> Loss | None:
    sheet = table.sheet
    if is_short(tally.meld[side], sheet):
        return Loss.BELOW_MINIMUM
    if tally.tricks[side]:
        return None
    if sheet.save_meld == "trick" and not took_a_trick(deal.tricks.get(table.sides[side].name), 0):
        return Loss.NO_TRICK
    if sheet.save_meld == "points" and side != tally.bidders:
        return Loss.NO_POINTS
    return None


def _unplayed(result: Result, deal: Deal, tally: Tally, side: int, table: Table) -> Score:
    sheet, meld = table.sheet, tally.meld[side]

    def without_meld(points: int, loss: Loss = Loss.NOT_PAID) -> Score:
        return Score(points, None if meld is None else 0, loss if meld else None)

    if result is Result.RULING:
        return without_meld(deal.scores[table.sides[side].name])
    if side == tally.bidders:
        moon = {Result.MOON_MADE: sheet.moon, Result.MOON_FAILED: -sheet.moon}
        return without_meld(moon.get(result, _set_score(deal, sheet)))
    if not _pays_defenders(result, sheet):
        return without_meld(0)
    if meld is None or not sheet.throw_in_meld:
        return without_meld(sheet.throw_in_bonus)
    if is_short(meld, sheet):
        return without_meld(sheet.throw_in_bonus, Loss.BELOW_MINIMUM)
    return Score(meld + sheet.throw_in_bonus, meld)


def _pays_defenders(result: Result, sheet: Sheet) -> bool:
    if result is Result.NO_MARRIAGE:
        return sheet.no_marriage_meld
    return result in (Result.THROWN_IN, Result.SHORT_MELD)


def _set_score(deal: Deal, sheet: Sheet) -> int:
    return -(deal.bid or 0) if sheet.set_scores == "minus-bid" else 0
