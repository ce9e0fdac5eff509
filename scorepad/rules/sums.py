"""The arithmetic of a side's score on one deal: played, set or given up."""

from typing import NamedTuple

from scorepad.rules.deal import Deal
from scorepad.rules.meld import points_in
from scorepad.rules.score import Loss, Part, Score
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Who
from scorepad.rules.tally import Tally, has_a_trick, is_short, only_buried, side_melds


class Sums(NamedTuple):
    deal: Deal
    tally: Tally
    sheet: Sheet

    @property
    def bid(self) -> int:
        return self.deal.bid or 0

    def after_play(self, side: Who, earned: Score, is_set: bool) -> Score:
        """The score for a played deal, once the bid has been judged on what was earned."""
        if side not in self.tally.bidding:
            score = earned.plus("sweep", self.sweep(side))
            return self.with_the_lost_bid(score) if is_set else score
        if is_set:
            return self.set(earned, loses_meld=True)
        made = earned.instead(Part("bid", self.bid)) if self.sheet.made_scores == "bid" else earned
        return made.plus("sweep", self.sweep(side))

    def given_up(self, side: Who, pays_defenders: bool, loses_meld: bool) -> Score:
        """The score when the bidders are set without playing."""
        if side in self.tally.bidding:
            return self.set(self.unpaid(side), loses_meld)
        score = self.unpaid(side)
        if pays_defenders:
            score = self.paid_meld(side) if self.sheet.throw_in_meld else score.instead(Part("meld", 0))
            score = score.plus("bonus", self.sheet.throw_in_bonus)
        return self.with_the_lost_bid(score)

    def is_paid_meld_when_given_up(self, side: Who) -> bool:
        return side not in self.tally.bidding and self.sheet.throw_in_meld

    def set(self, earned: Score, loses_meld: bool) -> Score:
        """The bidders' score when they are set. Meld is lost only on a sheet that says so."""
        if self.sheet.set_scores in ("zero", "to-defenders"):
            return earned.instead()
        score = earned.instead(Part("bid", -self.bid))
        if loses_meld and self.sheet.set_scores == "minus-bid-and-meld":
            return score.plus("meld", -(self.tally.bidders_meld or 0))
        return score

    def with_the_lost_bid(self, defenders: Score) -> Score:
        """The defenders' score, plus the bid that they set if the sheet awards it to them."""
        return defenders.plus("bid", self.bid) if self.sheet.set_scores == "to-defenders" else defenders

    def earned(self, side: Who) -> Score:
        """Counted meld plus tricks; nothing for a side short of the trick points it needs to score."""
        taken = self.tally.tricks[side] or 0
        reason = "buried" if only_buried(side, self.deal, self.tally) else "tricks"
        tricks = Part(reason, self.sheet.rounded(taken))
        if tricks.points != taken:
            tricks = tricks._replace(reason=f"{tricks.reason} ({taken} rounded)")
        score = self.counted_meld(side, self.loss(side), tricks)
        return score if tricks.points >= self.sheet.min_tricks else score.instead()

    def paid_meld(self, side: Who) -> Score:
        """The side's meld as a score that needs no trick. It must still reach the sheet's minimum."""
        return self.counted_meld(side, Loss.BELOW_MINIMUM if self.is_short(side) else None)

    def counted_meld(self, side: Who, loss: Loss | None, *more: Part) -> Score:
        """A score of the side's meld and any called partner's, after any loss, followed by `more`."""
        own, partners = self.left(side, loss), []
        if self.sheet.called_partner and side in self.tally.bidding:
            others = [other for other in self.tally.bidding if other != side]
            partners = [Part("partner's meld", self.left(other, loss)) for other in others]
        return Score((Part("meld", own), *partners, *more), own, loss if self.tally.meld[side] else None)

    def left(self, side: Who, loss: Loss | None) -> int:
        if not loss:
            return self.tally.meld[side] or 0
        keeps_dix = self.sheet.dix_saves_itself and loss is not Loss.BELOW_MINIMUM
        melds = side_melds(self.deal, side, self.sheet) or ()
        return points_in(meld for meld in melds if keeps_dix and meld.name == "dix")

    def is_short(self, side: Who) -> bool:
        """Whether the side's meld is below the minimum. A bidder and a called partner pool theirs."""
        if not self.sheet.min_meld:
            return False
        meld = self.tally.bidders_meld if side in self.tally.bidding else self.tally.meld[side]
        return is_short(meld, self.sheet)

    def loss(self, side: Who) -> Loss | None:
        if self.is_short(side):
            return Loss.BELOW_MINIMUM
        if self.sheet.save_meld == "trick" and not has_a_trick(side, self.deal, self.tally):
            return Loss.NO_TRICK
        needs_points = self.sheet.save_meld == "points" and side not in self.tally.bidding
        return Loss.NO_POINTS if needs_points and not self.tally.tricks[side] else None

    def sweep(self, side: Who) -> int:
        if not self.sheet.sweep or self.tally.tricks[side] != self.sheet.trick_total:
            return 0
        others = (other for other in self.tally.tricks if self.tally.teams[other] != self.tally.teams[side])
        return 0 if any(has_a_trick(other, self.deal, self.tally) for other in others) else self.sheet.sweep

    def unpaid(self, side: Who) -> Score:
        meld = self.tally.meld[side]
        return Score((), None if meld is None else 0, Loss.NOT_PAID if meld else None)
