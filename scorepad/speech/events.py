"""What a line says has happened: who dealt, that everybody passed, or how the deal ended."""

from scorepad.entry.questions import Question
from scorepad.notation.statement import Statement
from scorepad.rules.auction import stuck_bid
from scorepad.rules.deal import Result
from scorepad.rules.endings import ENDINGS
from scorepad.rules.missing import Fact
from scorepad.speech.clauses import Clause, Gathered, Whom
from scorepad.speech.people import seats_in
from scorepad.speech.reasons import Option, Reason, Reasons


class Misfit(Exception):
    """The words cannot be taken this way."""


def with_events(statement: Statement, said: Gathered, question: Question) -> Option[Statement]:
    reasons: Reasons = ()
    for clause in said.clauses:
        more, statement = _with_event(statement, clause, question)
        reasons += more
    outcomes = set(said.marks.get("outcome", ()))
    if Fact.MOON in (question.missing.fact, statement.lacks) and len(outcomes) == 1:
        ending = Result.MOON_MADE if "made" in outcomes else Result.MOON_FAILED
        return reasons, statement._replace(ending=ending, lacks=None)
    if said.events("stuck"):
        more, statement = _with_nobody_bidding(statement, question)
        return reasons + more, statement
    if _all_passed(statement, said, question):
        more, statement = _with_nobody_bidding(statement, question)
        return (*reasons, *more, Reason.STUCK_UNSAID), statement
    return reasons, statement


def _with_event(statement: Statement, clause: Clause, question: Question) -> Option[Statement]:
    kind, event, _ = clause.parts[0]
    seats = seats_in(clause.who, question)
    if kind == "ending":
        return _with_ending(statement, event, clause.who, question)
    if event == "deals" and len(seats) == 1:
        return (), statement._replace(dealer=seats)
    if event == "alone" and question.table.sheet.called_partner:
        return (), statement._replace(partner=())
    if event in ("deals", "alone"):
        raise Misfit
    return (), statement


def _all_passed(statement: Statement, said: Gathered, question: Question) -> bool:
    passes = said.events("pass")
    passers = {seat for clause in passes for seat in seats_in(clause.who, question)}
    are_only_some = 0 < len(passers) < len(question.table.players) - 1
    return bool(passes) and not (statement.bidder or statement.bid or are_only_some)


def _with_nobody_bidding(statement: Statement, question: Question) -> Option[Statement]:
    """The dealer is stuck with the bid or, on a sheet without that rule, the deal is passed out."""
    sheet = question.table.sheet
    if not sheet.dealer_stuck and not (statement.bidder or statement.bid):
        return (), statement._replace(ending=Result.PASSED_OUT)
    dealer = statement.dealer or question.deal.dealer
    stuck = statement._replace(bidder=statement.bidder or dealer, bid=statement.bid or stuck_bid(sheet))
    if (stuck.bidder, stuck.bid) != (dealer, stuck_bid(sheet)):
        return (Reason.STUCK_UNSAID,), stuck
    return (), stuck


def _with_ending(statement: Statement, name: str, whom: Whom, question: Question) -> Option[Statement]:
    table = question.table
    if table.sheet.has_bidding and not (statement.bid or question.deal.bid):
        raise Misfit
    if name in ENDINGS and ENDINGS[name].names_a_player:
        seats = seats_in(whom, question)
        if seats not in table.names:
            raise Misfit
        return (), statement._replace(ending=name, by=seats)
    if name != "moon":
        statement = statement._replace(ending=name)
    elif table.sheet.moon:
        statement = statement._replace(lacks=Fact.MOON)
    else:
        raise Misfit
    if _are_the_bidders(whom, statement, question):
        return (), statement
    return (Reason.NOT_THE_BIDDERS,), statement


def _are_the_bidders(whom: Whom, statement: Statement, question: Question) -> bool:
    seats = seats_in(whom, question)
    bidder = statement.bidder or question.deal.bidder
    if not seats:
        return not {"they", "others", "defenders"} & set(whom)
    return bidder is not None and question.table.side_of(seats) == question.table.side_of(bidder)
