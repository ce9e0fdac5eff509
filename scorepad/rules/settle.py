"""Scoring a whole deal."""

from typing import NamedTuple

from scorepad.rules.deal import BID_SET, Deal, Result
from scorepad.rules.meld import points_in
from scorepad.rules.score import Loss, Part, Score
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, has_a_trick, is_short, side_melds


def settle(deal: Deal, tally: Tally, table: Table) -> tuple[Result, dict[Who, Score]]:
    """The result of a deal that lacks nothing, and each side's score."""
    sums = _Sums(deal, tally, table.sheet)
    if result := unplayed_result(deal, tally, table.sheet):
        return result, {side: sums.after_an_ending(side, result) for side in table.sides}
    earned = {side: sums.earned(side) for side in table.sides}
    result = Result.PLAYED
    if tally.bidders:
        result = Result.MADE if earned[tally.bidders].points >= sums.bid else Result.SET
    return result, {side: sums.after_play(side, score, result) for side, score in earned.items()}


def unplayed_result(deal: Deal, tally: Tally, sheet: Sheet) -> Result | None:
    return deal.ending or (Result.SHORT_MELD if is_short(tally.bidders_meld, sheet) else None)


def meld_matters(side: Who, deal: Deal, tally: Tally, sheet: Sheet) -> bool:
    """Every side's does in a played deal; otherwise meld that is paid or lost, or makes the ending legal."""
    result, bid = unplayed_result(deal, tally, sheet), side in tally.bidding
    match result:
        case None | Result.CLAIM:
            return True
        case Result.RENEGE:
            return not reneged(side, deal, tally) and not (bid and sheet.made_scores == "bid")
        case Result.MOON_MADE | Result.MOON_FAILED:
            return (
                result is Result.MOON_MADE and sheet.moon_adds if bid else sheet.moon_defenders != "nothing"
            )
        case Result.THROWN_IN if bid:
            return sheet.throw_in == "out-of-reach" or sheet.set_scores == "minus-bid-and-meld"
    return not bid and sheet.throw_in_meld and _pays_defenders(result, sheet)


def reneged(side: Who, deal: Deal, tally: Tally) -> bool:
    """A bidder and a called partner stand or fall together."""
    answerable = tally.teams[side] if side in tally.bidding else side
    return deal.ending is Result.RENEGE and not set(answerable).isdisjoint(deal.by or ())


def _pays_defenders(result: Result, sheet: Sheet) -> bool:
    if result is Result.NO_MARRIAGE:
        return sheet.no_marriage_meld
    return result in (Result.THROWN_IN, Result.SHORT_MELD)


