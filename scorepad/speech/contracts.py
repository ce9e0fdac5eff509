"""Fitting what a line says about the contract and the ending to the deal as it stands."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from scorepad.entry.doubts import is_a_huge_bid
from scorepad.entry.questions import Question
from scorepad.notation.names import whole_name
from scorepad.notation.statement import Statement
from scorepad.rules.auction import is_legal, stuck_bid
from scorepad.rules.cards import Suit
from scorepad.rules.deal import Deal, Result
from scorepad.rules.endings import ENDINGS
from scorepad.rules.missing import Fact
from scorepad.rules.table import Table, Who
from scorepad.speech.amounts import figures_meant
from scorepad.speech.clauses import Clause, Gathered, Whom
from scorepad.speech.words import DOUBT


class Opening(NamedTuple):
    """One way to take a line's contract and events, with the clauses left over for meld and tricks."""

    cost: int
    statement: Statement
    clauses: list[Clause]


def openings(said: Gathered, question: Question) -> Iterator[Opening]:
    if len(said.trumps) > 1:
        return
    for cost, bid, clauses in _bids(said, question):
        for figure_cost, figure in _figures(bid, said, question):
            statement = Statement(bid=figure, trump=next(iter(said.trumps), None))
            if bid and not statement.trump:
                statement = statement._replace(trump=suit_of_a_run(said))
            try:
                people_cost, statement = _with_people(statement, bid, said, question)
                events_cost, statement = _with_events(statement, said, question)
            except Misfit:
                continue
            yield Opening(cost + figure_cost + people_cost + events_cost, statement, clauses)


class Misfit(Exception):
    """The words cannot be taken this way."""


def suit_of_a_run(said: Gathered) -> Suit | None:
    called = [part.value for clause in said.clauses for part in clause.parts if part.kind == "meld"]
    return next((suit for meld in called if meld.name == "run" for suit in meld.suits), None)


def _bids(said: Gathered, question: Question) -> Iterator[tuple[int, Clause | None, list[Clause]]]:
    """Which clause is the bid, if any is, and the clauses that are left."""
    amounts = [clause for clause in said.clauses if not clause.is_an_event]
    leading = list(
        takewhile(lambda clause: clause.figure is not None and clause.topic in ("", "bid"), amounts)
    )
    called_bids = [clause for clause in amounts if clause.topic == "bid"]
    is_asked = question.missing.fact is Fact.BID
    is_an_auction = len(called_bids) > 1 or (is_asked and all(clause.who for clause in leading))
    if len(leading) > 1 and is_an_auction:
        yield DOUBT, max(leading, key=lambda clause: clause.figure or 0), amounts[len(leading) :]
    if len(called_bids) == 1 and called_bids[0].figure is not None:
        yield 0, called_bids[0], _without_the_bid(amounts, called_bids[0])
    elif not called_bids:
        if leading and (is_asked or said.corrects or said.trumps):
            is_latest = is_asked or said.trumps or not question.deal.meld
            yield (0 if is_latest else 4), leading[0], _without_the_bid(amounts, leading[0])
        if not (leading and is_asked and not question.present):
            yield (DOUBT + 1 if leading and leading[0].who and said.trumps else 0), None, amounts


def _without_the_bid(amounts: list[Clause], bid: Clause) -> list[Clause]:
    rest = [Clause(bid.parts[1:])] if bid.parts[1:] else []  # "300, a run and aces"
    return rest + [clause for clause in amounts if clause is not bid]


def _figures(bid: Clause | None, said: Gathered, question: Question) -> Iterable[tuple[int, int | None]]:
    sheet = question.table.sheet
    if bid is None or bid.figure is None:
        return [(0, sheet.min_bid if _events(said, "minimum") else None)]
    if question.missing.fact is not Fact.BID and not said.corrects:
        return [(0, bid.figure)]
    return figures_meant(
        bid.figure, lambda n: n == stuck_bid(sheet) or (is_legal(n, sheet) and not is_a_huge_bid(n, sheet))
    )


def _events(said: Gathered, *names: str) -> list[Clause]:
    return [clause for clause in said.clauses if clause.is_an_event and clause.parts[0].value in names]


def seats_in(whom: Whom, deal: Deal, table: Table) -> Who:
    """The seats that are named outright. At a table of Us and Them, "we" and "they" are names."""
    seats = {seat for seat in whom if isinstance(seat, int)}
    if "partner of" in whom:
        seats = set(table.side_of(tuple(seats))) - seats or seats
    for word, names in ("we", ("us", "we")), ("they", ("them", "they")):
        seats |= {seat for name in names if word in whom for seat in whole_name(name, table) or ()}
    return tuple(sorted(seats)) or (deal.dealer if "dealer" in whom else ())


