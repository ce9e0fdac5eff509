"""Speech that stands alone: a hand for the calculator, and the values in a command's arguments."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from scorepad.entry.deals import Draft
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.arguments import NOTATION, Typed, Values
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld
from scorepad.notation.names import split_who, whole_name
from scorepad.notation.statement import (
    StatedMeld,
    StatedTricks,
    Statement,
    read_stated_meld,
    read_stated_tricks,
)
from scorepad.notation.tricks import is_tricks
from scorepad.rules.cards import Suit
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import points_in
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.rules.tricks import Taken
from scorepad.speech.clauses import Gathered, Phrase, gather
from scorepad.speech.contracts import suit_of_a_run
from scorepad.speech.melds import as_meld
from scorepad.speech.people import MELD, TRICKS
from scorepad.speech.readings import hear
from scorepad.speech.reasons import Grade, Reason, Reasons, grade, rank
from scorepad.speech.tricks import as_tricks, counts_tricks
from scorepad.speech.words import ways_to_take
from scorepad.wording import unsure


class HeardHand(NamedTuple):
    hand: Declared
    trump: Suit | None
    is_sure: bool

    def __str__(self) -> str:
        return f"{self.hand}, with {self.trump} trump" if self.trump else str(self.hand)


def hear_a_hand(text: str, trump: Suit | None, sheet: Sheet, figures: bool = False) -> HeardHand | None:
    """The likeliest reading of one hand. It must name cards or meld, unless bare `figures` will do."""
    found: dict[object, tuple[Reasons, Declared, Suit | None]] = {}
    for cost, said, parts in _alone(text, MELD, sheet):
        named = said.trumps or set(filter(None, [suit_of_a_run(said)]))
        suit = next(iter(named), trump)
        if len(named) > 1 or not (figures or any(clause.names_meld for clause in said.clauses)):
            continue
        is_odd = (trump and suit != trump) or (figures and (said.names or any(c.who for c in said.clauses)))
        cost += (Reason.HEDGE,) if is_odd or (figures and len(said.clauses) > 1) else ()
        with suppress(ScorepadError):
            for more, hand in as_meld(parts, suit, sheet):
                if not figures and all(part.kind == "cards" for part in parts):
                    more = ()  # the calculator is often given cards that meld nothing
                check_declared(Declared(terms=hand.terms), sheet)
                outcome = suit, points_in(itemise(hand, suit, sheet))
                if outcome not in found or rank(cost + more) < rank(found[outcome][0]):
                    found[outcome] = cost + more, hand, suit
    ranked = sorted(found.values(), key=lambda reading: rank(reading[0]))
    return HeardHand(*ranked[0][1:], grade([cost for cost, _, _ in ranked]) is Grade.SURE) if ranked else None


def _alone(text: str, topic: str, sheet: Sheet) -> Iterator[tuple[Reasons, Gathered, list[Phrase]]]:
    """Each way of taking the text as one amount."""
    for way in ways_to_take(text, (), sheet):
        said = gather(way)
        topics = said.topics | {clause.topic for clause in said.clauses}
        is_odd = said.marks.keys() - {"ask", "subject", "trump", "total"} or topics - {"", topic}
        if said.clauses and not said.is_senseless:
            yield (
                said.reasons + ((Reason.HEDGE,) if is_odd else ()),
                said,
                [part for c in said.clauses for part in c.parts],
            )


def hear_arguments(
    read: Callable[[Typed, Sequence[str], Values], Statement],
    typed: Typed,
    words: Sequence[str],
    draft: Draft,
    about: Fact | None,
    refusal: ScorepadError,
) -> Statement:
    """A command's values, where some or all of them are speech. Nothing that is in doubt is taken."""
    table = draft.table
    if not words or _has_spoken_values(typed, words, table):
        suits = [suit_named(word) for word in (typed.trump or "", *words[2:3])]
        trump = next(filter(None, suits), draft.deal.trump)
        return read(typed, words, Values(partial(_meld, trump, refusal), partial(_taken, refusal)))
    line = " ".join(words)
    if about is Fact.BID and draft.deal.bid:
        line = f"bid {line}"
    said = _whole_line(line, draft, refusal)
    if about is Fact.BID and (said.meld or said.tricks or said.ending):
        raise refusal
    options = read(typed, (), NOTATION)
    if said.given.keys() & options.given.keys():
        raise refusal
    return options._replace(**said.given)


