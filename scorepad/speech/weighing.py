"""What counts against a reading once it has been tried in the deal, and what it may change there."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorepad.entry.doubts import doubts_about
from scorepad.entry.merging import apply
from scorepad.entry.misreading import doubts_at
from scorepad.entry.questions import Question
from scorepad.messages import NoGuess, ScorepadError
from scorepad.notation.meld import is_meld
from scorepad.notation.statement import Statement
from scorepad.rules.deal import Deal
from scorepad.rules.missing import Fact, first_missing
from scorepad.rules.table import Table, members
from scorepad.rules.tally import Tally, points_needed, tally_up
from scorepad.speech.clauses import Gathered
from scorepad.speech.fitting import Placing
from scorepad.speech.people import MELD, TOPICS, TRICKS
from scorepad.speech.reasons import Reason

ASKED_FOR = {**TOPICS, Fact.TRUMP: "trump", Fact.PARTNER: "partner"}  # the field of a statement that answers


class Trial(NamedTuple):
    """A reading, and the deal as it would leave it."""

    line: str
    said: Gathered
    question: Question
    placing: Placing
    statement: Statement
    deal: Deal
    tally: Tally

    @property
    def table(self) -> Table:
        return self.question.table


def reasons_against(trial: Trial) -> Iterator[Reason]:
    yield from _unused_words(trial)
    yield from _corrections(trial)
    yield from _whose(trial)
    yield from _as_an_answer(trial)


def check_totals(trial: Trial) -> None:
    for (topic, who), total in trial.placing.totals:
        figures = trial.tally.meld if topic == MELD else trial.tally.tricks
        figure = figures[trial.table.side_of(who)]
        if figure != total:
            raise NoGuess(f"that adds up to {figure or 0}, not {total}.")


def _unused_words(trial: Trial) -> Iterator[Reason]:
    said = trial.said
    if said.marks.keys() & {"hedge", "subject", "onward"}:
        yield Reason.HEDGE
    if "elsewhere" in said.marks and trial.question.missing.fact is not Fact.NOTHING:
        yield Reason.HEDGE
    if "word" in said.marks or ("trump" in said.marks and not said.trumps):
        yield Reason.HEDGE
    if said.topics - _topics_given(said, trial.statement):
        yield Reason.UNUSED_TOPIC
    if "outcome" in said.marks and not trial.deal.ending and set(said.marks["outcome"]) != {_outcome(trial)}:
        yield Reason.WRONG_OUTCOME


def _topics_given(said: Gathered, statement: Statement) -> set[str]:
    given = {clause.topic for clause in said.clauses} | ({MELD, TRICKS} & statement.given.keys())
    if statement.bid or statement.bidder or statement.ending or "outcome" in said.marks:
        given.add("bid")
    return given


def _outcome(trial: Trial) -> str | None:
    needs = points_needed(trial.deal, trial.tally, trial.table.sheet)
    taken = trial.tally.tricks.get(trial.tally.bidders or ())
    if needs is None or taken is None:
        return None
    return "made" if taken >= needs else "set"


def _corrections(trial: Trial) -> Iterator[Reason]:
    said, question = trial.said, trial.question
    if trial.statement.corrects:
        yield Reason.CORRECTION
    elif _is_the_next_deals_bid(trial):
        yield Reason.HEDGE
    elif said.corrects or said.adds:
        yield Reason.UNUSED_CORRECTION
    denied = {figure for figure in said.marks.get("denied", ()) if figure is not None}
    if denied and not denied & (_figures(question.deal, trial.table) - _figures(trial.deal, trial.table)):
        yield Reason.UNUSED_DENIAL


def _is_the_next_deals_bid(trial: Trial) -> bool:
    """After "sorry", another player's bid more likely starts a deal than corrects the last."""
    last, statement = trial.question.last, trial.statement
    is_another_bidder = statement.bidder not in (None, last and last.bidder)
    return trial.said.corrects and bool(statement.bid) and is_another_bidder


def _figures(deal: Deal, table: Table) -> set[int | None]:
    tally = tally_up(deal, table)
    entries = (figure for hand in deal.hands for figure in hand.figures)
    return {deal.bid, *entries, *tally.meld.values(), *tally.tricks.values()}