def _with_people(
    statement: Statement, bid: Clause | None, said: Gathered, question: Question
) -> tuple[int, Statement]:
    """The bidder, and then a called partner. Any other name that belongs to no clause is a doubt."""
    deal, table, fact = question.deal, question.table, question.missing.fact
    about_the_bid = [*([bid] if bid else []), *_events(said, "stuck", "minimum", "alone")]
    whoms = [clause.who for clause in about_the_bid if clause.who] + said.names
    named = [seats for whom in whoms if (seats := seats_in(whom, deal, table))]
    players = [seats for seats in named if len(seats) == 1]
    is_about_the_bid = bid or fact is Fact.BID or "bid" in said.topics or _events(said, "stuck")
    if is_about_the_bid or (said.corrects and not said.clauses and not table.sheet.called_partner):
        bidder: Who | None = players[0] if players else None
        if whoms and not bidder and deal.bidder and not any(deal.bidder[0] in seats for seats in named):
            raise Misfit
        if not bidder and any(seats not in table.sides for seats in named):  # "Pat will" is not Pat and Will
            raise Misfit
        statement = statement._replace(bidder=bidder)
    bidder = statement.bidder or deal.bidder
    others = [seats for seats in named if bidder and bidder[0] not in seats]
    names_one_other = len(others) == 1 and others[0] in table.seats
    if table.sheet.called_partner and names_one_other:
        return (0 if fact is Fact.PARTNER or bid else DOUBT), statement._replace(partner=others[0])
    is_a_stray = said.clauses and any(whom not in (("someone",), ("partner",)) for whom in said.names)
    return (DOUBT + 4 if others or (is_a_stray and not is_about_the_bid) else 0), statement


def _with_events(statement: Statement, said: Gathered, question: Question) -> tuple[int, Statement]:
    cost, deal, table = 0, question.deal, question.table
    for clause in said.clauses:
        kind, event, _ = clause.parts[0]
        seats = seats_in(clause.who, deal, table)
        if kind == "ending":
            doubt, statement = _with_ending(statement, event, clause.who, said, question)
            cost += doubt
        elif event == "deals" and len(seats) == 1:
            statement = statement._replace(dealer=seats)
        elif event == "alone" and table.sheet.called_partner:
            statement = statement._replace(partner=())
        elif event in ("deals", "alone"):
            cost += DOUBT + 4
    outcomes = set(said.marks.get("outcome", ()))
    if (question.missing.fact is Fact.MOON or statement.lacks is Fact.MOON) and len(outcomes) == 1:
        ending = Result.MOON_MADE if "made" in outcomes else Result.MOON_FAILED
        return cost, statement._replace(ending=ending, lacks=None)
    passers = {seat for clause in _events(said, "pass") for seat in seats_in(clause.who, deal, table)}
    only_some = 0 < len(passers) < len(table.players) - 1
    all_passed = _events(said, "pass") and not (statement.bidder or statement.bid or only_some)
    if _events(said, "stuck") or all_passed:
        doubt, statement = _stuck(statement, deal, table)
        cost += doubt + (0 if _events(said, "stuck") else DOUBT)
    return cost, statement


def _stuck(statement: Statement, deal: Deal, table: Table) -> tuple[int, Statement]:
    dealer = statement.dealer or deal.dealer
    if not table.sheet.dealer_stuck and not (statement.bidder or statement.bid):
        return 0, statement._replace(ending=Result.PASSED_OUT)
    bidder = statement.bidder or dealer
    is_odd = bidder != dealer or statement.bid not in (None, stuck_bid(table.sheet))
    return (DOUBT if is_odd else 0), statement._replace(
        bidder=bidder, bid=statement.bid or stuck_bid(table.sheet)
    )


def _with_ending(
    statement: Statement, name: str, whom: Whom, said: Gathered, question: Question
) -> tuple[int, Statement]:
    deal, table = question.deal, question.table
    seats, bidder = seats_in(whom, deal, table), statement.bidder or deal.bidder
    if table.sheet.has_bidding and not (statement.bid or deal.bid):
        raise Misfit
    if name in ENDINGS and ENDINGS[name].names_a_player:
        if seats not in table.names:
            raise Misfit
        return 0, statement._replace(ending=name, by=seats)
    if seats:
        is_the_bidders = bidder and table.side_of(seats) == table.side_of(bidder)
    else:
        is_the_bidders = not {"they", "others", "defenders"} & set(whom)
    cost = 0 if is_the_bidders else DOUBT
    if name != "moon":
        return cost, statement._replace(ending=name)
    if not table.sheet.moon:
        raise Misfit
    return cost, statement._replace(lacks=Fact.MOON)
