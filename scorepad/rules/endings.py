"""The ways that a deal can end other than by its tricks. Each is declared here, and nowhere else."""

from collections.abc import Callable
from typing import NamedTuple

from scorepad.messages import ScorepadError, listed
from scorepad.rules.deal import Deal, Result
from scorepad.rules.score import Part, Score
from scorepad.rules.sheet import Sheet
from scorepad.rules.sums import Sums
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, is_out_of_reach


class Ending(NamedTuple):
    """One way for a deal to end. No field has a default, so that none can be forgotten."""

    name: str  # as files and JSON hold it
    option: str  # its option on the `hand` and `edit` commands
    help: str  # that option's line in --help
    words: tuple[str, ...]  # what to type for it at a prompt; here and in `option`, WHO is a player's name
    needs_bidding: bool  # it cannot happen on a sheet where nobody bids
    needs_a_bid: bool  # where there is bidding, somebody must have bid
    keeps_tricks: Callable[[Sheet], bool]
    check: Callable[[Deal, Tally, Table], None]  # raises where the ending is not legal
    meld_matters: Callable[[Sums, Who], bool]  # whether a side's meld must be entered
    score: Callable[[Sums, Who], Score]
    made: Callable[[Deal, Tally], bool | None]  # None where the bid is neither made nor set
    why_set: str  # the reason printed where it sets the bidders

    @property
    def names_a_player(self) -> bool:
        return self.option.endswith(" WHO")


def never(*_: object) -> bool:
    return False


def always(*_: object) -> bool:
    return True


def _not_played(deal: Deal, sheet: Sheet, reason: str, house_rule: str) -> ScorepadError:
    return ScorepadError(
        f"the ending {deal.ending} is not allowed {sheet.under(house_rule.partition('=')[0])}: {reason}.\n"
        "Enter the deal as it was played (`undo` takes back an ending), or change the rule:\n"
        f"  scorepad edit --rule {house_rule}"
    )


def _check_throw_in(deal: Deal, tally: Tally, table: Table) -> None:
    sheet, meld = table.sheet, tally.bidders_meld
    if sheet.throw_in == "never":
        raise _not_played(deal, sheet, "every deal is played out", "throw_in=anytime")
    if sheet.throw_in == "out-of-reach" and meld is not None and not is_out_of_reach(deal, tally, sheet):
        reach = f"{deal.bid} is in reach of {meld} meld + {sheet.trick_total} tricks"
        raise _not_played(deal, sheet, reach, "throw_in=anytime")


def _meld_matters_when_thrown_in(sums: Sums, side: Who) -> bool:
    if side in sums.tally.bidding:
        return sums.sheet.throw_in == "out-of-reach" or sums.sheet.set_scores == "minus-bid-and-meld"
    return sums.is_paid_meld_when_given_up(side)


def thrown_in(sums: Sums, side: Who) -> Score:
    return sums.given_up(side, pays_defenders=True, loses_meld=True)


def _check_no_marriage(deal: Deal, _tally: Tally, table: Table) -> None:
    if not table.sheet.trump_needs_marriage:
        raise _not_played(deal, table.sheet, "trump needs no marriage", "trump_needs_marriage=true")


def _check_moon(deal: Deal, tally: Tally, table: Table) -> None:
    if not table.sheet.moon:
        raise _not_played(deal, table.sheet, "the moon is not played", "moon=POINTS")
    defenders = [team for side, team in tally.teams.items() if side not in tally.bidding]
    if deal.ending == Result.MOON_FAILED and all(deal.tricks.get(team) == "none" for team in defenders):
        raise ScorepadError("the moon failed, so the defenders took a trick. Give their points, or `empty`.")


def _meld_matters_in_a_moon(sums: Sums, side: Who) -> bool:
    if side in sums.tally.bidding:
        return sums.deal.ending == Result.MOON_MADE and sums.sheet.moon_adds
    return sums.sheet.moon_defenders != "nothing"


def _moon(sums: Sums, side: Who) -> Score:
    sheet = sums.sheet
    if side not in sums.tally.bidding:
        if sheet.moon_defenders == "earned":
            return sums.earned(side).plus("sweep", sums.sweep(side))
        return sums.paid_meld(side) if sheet.moon_defenders == "meld" else sums.unpaid(side)
    if sums.deal.ending == Result.MOON_FAILED:
        return sums.unpaid(side).plus("moon", -(sheet.moon_loss or sheet.moon))
    if sheet.moon_adds:
        return sums.paid_meld(side).plus("tricks", sheet.rounded(sheet.trick_total)).plus("moon", sheet.moon)
    return sums.unpaid(side).plus("moon", sheet.moon)


def _reneged(side: Who, deal: Deal, tally: Tally) -> bool:
    """Whether this side pays for the renege. A bidder and a called partner pay for each other's."""
    answerable = tally.teams[side] if side in tally.bidding else side
    return not set(answerable).isdisjoint(deal.by or ())


def _meld_matters_after_a_renege(sums: Sums, side: Who) -> bool:
    scores_only_the_bid = side in sums.tally.bidding and sums.sheet.made_scores == "bid"
    return not (scores_only_the_bid or _reneged(side, sums.deal, sums.tally))


