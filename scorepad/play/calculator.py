"""The one hand that `meld` is given: reading it, telling whose it is, and counting it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scorepad.doubts import Grade, Graded, Reading, Readings
from scorepad.entry.misreading import doubts_about_counting
from scorepad.messages import Misuse, ScorepadError, Unreadable, closest, for_a_shell, quoted
from scorepad.notation.cards import RANK_WORDS, read_trump, suit_named
from scorepad.notation.meld import is_meld, read_hand_to_count
from scorepad.notation.names import AND, players_starting, whole_name
from scorepad.notation.statement import StatedMeld, Statement, stated_meld, with_trump
from scorepad.notation.text import check_length
from scorepad.notation.writing import as_amount
from scorepad.play.choosing import InUse, advising_a_sheet
from scorepad.play.reading import tried
from scorepad.report import documents
from scorepad.report.layout import dim
from scorepad.report.meld import calculator_lines, named_lines
from scorepad.report.words import sheet_name
from scorepad.rules.cards import SUITS
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import check_deck, check_hand_size, count_every_trump, count_meld, points_in
from scorepad.rules.table import Who, folded
from scorepad.sitting import Sitting


class GivenHand(NamedTuple):
    text: str
    trump: str | None
    options: Sequence[str] = ()  # the others, as they would be typed
    unknown_option: Misuse | None = None


def with_its_cards(sitting: Sitting, given: GivenHand) -> GivenHand:
    """With no words, the cards are on standard input. The text stays empty only if a person can be asked."""
    if not (given.text or sitting.is_a_prompt):  # inside `play`, the rest of the input is its answers
        given = given._replace(text=sitting.asker.keyboard.all_that_is_piped().strip())
    if not given.text:
        refusal = ScorepadError("no cards were given. Type them as in `scorepad meld ATKQJh KQs`.")
        sitting.asker.insist(refusal)
    return given


class HandReader(NamedTuple):
    """Speech is loaded only where notation refuses."""

    in_use: InUse
    player: Who | None  # whose meld it is. The calculator has nobody, and takes no bare figure.
    doubts: Callable[[Statement], Sequence[str]]  # it tries a reading, and may refuse it

    def read(self, given: GivenHand) -> Readings[Statement]:
        fault: ScorepadError | None = given.unknown_option
        if fault is None:
            try:
                statement = self._notation(given.text, given.trump)
            except ScorepadError as refusal:
                fault = refusal
            else:
                return tried(Graded([statement], Grade.SURE), ScorepadError(), self._tried)
        try:
            heard = self._as_speech(given)
        except ScorepadError as refusal:
            return Readings(given.unknown_option or refusal)
        if given.unknown_option:
            heard = Graded(heard.meanings)
        return tried(heard, fault, lambda statement: self._shown(self._tried(statement), given.options))

    def _notation(self, text: str, trump: str | None) -> Statement:
        sheet = self.in_use.sheet
        if self.player:
            return with_trump(Statement(meld=(stated_meld(self.player, text, sheet),)), trump)
        meld = StatedMeld(None, (read_hand_to_count(text, sheet),), typed=text)
        return Statement(meld=(meld,), trump=None if trump is None else read_trump(trump))

    def _as_speech(self, given: GivenHand) -> Graded[Statement]:
        from scorepad.speech.alone import hear_a_hand
        from scorepad.speech.reasons import least_sure
        from scorepad.speech.words import written_out

        text, typed_trump, grade = written_out(given.text), given.trump, Grade.SURE
        if typed_trump and not suit_named(typed_trump):
            typed_trump = closest(typed_trump, SUITS, cutoff=0.75) or typed_trump
            grade = Grade.CLOSE
        named = None if typed_trump is None else read_trump(typed_trump)
        try:
            return Graded([self._notation(text, typed_trump)], grade)
        except ScorepadError:
            sheet, trump, players = self.in_use.sheet, named or self.in_use.trump, self.in_use.players
            heard = hear_a_hand(text, trump, sheet, players, is_a_players=bool(self.player))
            if not heard.meanings or text.startswith("+"):
                raise
        statements = [
            Statement(
                meld=(StatedMeld(self.player, (hand.meld,), typed=str(hand.meld)),),
                trump=named if hand.trump == trump else hand.trump,
            )
            for hand in heard.meanings
        ]
        return Graded(statements, least_sure(grade, heard.grade))

    def _tried(self, statement: Statement) -> Reading[Statement]:
        return Reading(statement, tuple(self.doubts(statement)))

    def _shown(self, reading: Reading[Statement], options: Sequence[str]) -> Reading[Statement]:
        statement = reading.meaning
        trump = [f"--trump {statement.trump}"] if statement.trump else []
        words = map(for_a_shell, as_amount(statement.meld[0]).split())
        return reading._replace(command=" ".join(["scorepad meld", *options, *trump, *words]))


def count(sitting: Sitting, given: GivenHand, in_use: InUse) -> None:
    given = with_its_cards(sitting, given)
    if given.text:
        _count(sitting, given, in_use)
        return
    sitting.asker.ask_until_right("Cards", lambda text: _count(sitting, given._replace(text=text), in_use))


def whose_hand(
    sitting: Sitting, given: GivenHand, in_use: InUse, may_start_a_game: bool
) -> tuple[str | None, GivenHand]:
    """The name before the cards, if there is one, and the rest of the line."""
    name, rest = _first_name(given.text, in_use)
    if not name:
        return None, given
    named = given._replace(text=rest.lstrip(":=, "))
    if in_use.game is None:
        is_a_name = may_start_a_game and _is_a_newcomer(sitting, name, given, named, in_use)
    elif rest.startswith(":") and not suit_named(name):
        is_a_name = True
    else:
        is_a_name = not _is_one_of_the_cards(name, given, named, in_use)
    return (name, named) if is_a_name else (None, given)


def _is_one_of_the_cards(name: str, given: GivenHand, named: GivenHand, in_use: InUse) -> bool:
    """Whether the line reads as cards, as does "Jack of diamonds". A whole name must make a difference."""
    with_it = _readings(given, in_use).as_typed
    if not isinstance(with_it, Reading):
        is_a_card_word = folded(name) in RANK_WORDS or is_meld(name, in_use.sheet)
        return is_a_card_word and not (isinstance(with_it, Unreadable) or named.text.isdecimal())
    if folded(name) not in map(folded, in_use.players):
        return True
    without_it = _readings(named, in_use).as_typed
    if not isinstance(without_it, Reading):
        return True
    return bool(with_it.meaning.meld[0].hands != without_it.meaning.meld[0].hands)


def _is_a_newcomer(sitting: Sitting, name: str, given: GivenHand, named: GivenHand, in_use: InUse) -> bool:
    """Before any game, a word that is no card may be a player's name, if a meld follows it."""
    fault, guesses = _readings(given, in_use)
    if not isinstance(fault, Unreadable) or not named.text:
        return False
    anybody = HandReader(in_use, (0,), lambda _: ())
    if not isinstance(anybody.read(named).as_typed, Reading):
        return False
    if guesses:
        return name.istitle() and sitting.asker.follows_up
    advice = f"If {quoted(name)} is a player, first start a game with `scorepad new`."
    sitting.asker.insist(fault.reworded(f"{fault}\n{advice}"))
    return True


