"""Scoring a whole deal."""

from scorepad.rules.deal import Deal, Result
from scorepad.rules.endings import ENDINGS, keeps_its_tricks, thrown_in
from scorepad.rules.score import Score
from scorepad.rules.sheet import Sheet
from scorepad.rules.sums import Sums
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, is_short


def settle(deal: Deal, tally: Tally, table: Table) -> tuple[str, dict[Who, Score]]:
    """The result of a deal that lacks nothing, and each side's score."""
    sums = Sums(deal, tally, table.sheet)
    if deal.ending:
        return deal.ending, {side: ENDINGS[deal.ending].score(sums, side) for side in table.sides}
    if is_short(tally.bidders_meld, table.sheet):
        return Result.SHORT_MELD, {side: thrown_in(sums, side) for side in table.sides}
    earned = {side: sums.earned(side) for side in table.sides}
    result = Result.PLAYED
    if tally.bidders:
        result = Result.MADE if earned[tally.bidders].points >= sums.bid else Result.SET
    is_set = result == Result.SET
    return result, {side: sums.after_play(side, score, is_set) for side, score in earned.items()}


def meld_matters(side: Who, deal: Deal, tally: Tally, sheet: Sheet) -> bool:
    """Whether the deal cannot be scored without this side's meld."""
    sums = Sums(deal, tally, sheet)
    if deal.ending:
        return ENDINGS[deal.ending].meld_matters(sums, side)
    return sums.is_paid_meld_when_given_up(side) if is_short(tally.bidders_meld, sheet) else True


def tricks_matter(deal: Deal, tally: Tally, sheet: Sheet) -> bool:
    """Whether the deal cannot be scored without its tricks."""
    return keeps_its_tricks(deal.ending, sheet) if deal.ending else not is_short(tally.bidders_meld, sheet)
