"""`edit N` without options: asking the deal's questions again, with its present values as defaults."""

from scorepad.entry.deals import TEAMS, Draft
from scorepad.entry.questions import Answers
from scorepad.messages import ScorepadError
from scorepad.notation.statement import Statement
from scorepad.rules.checks import check_deal
from scorepad.rules.deal import Deal, Result, declaration, teams, without_its_ending
from scorepad.rules.game import Game, Standings
from scorepad.rules.missing import Fact, Missing, sides_in_turn
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tally import still_to_meld


def go_through(standings: Standings, number: int, answers: Answers) -> Game:
    deal = standings.line(number).deal
    if deal is None:
        raise ScorepadError(f"row {number} is an adjustment. Use --score WHO=N, --note or --delete.")
    draft = Draft(standings, number - 1, deal, table := standings.line(number).table)
    if table.sheet.has_bidding:
        draft = _again(draft, Missing(Fact.BID), _contract(deal, table), answers)
    elif deal.trump:
        draft = _again(draft, Missing(Fact.TRUMP), deal.trump, answers)
    if draft.deal.partner and draft.deal.bidder:
        partner = "none" if draft.deal.partner == draft.deal.bidder else table.names[draft.deal.partner]
        draft = _again(draft, Missing(Fact.PARTNER, draft.deal.bidder), partner, answers)
    elif deal.partner:  # the partner has just become the bidder, so ask for another
        draft = draft.answered(answers, TEAMS)
    for side in sides_in_turn(draft.deal, draft.table):
        draft = _meld_again(draft, side, answers)
    if draft.deal.ending == deal.ending != Result.PASSED_OUT:  # unless an answer has just changed it
        draft = _outcome_again(draft, answers)
    return draft.answered(answers, draft.required).with_the_widow_settled(deal, Statement(), answers).game


def _again(draft: Draft, missing: Missing, present: str, answers: Answers) -> Draft:
    draft = draft.told(answers.to(draft.question(missing, present)))
    # How it ended is checked last, since a later answer may yet make that right.
    check_deal(without_its_ending(draft.deal), draft.table)
    return draft


def _contract(deal: Deal, table: Table) -> str:
    facts = table.names.get(deal.bidder or ()), deal.bid, deal.trump
    return " ".join(str(fact) for fact in facts if fact) or "nobody"


def _meld_again(draft: Draft, side: Who, answers: Answers) -> Draft:
    was = draft.deal.meld
    if draft.table.sheet.stock and not set(was) & {side, *members(side)}:
        return _again(draft, Missing(Fact.MELD, side), "0", answers)
    for who in dict.fromkeys((side, *draft.table.partners_from(draft.deal.bidder or side, side))):
        if who in was and draft.deal.meld.get(who) == was[who]:
            draft = _again(draft, Missing(Fact.MELD, who), declaration(was[who]), answers)
    while side in was and side not in draft.deal.meld and (to_come := still_to_meld(draft.deal, side)):
        draft = _again(draft, Missing(Fact.MELD, to_come[0]), "", answers)
    return draft


def _outcome_again(draft: Draft, answers: Answers) -> Draft:
    deal, team = draft.deal, teams(draft.deal, draft.table)
    sides = list(dict.fromkeys(team[side] for side in sides_in_turn(deal, draft.table)))
    if deal.ending and not deal.tricks:
        return _again(draft, Missing(Fact.TRICKS, sides[0]), deal.ending.replace("-", " "), answers)
    for side in [side for side in sides if side in deal.tricks][: len(sides) - 1]:
        if side in draft.deal.tricks:
            draft = _again(draft, Missing(Fact.TRICKS, side), str(draft.deal.tricks[side]), answers)
    return draft
