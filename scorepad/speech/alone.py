"""Hearing one hand or one pile by itself, away from any question."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

from scorepad.doubts import Graded
from scorepad.messages import NoGuess, ScorepadError
from scorepad.rules.cards import Suit
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import points_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.tricks import Taken
from scorepad.speech.clauses import Gathered, gather
from scorepad.speech.contracts import suit_of_a_run
from scorepad.speech.lexicon import is_a_filler, words_of
from scorepad.speech.melds import as_meld
from scorepad.speech.people import MELD, TRICKS
from scorepad.speech.reasons import MOST_GUESSES, Option, Reason, doubts_in, grade, rank
from scorepad.speech.tricks import as_tricks, counts_tricks
from scorepad.speech.words import ways_to_take

T = TypeVar("T")
_HARMLESS = {"ask", "subject", "trump", "total", "second thought", "trick count"}


class Hand(NamedTuple):
    meld: Declared
    trump: Suit | None


def hear_a_hand(
    text: str, trump: Suit | None, sheet: Sheet, players: Sequence[str], is_a_players: bool
) -> Graded[Hand]:
    """A player's meld may be a bare figure. The calculator's may not, but its cards need not meld."""
    found: dict[object, Option[Hand]] = {}
    refusal = None
    for said in _ways(text, MELD, sheet, players):
        try:
            for more, hand in _hands(said, trump, sheet, is_a_players):
                outcome = hand.trump, points_in(itemise(hand.meld, hand.trump, sheet))
                _keep(found, outcome, (said.reasons + more, hand))
        except ScorepadError as error:
            if not (doubts_in(said.reasons) or said.words_of_kind("cards")):
                refusal = refusal or error
    if isinstance(refusal, NoGuess) and not found:
        raise refusal
    return _graded(list(found.values()))


def _hands(said: Gathered, trump: Suit | None, sheet: Sheet, is_a_players: bool) -> Iterator[Option[Hand]]:
    named = said.trumps or set(filter(None, [suit_of_a_run(said)]))
    if len(named) > 1 or (trump and named - {trump}):
        return
    if is_a_players and said.people:
        return
    if not (is_a_players or any(clause.names_meld for clause in said.clauses)):
        return
    trump = next(iter(named), trump)
    for reasons, meld in as_meld(said.parts, trump, sheet):
        check_declared(Declared(terms=meld.terms), sheet)
        if is_a_players and len(said.clauses) > 1:
            reasons += (Reason.MAY_BE_NO_SUM,)
        if not is_a_players:
            reasons = tuple(reason for reason in reasons if reason is not Reason.IDLE_CARDS)
        yield reasons, Hand(meld, trump)


def hear_a_pile(text: str, sheet: Sheet, players: Sequence[str]) -> Graded[Taken | Literal["all"]]:
    found: dict[object, Option[Taken | Literal["all"]]] = {}
    for said in _ways(text, TRICKS, sheet, players):
        reasons = said.reasons
        if counts_tricks(said, said.clauses[0], sheet) and sheet.card_points[0] > 1:
            return Graded([])
        if len(said.clauses) > 1 or said.names or said.trumps or said.people:
            continue
        if said.marks:
            reasons += (Reason.HEDGE,)
        for more, taken in as_tricks(said.parts, lambda _: True, sheet):
            _keep(found, taken, (reasons + more, taken))
    return _graded(list(found.values()))


def _ways(text: str, topic: str, sheet: Sheet, players: Sequence[str]) -> Iterator[Gathered]:
    """Each way of taking the text as one amount, with no word passed over."""
    if _would_drop_a_name(text, players):
        return
    for way in ways_to_take(text, (), sheet):
        said = gather(way)
        is_one_amount = said.amounts and said.amounts == said.clauses and said.all_topics <= {topic}
        has_unused_words = said.passes_over_a_word or said.marks.keys() - _HARMLESS
        if is_one_amount and not (has_unused_words or said.is_senseless):
            yield said


def _would_drop_a_name(text: str, players: Sequence[str]) -> bool:
    """With a player called Mark, "mark 60" is his amount, and not an order to write it down."""
    first_names = {name for player in players for name in words_of(player)[:1]} - {"the", "a"}
    words = {word.removesuffix("'s") for word in words_of(text)}
    return any(map(is_a_filler, words & first_names))


def _keep(found: dict[object, Option[T]], outcome: object, option: Option[T]) -> None:
    if outcome not in found or rank(option[0]) < rank(found[outcome][0]):
        found[outcome] = option


def _graded(options: Sequence[Option[T]]) -> Graded[T]:
    ranked = sorted(options, key=lambda option: rank(option[0]))
    if not ranked:
        return Graded([])
    fewest = doubts_in(ranked[0][0])
    readings = [reading for reasons, reading in ranked if doubts_in(reasons) == fewest]
    return Graded(readings[:MOST_GUESSES], grade([reasons for reasons, _ in ranked]))