def _renege(sums: Sums, side: Who) -> Score:
    if _reneged(side, sums.deal, sums.tally):
        return sums.unpaid(side).plus("bid", -sums.bid)
    if side in sums.tally.bidding and sums.sheet.made_scores == "bid":
        return sums.unpaid(side).plus("bid", sums.bid)
    score = sums.paid_meld(side).plus("bonus", sums.sheet.renege_bonus)
    if side in sums.tally.bidding and score.points < sums.bid:
        return score.instead(Part("bid", sums.bid))
    return score


def _check_claim(deal: Deal, _tally: Tally, table: Table) -> None:
    if not table.sheet.declare_out:
        raise _not_played(deal, table.sheet, "nobody may declare out", "declare_out=true")
    if not table.sheet.target:
        raise _not_played(deal, table.sheet, "there is no target to claim", "target=POINTS")
    if set(deal.tricks) - {deal.by}:
        raise ScorepadError("after a claim only the claimant's tricks count. Give just those, so far.")


def _check_passed_out(deal: Deal, _tally: Tally, table: Table) -> None:
    if table.sheet.dealer_stuck:
        reason = f"{table.names[deal.dealer]} deals and is stuck"
        raise _not_played(deal, table.sheet, reason, "dealer_stuck=false")
    if deal.bidder or deal.bid or deal.trump or deal.meld:
        raise ScorepadError("a passed-out deal has no bidder, bid, trump or meld. Leave them out.")


def _check_ruling(deal: Deal, _tally: Tally, table: Table) -> None:
    if unscored := [table.names[side] for side in table.sides if side not in deal.scores]:
        raise ScorepadError(
            f"a ruling scores every side, and there is none for {listed(unscored, 'and')}.\n"
            "Add --score WHO=N, even for 0."
        )


# fmt: off
ENDINGS = {ending.name: ending for ending in (
    Ending(Result.THROWN_IN, option="--throw-in", help="The bidders gave up without playing.",
        words=("throw", "throw in", "throw it in", "thrown in"),
        needs_bidding=True, needs_a_bid=True, keeps_tricks=never, check=_check_throw_in,
        meld_matters=_meld_matters_when_thrown_in, score=thrown_in,
        made=never, why_set="the bid of {bid} is thrown in"),
    Ending(Result.NO_MARRIAGE, option="--no-marriage",
        help="The bidder had no marriage to name trump with.", words=("no marriage",),
        needs_bidding=True, needs_a_bid=True, keeps_tricks=never, check=_check_no_marriage,
        meld_matters=lambda sums, side: sums.sheet.no_marriage_meld and sums.is_paid_meld_when_given_up(side),
        score=lambda sums, side: sums.given_up(side, sums.sheet.no_marriage_meld, loses_meld=False),
        made=never, why_set="no marriage in trump"),
    Ending(Result.MOON_MADE, option="--moon made", help="The bidders shot the moon.",
        words=("moon made", "made the moon"),
        needs_bidding=True, needs_a_bid=True, keeps_tricks=never, check=_check_moon,
        meld_matters=_meld_matters_in_a_moon, score=_moon, made=always, why_set=""),
    Ending(Result.MOON_FAILED, option="--moon failed", help="The bidders shot the moon.",
        words=("moon failed", "moon missed", "missed the moon"),
        needs_bidding=True, needs_a_bid=True, keeps_tricks=lambda sheet: sheet.moon_defenders == "earned",
        check=_check_moon, meld_matters=_meld_matters_in_a_moon, score=_moon, made=never, why_set=""),
    Ending(Result.RENEGE, option="--renege WHO", help="This player reneged.",
        words=("renege WHO", "WHO reneged", "WHO reneges"),
        needs_bidding=True, needs_a_bid=True, keeps_tricks=never, check=lambda *_: None,
        meld_matters=_meld_matters_after_a_renege, score=_renege,
        made=lambda deal, tally: not _reneged(tally.bidders or (), deal, tally),
        why_set="a renege loses the bid"),
    Ending(Result.CLAIM, option="--claim WHO", help="This player declared out.",
        words=("claim WHO", "WHO claims", "WHO declares out"),
        needs_bidding=False, needs_a_bid=True, keeps_tricks=always, check=_check_claim, meld_matters=always,
        score=lambda sums, side: sums.counted_meld(side, None).plus("tricks", sums.tally.tricks[side] or 0),
        made=lambda *_: None, why_set=""),
    Ending(Result.PASSED_OUT, option="--passed-out", help="Nobody bid.", words=(),
        needs_bidding=True, needs_a_bid=False, keeps_tricks=never, check=_check_passed_out,
        meld_matters=never, score=Sums.unpaid, made=lambda *_: None, why_set=""),
    Ending(Result.RULING, option="--score WHO=N",
        help="The table's own ruling; give one for every side.", words=(),
        needs_bidding=False, needs_a_bid=False, keeps_tricks=never, check=_check_ruling, meld_matters=never,
        score=lambda sums, side: sums.unpaid(side).plus("ruling", sums.deal.scores[side]),
        made=lambda *_: None, why_set=""),
)}
# fmt: on


def keeps_its_tricks(ending: str | None, sheet: Sheet) -> bool:
    """Whether a deal with this ending, or with none, has tricks that score."""
    return ending is None or ENDINGS[ending].keeps_tricks(sheet)
