"""Fitting to the deal what a line says of the contract, of who dealt, and of how the deal ended."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from scorepad.entry.doubts import highest_likely_bid
from scorepad.entry.questions import Question
from scorepad.notation.statement import Statement
from scorepad.rules.auction import is_legal, stuck_bid
from scorepad.rules.cards import Suit
from scorepad.rules.deal import Result
from scorepad.rules.endings import ENDINGS
from scorepad.rules.missing import Fact
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Who
from scorepad.speech.clauses import Clause, Gathered, Whom
from scorepad.speech.figures import figures_meant
from scorepad.speech.people import seats_in
from scorepad.speech.reasons import Option, Reason, Reasons

_NOBODY_IN_PARTICULAR = (("someone",), ("you",), ("partner",))


class Opening(NamedTuple):
    """One way to take a line's contract and events, with the clauses left over for meld and tricks."""

    reasons: Reasons
    statement: Statement
    clauses: list[Clause]


class _Split(NamedTuple):
    """The clause that is the bid, if one is, and the amounts that are not."""

    bid: Clause | None
    others: list[Clause]


def openings(said: Gathered, question: Question) -> Iterator[Opening]:
    if len(said.trumps) > 1:
        return
    for reasons, (bid, others) in _splits(said, question):
        trump = next(iter(said.trumps), None)
        if bid and not trump:
            trump = suit_of_a_run(said)
        for about_the_figure, figure in _figures(bid, said, question):
            try:
                statement = _with_people(Statement(bid=figure, trump=trump), bid, said, question)
                about_events, statement = with_events(statement, said, question)
            except Misfit:
                continue
            yield Opening(reasons + about_the_figure + about_events, statement, others)


def suit_of_a_run(said: Gathered) -> Suit | None:
    runs = [part.value for part in said.parts if part.kind == "meld" and part.value.name == "run"]
    return next((suit for run in runs for suit in run.suits), None)


def _splits(said: Gathered, question: Question) -> Iterator[Option[_Split]]:
    amounts = said.amounts
    leading = list(takewhile(_could_be_a_bid, amounts))
    called_bids = [clause for clause in amounts if clause.topic == "bid"]
    is_asked = question.missing.fact is Fact.BID
    is_an_auction = len(called_bids) > 1 or (is_asked and all(clause.who for clause in leading))
    if len(leading) > 1 and is_an_auction:
        highest = max(leading, key=lambda clause: clause.figure or 0)
        yield (Reason.AUCTION,), _Split(highest, amounts[len(leading) :])
    if len(called_bids) == 1 and _could_be_a_bid(called_bids[0]):
        yield (), _split_at(called_bids[0], amounts)
    elif not called_bids and leading:
        yield from _with_or_without_a_bid(said, question)
    elif not called_bids:
        yield (), _Split(None, amounts)


def _could_be_a_bid(clause: Clause) -> bool:
    return clause.figure is not None and clause.topic in ("", "bid")


def _with_or_without_a_bid(said: Gathered, question: Question) -> Iterator[Option[_Split]]:
    """The line starts with a figure, and does not say whether that is the bid."""
    first = said.amounts[0]
    is_asked = question.missing.fact is Fact.BID
    if is_asked or said.trumps or (said.corrects and not question.deal.meld):
        yield (), _split_at(first, said.amounts)
    elif said.corrects:
        yield (Reason.EARLIER_FACT,), _split_at(first, said.amounts)
    if is_asked and not question.present:
        return
    if first.who and said.trumps:
        yield (Reason.NOT_THE_BID,), _Split(None, said.amounts)
    else:
        yield (), _Split(None, said.amounts)


def _split_at(bid: Clause, amounts: list[Clause]) -> _Split:
    others = [clause for clause in amounts if clause is not bid]
    if bid.parts[1:]:  # "300, a run and aces"
        others.insert(0, Clause(bid.parts[1:]))
    return _Split(bid, others)


def _figures(bid: Clause | None, said: Gathered, question: Question) -> Iterable[Option[int | None]]:
    sheet = question.table.sheet
    if bid is None or bid.figure is None:
        return [((), sheet.min_bid if said.events("minimum") else None)]
    if question.missing.fact is not Fact.BID and not said.corrects:
        return [((), bid.figure)]
    return figures_meant(bid.figure, lambda figure: _is_a_likely_bid(figure, sheet))


def _is_a_likely_bid(figure: int, sheet: Sheet) -> bool:
    return figure == stuck_bid(sheet) or (is_legal(figure, sheet) and figure <= highest_likely_bid(sheet))


def _with_people(statement: Statement, bid: Clause | None, said: Gathered, question: Question) -> Statement:
    """The bidder, and then a called partner. Nobody else may be named with nothing said of them."""
    table = question.table
    whoms = _spoken_of_with_the_bid(bid, said)
    named = [seats for whom in whoms if (seats := seats_in(whom, question))]
    is_about_the_bid = bid is not None or _speaks_of_the_bid(said, question)
    corrects_a_name = said.corrects and not said.clauses and not table.sheet.called_partner
    if whoms and (is_about_the_bid or corrects_a_name):
        statement = statement._replace(bidder=_bidder_among(named, question))
    bidder = statement.bidder or question.deal.bidder
    others = [seats for seats in named if bidder and bidder[0] not in seats]
    if table.sheet.called_partner and len(others) == 1 and others[0] in table.seats:
        return statement._replace(partner=others[0])
    has_a_spare_name = any(whom not in _NOBODY_IN_PARTICULAR for whom in said.names)
    is_spoken_for = is_about_the_bid or "outcome" in said.marks  # "so we made it"
    if others or (has_a_spare_name and said.clauses and not is_spoken_for):
        raise Misfit
    return statement


def _spoken_of_with_the_bid(bid: Clause | None, said: Gathered) -> list[Whom]:
    clauses = [bid, *said.events("stuck", "minimum", "alone")]
    return [clause.who for clause in clauses if clause and clause.who] + said.names


def _speaks_of_the_bid(said: Gathered, question: Question) -> bool:
    return question.missing.fact is Fact.BID or "bid" in said.topics or bool(said.events("stuck"))


def _bidder_among(named: list[Who], question: Question) -> Who | None:
    """The first player named. A side or a pronoun names no bidder, but must agree with any that is known."""
    for seats in named:
        if len(seats) == 1:
            return seats
    known = question.deal.bidder
    if known and not any(known[0] in seats for seats in named):
        raise Misfit
    if any(seats not in question.table.sides for seats in named):  # "Pat will" is not Pat and Will
        raise Misfit
    return None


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