def _first_name(text: str, in_use: InUse) -> tuple[str, str]:
    """Split off a whole name, or a first word that starts one. With no game, any word may be a name."""
    check_length(text)
    ends = [gap.start() for gap in re.finditer(r"[\s:=,]+|$", text)]
    word, rest = text[: ends[0]], text[ends[0] :]
    if in_use.game is None:
        return (word, rest) if word.isalpha() else ("", text)
    table = in_use.game.table
    for end in reversed(ends):
        if whole_name(text[:end], table):
            return text[:end], text[end:]
    starts_a_name = len(word) > 1 and players_starting(AND.split(word)[0], table)
    return (word, rest) if starts_a_name and not is_meld(word, in_use.sheet) else ("", text)


def _readings(given: GivenHand, in_use: InUse) -> Readings[Statement]:
    return HandReader(in_use, None, partial(_doubts, in_use)).read(given)


def _count(sitting: Sitting, given: GivenHand, in_use: InUse) -> None:
    with advising_a_sheet():
        statement = sitting.asker.choose(_readings(given, in_use)).meaning
    [hand] = statement.meld[0].hands
    in_use = in_use._replace(trump=statement.trump or in_use.trump)
    if hand.terms:
        _show_names(sitting, hand, in_use)
    else:
        _show_cards(sitting, hand, in_use)
    if in_use.game and in_use.game.open and not in_use.game.win:
        cards = " ".join(map(for_a_shell, as_amount(statement.meld[0]).split()))
        sitting.say([dim(f"To record it, say whose it is: scorepad meld NAME: {cards}")])
    sitting.asker.start_afresh()


def _doubts(in_use: InUse, statement: Statement) -> list[str]:
    [value], sheet = statement.meld, in_use.sheet
    [hand] = value.hands
    if hand.terms:
        check_declared(hand, sheet)
    else:
        check_hand_size(hand.cards, sheet, extra=sheet.cards_taken_up)
        check_deck(Counter(hand.cards), sheet)
    return list(doubts_about_counting(value.typed, hand, statement.trump or in_use.trump, sheet))


def _whose_sheet(in_use: InUse) -> str:
    if in_use.game is None:
        return sheet_name(in_use.sheet)
    which = "last" if in_use.game.win else "this"
    return f"{sheet_name(in_use.sheet)} ({which} game's)"


def _show_names(sitting: Sitting, hand: Declared, in_use: InUse) -> None:
    sheet, trump, notes = in_use.sheet, in_use.trump, []
    if hand.cards and not trump:
        trump = max(SUITS, key=lambda suit: points_in(itemise(hand, suit, sheet)))
        notes = [f"That is with {trump} trump, the best. Add --trump to choose."]
    melds = itemise(hand, trump, sheet)
    lines = [*named_lines(melds, _whose_sheet(in_use)), *notes]
    sitting.show(lambda: documents.named_melds(melds, trump, sheet), lines)


def _show_cards(sitting: Sitting, hand: Declared, in_use: InUse) -> None:
    cards, sheet, trump = hand.cards, in_use.sheet, in_use.trump
    counts = [count_meld(cards, trump, sheet)] if trump else count_every_trump(cards, sheet)
    lines = calculator_lines(cards, counts, sheet, _whose_sheet(in_use))
    sitting.show(lambda: documents.calculator(cards, counts, sheet), lines)
