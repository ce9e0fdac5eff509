"""Speech that stands alone: a hand for the calculator, and the values in a command's arguments."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from scorepad.entry.deals import Draft
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.arguments import Typed
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld
from scorepad.notation.names import whole_name
from scorepad.notation.statement import Statement
from scorepad.notation.tricks import is_tricks
from scorepad.rules.cards import Suit
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import points_in
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.speech.amounts import as_meld, as_tricks
from scorepad.speech.clauses import Gathered, Part, gather
from scorepad.speech.contracts import suit_of_a_run
from scorepad.speech.fitting import MELD, TRICKS, counts_tricks
from scorepad.speech.readings import hear, is_sure
from scorepad.speech.words import DOUBT, ways_to_take
from scorepad.wording import unsure


class HeardHand(NamedTuple):
    hand: Declared
    trump: Suit | None
    is_sure: bool

    def __str__(self) -> str:
        return f"{self.hand}, with {self.trump} trump" if self.trump else str(self.hand)


def hear_a_hand(text: str, trump: Suit | None, sheet: Sheet, figures: bool = False) -> HeardHand | None:
    """The likeliest reading of one hand. It must name cards or meld, unless bare `figures` will do."""
    found: dict[object, tuple[int, Declared, Suit | None]] = {}
    for cost, said, parts in _alone(text, MELD, sheet):
        named = said.trumps or set(filter(None, [suit_of_a_run(said)]))
        suit = next(iter(named), trump)
        if len(named) > 1 or not (figures or any(clause.names_meld for clause in said.clauses)):
            continue
        is_odd = (trump and suit != trump) or (figures and (said.names or any(c.who for c in said.clauses)))
        cost += DOUBT if is_odd or (figures and len(said.clauses) > 1) else 0
        with suppress(ScorepadError):
            for more, hand in as_meld(parts, suit, sheet):
                if not figures and all(part.kind == "cards" for part in parts):
                    more = min(more, 2)  # the calculator is often given cards that meld nothing
                check_declared(Declared(terms=hand.terms), sheet)
                outcome = suit, points_in(itemise(hand, suit, sheet))
                if outcome not in found or cost + more < found[outcome][0]:
                    found[outcome] = cost + more, hand, suit
    ranked = sorted(found.values(), key=lambda reading: reading[0])
    return HeardHand(*ranked[0][1:], is_sure([cost for cost, _, _ in ranked])) if ranked else None


def _alone(text: str, topic: str, sheet: Sheet) -> Iterator[tuple[int, Gathered, list[Part]]]:
    """Each way of taking the text as one amount."""
    for way in ways_to_take(text, (), sheet):
        said = gather(way)
        topics = said.topics | {clause.topic for clause in said.clauses}
        is_odd = said.marks.keys() - {"ask", "subject", "trump", "total"} or topics - {"", topic}
        if said.clauses and not said.is_senseless:
            yield said.cost + (DOUBT if is_odd else 0), said, [part for c in said.clauses for part in c.parts]


def in_notation(
    typed: Typed, words: Sequence[str], draft: Draft, about: Fact | None, refusal: ScorepadError
) -> tuple[Typed, list[str]]:
    """A command's values, with any speech among them put into notation. Nothing that is in doubt is taken."""
    table = draft.table
    suits = [suit_named(word) for word in (typed.trump or "", *words[2:3])]
    trump = next(filter(None, suits), draft.deal.trump)
    heard = typed._replace(
        meld=tuple(_value(text, MELD, trump, table, refusal) for text in typed.meld),
        tricks=tuple(_value(text, TRICKS, trump, table, refusal) for text in typed.tricks),
    )
    if heard != typed or not words:
        return heard, list(words)
    if len(words) > 1 and any(" " in word and not whole_name(word, draft.table) for word in words):
        topics = [MELD] * (len(words) - 1) + [MELD if len(words) in (2, 5) else TRICKS]
        values = zip(words, topics, strict=True)
        return typed, [
            _value(word, topic, trump, table, refusal) if " " in word else word for word, topic in values
        ]
    line = " ".join(["bid", *words] if about is Fact.BID and draft.deal.bid else words)
    heard = _with_the_line(typed, line, draft, refusal)
    if about is Fact.BID and (heard.meld or heard.tricks or heard.ending):
        raise refusal
    return heard, []


def _value(text: str, topic: str, trump: Suit | None, table: Table, refusal: ScorepadError) -> str:
    (who, equals, value), sheet = text.rpartition("="), table.sheet
    if is_meld(value.removeprefix("+"), sheet) if topic == MELD else is_tricks(value, sheet):
        return text
    if topic == MELD:
        hand = (
            None if "?" in value or value.startswith("+") else hear_a_hand(value, trump, sheet, figures=True)
        )
        readings = [(0 if hand.is_sure else DOUBT, str(hand.hand))] if hand else []
    else:
        readings = _tricks(value, sheet)
    if readings and not is_sure([cost for cost, _ in readings]):
        names_a_player = any(whole_name(word, table) for word in value.split())  # the guess would not say so
        raise refusal if names_a_player else unsure(refusal, readings[0][1])
    return who + equals + readings[0][1] if readings else text


def _tricks(text: str, sheet: Sheet) -> list[tuple[int, str]]:
    costs: dict[str, int] = {}
    for cost, said, parts in _alone(text, TRICKS, sheet):
        if counts_tricks(said, said.clauses[0], sheet) and sheet.card_points[0] > 1:
            return []
        if said.clauses[1:]:  # two piles
            continue
        is_odd = said.names or said.marks or said.trumps or said.clauses[0].who not in ((), ("we",))
        for more, taken in as_tricks(parts, lambda _: True, sheet):
            costs[str(taken)] = min(cost + more + (DOUBT if is_odd else 0), costs.get(str(taken), 9 * DOUBT))
    return sorted((cost, taken) for taken, cost in costs.items())


def _with_the_line(typed: Typed, line: str, draft: Draft, refusal: ScorepadError) -> Typed:
    """The options, with the facts of a spoken line added to them."""
    question, names = draft.next_question() or draft.question(Missing(Fact.NOTHING)), draft.table.names
    try:
        heard = hear(line, question, draft.standings)
    except Remark:
        raise refusal from None
    said = heard.readings[0].meaning if heard.readings else None
    if not isinstance(said, Statement) or said.lacks or said.partner == () or any(m.adds for m in said.meld):
        raise refusal
    if not heard.is_sure:
        raise unsure(refusal, heard.readings[0].words)
    facts: dict[str, Any] = {
        key: names.get(getattr(said, key)) for key in ("dealer", "bidder", "partner", "by")
    }
    facts |= {"bid": said.bid and str(said.bid), "trump": said.trump, "ending": said.ending}
    facts["meld"] = tuple(f"{names[value.who]}={value}" for value in said.meld if value.who)
    facts["tricks"] = tuple(f"{names[value.who[:1]]}={value}" for value in said.tricks if value.who)
    if any(value and getattr(typed, key) for key, value in facts.items()):
        raise refusal
    return typed._replace(**{key: value for key, value in facts.items() if value})