def _whose(trial: Trial) -> Iterator[Reason]:
    statement, table, asked = trial.statement, trial.table, trial.question.missing.whose
    sides = {table.side_of(value.who) for value in statement.meld if value.who}
    gives_more = len(sides) > 1 or statement.tricks or statement.bid
    for side in sides:
        is_half_given = trial.tally.meld[side] is None and side not in trial.deal.meld
        is_out_of_turn = gives_more or asked[:1] not in members(side)
        if is_half_given and is_out_of_turn and not _is_a_roll_call(trial):
            yield Reason.HALF_A_SIDE
    if _they_were_not_asked(trial):
        yield Reason.THEY


def _is_a_roll_call(trial: Trial) -> bool:
    """In "Ann 200 Bob 60" each figure is plainly that player's own, unless a name, as Dix, is a meld too."""
    statement, table = trial.statement, trial.table
    if (
        len(statement.meld) < 2
        or statement.tricks
        or statement.bid
        or trial.said.words_of_kind("filler", "topic")
    ):
        return False
    return not any(is_meld(table.name(who), table.sheet) for who in statement.named)


def _they_were_not_asked(trial: Trial) -> bool:
    """Even once "we" are known, a "they" by itself may be the side that was asked."""
    we, asked, people = trial.question.we, trial.question.missing.whose, trial.said.people
    if not (we and asked and people & {"they", "you"}) or "we" in people:
        return False
    return trial.table.side_of(asked) == we


def _as_an_answer(trial: Trial) -> Iterator[Reason]:
    statement, question, table = trial.statement, trial.question, trial.table
    misreadings = doubts_at(question.missing, statement, question.deal, table, trial.line)
    if doubts_about(statement, question.deal_to_doubt, table) or any(misreadings):
        yield Reason.UNLIKELY_VALUE
    if statement.lacks is Fact.BID:
        yield Reason.PART_OF_A_BID
    is_a_whole_deal = statement.bid and not first_missing(trial.deal, trial.tally, table)
    has_one_order = len(table.sides) == 2 and len(re.findall("[0-9] ?/ ?[0-9]", trial.line)) != 1
    if trial.placing.by_order and not (is_a_whole_deal and has_one_order):
        yield Reason.BY_ORDER
    asked = ASKED_FOR.get(question.missing.fact)
    is_an_aside = statement.ending or statement.lacks or statement.dealer or statement.corrects
    if asked and asked not in statement.given and not is_an_aside and list(statement.given) != ["trump"]:
        yield Reason.NOT_ASKED


def changed_by(statement: Statement, question: Question) -> set[str]:
    """Which of the bid, trump, partner, meld and tricks it changes, apart from what is asked."""
    deal, fact = question.deal, question.missing.fact
    if fact is Fact.BID:
        return set()
    after = apply(deal, statement, question.table)
    changed = set()
    if _differs(deal.bidder, statement.bidder) or _differs(deal.bid, statement.bid):
        changed.add("bid")
    if _differs(deal.trump, statement.trump) and fact is not Fact.TRUMP:
        changed.add("trump")
    if _differs(deal.partner, after.partner) and fact is not Fact.PARTNER:
        changed.add("partner")
    for who, was in deal.meld.items():
        now = after.meld.get(who, ())
        is_added_to = question.table.sheet.stock and (now[: len(was)] == was or was[0].terms == (0,))
        if now != was and not is_added_to and not _is_asked_again(who, question):
            changed.add(MELD)
    for who, taken in deal.tricks.items():
        if _differs(taken, after.tricks.get(who)) and not _is_asked_again(who, question):
            changed.add(TRICKS)
    return changed


def _differs(old: object, new: object) -> bool:
    return old is not None and new is not None and old != new


def _is_asked_again(who: tuple[int, ...], question: Question) -> bool:
    fact, whose = question.missing
    return bool(set(who) & set(whose)) and (bool(question.present) or fact is Fact.ANY_TRICK)


def check_it_may_change(changed: set[str], said: Gathered) -> None:
    """What is entered changes only if the line names it, or is just a correcting word and one amount."""
    named = said.all_topics
    if "bid" in named or said.words_of_kind("trump"):
        named.add("trump")
    if "bid" in named or "partner" in said.people or said.events("alone"):
        named.add("partner")
    is_just_one = len(said.amounts) <= 1 and not said.people & {"partner", "you"}
    if changed <= named or ((said.corrects or said.adds) and is_just_one):
        return
    raise ScorepadError(
        "that would change what is already entered.\n"
        "To do so, say what was wrong: `the bid was ...`, `spades are trump` or `NAME's meld was ...`."
    )
