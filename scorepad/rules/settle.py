"""Scoring a whole deal."""

from enum import Enum, auto
from typing import NamedTuple

from scorepad.rules.deal import Deal, Result
from scorepad.rules.meld import points_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, is_short, side_melds
from scorepad.rules.tricks import took_a_trick


class Loss(Enum):
    """Why a side's meld did not stand."""

    BELOW_MINIMUM = auto()
    NO_TRICK = auto()
    NO_POINTS = auto()
    NOT_PAID = auto()  # the deal was not played


class Part(NamedTuple):
    """One term of a score, printed as it stands: "60 meld"."""

    reason: str
    points: int


class Score(NamedTuple):
    """One side's outcome on one deal. It scores the sum of its parts, and nothing else."""

    parts: tuple[Part, ...] = ()
    meld_counted: int | None = None
    loss: Loss | None = None
    forgone: tuple[Part, ...] = ()  # what it earned, where it scores something else

    @property
    def points(self) -> int:
        return sum([part.points for part in self.parts])

    def plus(self, reason: str, points: int) -> "Score":
        return self._replace(parts=(*self.parts, Part(reason, points))) if points else self

    def instead(self, *parts: Part) -> "Score":
        return self._replace(parts=parts, forgone=self.forgone or self.parts)


def settle(deal: Deal, tally: Tally, table: Table) -> tuple[Result, dict[Who, Score]]:
    """The result of a deal that lacks nothing, and each side's score."""
    sheet = table.sheet
    if result := unplayed_result(deal, tally, sheet):
        return result, {side: _unplayed(side, result, deal, tally, sheet) for side in table.sides}
    earned = {side: _earned(side, deal, tally, sheet) for side in table.sides}
    made = not (tally.bidders and deal.bid) or earned[tally.bidders].points >= deal.bid
    result = Result.MADE if made else Result.SET
    return result, {side: _played(side, score, result, deal, tally, sheet) for side, score in earned.items()}


def unplayed_result(deal: Deal, tally: Tally, sheet: Sheet) -> Result | None:
    return deal.ending or (Result.SHORT_MELD if is_short(tally.bidders_meld, sheet) else None)


def pays_defenders(result: Result, sheet: Sheet) -> bool:
    if result is Result.NO_MARRIAGE:
        return sheet.no_marriage_meld
    return result in (Result.THROWN_IN, Result.SHORT_MELD)


def _earned(side: Who, deal: Deal, tally: Tally, sheet: Sheet) -> Score:
    """Counted meld plus tricks; nothing for a side short of the trick points it needs to score."""
    counted, tricks = tally.meld[side] or 0, tally.tricks[side] or 0
    loss = _loss(side, deal, tally, sheet) if counted else None
    if loss:
        keeps_dix = sheet.dix_saves_itself and loss is not Loss.BELOW_MINIMUM
        counted = points_in(m for m in side_melds(deal, side, sheet) or () if keeps_dix and m.name == "dix")
    score = Score((Part("meld", counted), Part("tricks", tricks)), counted, loss)
    return score if tricks >= sheet.min_tricks else score.instead()


def _loss(side: Who, deal: Deal, tally: Tally, sheet: Sheet) -> Loss | None:
    if is_short(tally.meld[side], sheet):
        return Loss.BELOW_MINIMUM
    if tally.tricks[side]:
        return None
    if sheet.save_meld == "trick" and not took_a_trick(deal.tricks.get(side), 0):
        return Loss.NO_TRICK
    if sheet.save_meld == "points" and side != tally.bidders:
        return Loss.NO_POINTS
    return None


def _played(side: Who, earned: Score, result: Result, deal: Deal, tally: Tally, sheet: Sheet) -> Score:
    """What a side scores, once the bid has been judged on what it earned."""
    if side != tally.bidders:
        return earned
    if result is Result.SET:
        return earned.instead(*_set(deal, sheet))
    return earned.instead(Part("bid", deal.bid or 0)) if sheet.made_scores == "bid" else earned


def _unplayed(side: Who, result: Result, deal: Deal, tally: Tally, sheet: Sheet) -> Score:
    meld = tally.meld[side]
    unpaid = Score((), None if meld is None else 0, Loss.NOT_PAID if meld else None)
    if result is Result.RULING:
        return unpaid.plus("ruling", deal.scores[side])
    if side == tally.bidders:
        moon = {Result.MOON_MADE: sheet.moon, Result.MOON_FAILED: -sheet.moon}.get(result)
        return unpaid.plus("moon", moon) if moon else unpaid.instead(*_set(deal, sheet))
    if not pays_defenders(result, sheet):
        return unpaid
    if not meld or not sheet.throw_in_meld:
        score = unpaid.instead(Part("meld", 0))
    elif is_short(meld, sheet):
        score = Score((Part("meld", 0),), 0, Loss.BELOW_MINIMUM)
    else:
        score = Score((Part("meld", meld),), meld)
    return score.plus("bonus", sheet.throw_in_bonus)


def _set(deal: Deal, sheet: Sheet) -> list[Part]:
    return [Part("bid", -(deal.bid or 0))] if sheet.set_scores == "minus-bid" else []
