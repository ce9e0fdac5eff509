"""What a reading would change of a deal, and whether the line says enough for that."""

from scorepad.entry.merging import apply
from scorepad.entry.questions import Question
from scorepad.errors import ScorepadError
from scorepad.notation.statement import Statement
from scorepad.rules.missing import Fact
from scorepad.speech.clauses import Gathered
from scorepad.speech.people import MELD, TRICKS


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
