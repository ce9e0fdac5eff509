"""When there is no guess. "I did not follow that" is a better answer than a wrong offer."""

from scorepad.entry.merging import apply
from scorepad.entry.questions import Question
from scorepad.errors import ScorepadError
from scorepad.notation.statement import Statement
from scorepad.rules.missing import Fact
from scorepad.speech.clauses import Gathered
from scorepad.speech.people import MELD, TRICKS
from scorepad.speech.weighing import ASKED_FOR, Trial

MOST_GUESSES = 2
_UNHEEDED = ("hedge", "subject", "onward", "word")  # an answer makes no use of these kinds of word
_CONTRACT = {"bidder", "bid", "trump", "lacks"}
_NOT_A_VALUE = ("counters", "last", "included")  # these only say what a figure counts


def passed_over(trial: Trial) -> list[str]:
    """The words that a reading makes no use of."""
    said, was = trial.said, trial.question.deal
    kinds = ["unknown", *said.misfits, *(kind for kind in _UNHEEDED if kind in said.marks)]
    corrects = trial.statement.corrects or any(map(_differs, was.contract, trial.deal.contract))
    if "correction" in said.marks and "denied" not in said.marks and not corrects:
        kinds.append("correction")
    if "elsewhere" in said.marks and not corrects:
        kinds.append("elsewhere")
    return list(dict.fromkeys(said.words_of_kind(*kinds)))


def is_worth_a_guess(trial: Trial) -> bool:
    """A word that is passed over may hide a "not", an "almost" or a "less"."""
    if not passed_over(trial):
        return True
    return holds_one_value(trial.said) and _answers_the_question(trial)


def holds_one_value(said: Gathered) -> bool:
    """A value is one figure, meld name or card. Among chatter, a word such as "all" is not to be trusted."""
    if said.misfits or said.marks.keys() & {"needed", "denied"}:
        return False
    values = [part for clause in said.amounts for part in clause.parts if part.value not in _NOT_A_VALUE]
    match values:
        case [("cards", _, _)]:
            return False
        case [("tally", word, _)]:
            return bool(word == "nothing")
        case []:
            return not said.amounts
    return len(values) == 1


def _answers_the_question(trial: Trial) -> bool:
    statement, question = trial.statement, trial.question
    fact, whose = question.missing
    if fact is Fact.BID:
        return statement.given.keys() <= _CONTRACT and bool(trial.deal.bid)
    if list(statement.given) != [ASKED_FOR.get(fact)]:
        return False
    owners = [value.who for value in statement.meld] + [value.who for value in statement.tricks]
    return not whose or all(set(who or ()) & set(whose) for who in owners)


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