class _Sums(NamedTuple):
    """The ways a side can come by its score on one deal."""

    deal: Deal
    tally: Tally
    sheet: Sheet

    @property
    def bid(self) -> int:
        return self.deal.bid or 0

    def after_play(self, side: Who, earned: Score, result: Result) -> Score:
        """Once the bid has been judged on what was earned."""
        if side not in self.tally.bidding:
            return self.with_any_bid_given(earned.plus("sweep", self.sweep(side)), result)
        if result is Result.SET:
            return self.set(earned, result)
        made = earned.instead(Part("bid", self.bid)) if self.sheet.made_scores == "bid" else earned
        return made.plus("sweep", self.sweep(side))

    def after_an_ending(self, side: Who, result: Result) -> Score:
        match result:
            case Result.RULING:
                return self.unpaid(side).plus("ruling", self.deal.scores[side])
            case Result.RENEGE:
                return self.after_a_renege(side)
            case Result.MOON_MADE | Result.MOON_FAILED:
                return self.after_a_moon(side, result)
            case Result.CLAIM:
                return self.counted_meld(side, None).plus("tricks", self.tally.tricks[side] or 0)
        if side in self.tally.bidding:
            return self.set(self.unpaid(side), result)
        score = self.unpaid(side)
        if _pays_defenders(result, self.sheet):
            score = self.paid_meld(side) if self.sheet.throw_in_meld else score.instead(Part("meld", 0))
            score = score.plus("bonus", self.sheet.throw_in_bonus)
        return self.with_any_bid_given(score, result)

    def set(self, earned: Score, result: Result) -> Score:
        if self.sheet.set_scores in ("zero", "to-defenders"):
            return earned.instead()
        loses_meld = self.sheet.set_scores == "minus-bid-and-meld" and result is not Result.NO_MARRIAGE
        return earned.instead(Part("bid", -self.bid)).plus(
            "meld", -(self.tally.bidders_meld or 0) * loses_meld
        )

    def with_any_bid_given(self, defenders: Score, result: Result) -> Score:
        is_given = self.sheet.set_scores == "to-defenders" and result in BID_SET
        return defenders.plus("bid", self.bid) if is_given else defenders

    def after_a_moon(self, side: Who, result: Result) -> Score:
        sheet = self.sheet
        if side not in self.tally.bidding:
            if sheet.moon_defenders == "earned":
                return self.earned(side).plus("sweep", self.sweep(side))
            return self.paid_meld(side) if sheet.moon_defenders == "meld" else self.unpaid(side)
        if result is Result.MOON_FAILED:
            return self.unpaid(side).plus("moon", -(sheet.moon_loss or sheet.moon))
        if sheet.moon_adds:
            return (
                self.paid_meld(side).plus("tricks", sheet.rounded(sheet.trick_total)).plus("moon", sheet.moon)
            )
        return self.unpaid(side).plus("moon", sheet.moon)

    def after_a_renege(self, side: Who) -> Score:
        if reneged(side, self.deal, self.tally):
            return self.unpaid(side).plus("bid", -self.bid)
        if side in self.tally.bidding and self.sheet.made_scores == "bid":
            return self.unpaid(side).plus("bid", self.bid)
        score = self.paid_meld(side).plus("bonus", self.sheet.renege_bonus)
        return (
            score.instead(Part("bid", self.bid))
            if side in self.tally.bidding and score.points < self.bid
            else score
        )

    def earned(self, side: Who) -> Score:
        """Counted meld plus tricks; nothing for a side short of the trick points it needs to score."""
        taken = self.tally.tricks[side] or 0
        tricks = Part("tricks", self.sheet.rounded(taken))
        if tricks.points != taken:
            tricks = tricks._replace(reason=f"tricks ({taken} rounded)")
        score = self.counted_meld(side, self.loss(side), tricks)
        return score if tricks.points >= self.sheet.min_tricks else score.instead()

    def paid_meld(self, side: Who) -> Score:
        """Meld that needs no trick, only to reach the minimum."""
        return self.counted_meld(side, Loss.BELOW_MINIMUM if self.is_short(side) else None)

    def counted_meld(self, side: Who, loss: Loss | None, *more: Part) -> Score:
        """What is left of the side's meld after any loss, and of a called partner's."""
        own, partners = self.left(side, loss), []
        if self.sheet.called_partner and side in self.tally.bidding:
            partners = [
                Part("partner's meld", self.left(other, loss))
                for other in self.tally.bidding
                if other != side
            ]
        return Score((Part("meld", own), *partners, *more), own, loss if self.tally.meld[side] else None)

    def left(self, side: Who, loss: Loss | None) -> int:
        if not loss:
            return self.tally.meld[side] or 0
        keeps_dix = self.sheet.dix_saves_itself and loss is not Loss.BELOW_MINIMUM
        melds = side_melds(self.deal, side, self.sheet) or ()
        return points_in(meld for meld in melds if keeps_dix and meld.name == "dix")

    def is_short(self, side: Who) -> bool:
        """The bidders' meld is taken together, and a defender's alone."""
        if not self.sheet.min_meld:
            return False
        return is_short(
            self.tally.bidders_meld if side in self.tally.bidding else self.tally.meld[side], self.sheet
        )

    def loss(self, side: Who) -> Loss | None:
        if self.is_short(side):
            return Loss.BELOW_MINIMUM
        if self.sheet.save_meld == "trick" and not has_a_trick(side, self.deal, self.tally):
            return Loss.NO_TRICK
        if (
            self.sheet.save_meld == "points"
            and not self.tally.tricks[side]
            and side not in self.tally.bidding
        ):
            return Loss.NO_POINTS
        return None

    def sweep(self, side: Who) -> int:
        if not self.sheet.sweep or self.tally.tricks[side] != self.sheet.trick_total:
            return 0
        others = (other for other in self.tally.tricks if self.tally.teams[other] != self.tally.teams[side])
        return 0 if any(has_a_trick(other, self.deal, self.tally) for other in others) else self.sheet.sweep

    def unpaid(self, side: Who) -> Score:
        meld = self.tally.meld[side]
        return Score((), None if meld is None else 0, Loss.NOT_PAID if meld else None)