def _has_spoken_values(typed: Typed, words: Sequence[str], table: Table) -> bool:
    melds = [text.rpartition("=")[2].removeprefix("+") for text in typed.meld]
    piles = [text.rpartition("=")[2] for text in typed.tricks]
    if not all(is_meld(text, table.sheet) for text in melds):
        return True
    if not all(is_tricks(text, table.sheet) for text in piles):
        return True
    return len(words) > 1 and any(" " in word and not whole_name(word, table) for word in words)


def _meld(trump: Suit | None, refusal: ScorepadError, text: str, table: Table) -> StatedMeld:
    who, value = split_who(text, table)
    is_spoken = not (is_meld(value, table.sheet) or "?" in value or value.startswith("+"))
    heard = hear_a_hand(value, trump, table.sheet, figures=True) if is_spoken else None
    if not heard:
        return read_stated_meld(text, table)
    if not heard.is_sure:
        raise _not_sure(refusal, value, heard.hand, table)
    return StatedMeld(who, (heard.hand,), typed=str(heard.hand))


def _taken(refusal: ScorepadError, text: str, table: Table) -> StatedTricks:
    who, value = split_who(text, table)
    readings = [] if is_tricks(value, table.sheet) else _tricks(value, table.sheet)
    if not readings:
        return read_stated_tricks(text, table)
    if grade([cost for cost, _ in readings]) is not Grade.SURE:
        raise _not_sure(refusal, value, readings[0][1], table)
    return StatedTricks(who, readings[0][1])


def _not_sure(refusal: ScorepadError, value: str, guess: object, table: Table) -> ScorepadError:
    if any(whole_name(word, table) for word in value.split()):  # the guess would not say whose it is
        return refusal
    return unsure(refusal, str(guess))


def _tricks(text: str, sheet: Sheet) -> list[tuple[Reasons, Taken | Literal["all"]]]:
    costs: dict[Taken | Literal["all"], Reasons] = {}
    for cost, said, parts in _alone(text, TRICKS, sheet):
        if counts_tricks(said, said.clauses[0], sheet) and sheet.card_points[0] > 1:
            return []
        if said.clauses[1:]:  # two piles
            continue
        is_odd = said.names or said.marks or said.trumps or said.clauses[0].who not in ((), ("we",))
        for more, taken in as_tricks(parts, lambda _: True, sheet):
            reasons = cost + more + ((Reason.HEDGE,) if is_odd else ())
            costs[taken] = min(reasons, costs.get(taken, reasons), key=rank)
    return sorted(
        ((cost, taken) for taken, cost in costs.items()), key=lambda pair: (rank(pair[0]), str(pair[1]))
    )


def _whole_line(line: str, draft: Draft, refusal: ScorepadError) -> Statement:
    question = draft.next_question() or draft.question(Missing(Fact.NOTHING))
    try:
        heard = hear(line, question, draft.standings)
    except Remark:
        raise refusal from None
    said = heard.readings[0].meaning if heard.readings else None
    if not isinstance(said, Statement) or said.lacks or said.partner == () or any(m.adds for m in said.meld):
        raise refusal
    if heard.grade is not Grade.SURE:
        raise unsure(refusal, heard.readings[0].words)
    # In a command, one player's meld stands for the side's unless the partner's is given too.
    return said._replace(meld=tuple(value._replace(own=False) for value in said.meld))
