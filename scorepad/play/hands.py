"""Reading the one hand that `meld` is given, to count it or to record it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorepad.doubts import Grade, Graded, Reading, Readings
from scorepad.errors import Misuse, ScorepadError
from scorepad.notation.cards import read_trump, suit_named
from scorepad.notation.meld import read_hand_to_count
from scorepad.notation.statement import StatedMeld, Statement, stated_meld, with_trump
from scorepad.notation.writing import as_amount
from scorepad.play.choosing import InUse
from scorepad.play.reading import tried
from scorepad.rules.cards import SUITS
from scorepad.rules.table import Who
from scorepad.sitting import Sitting
from scorepad.wording import closest, for_a_shell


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
        sitting.asker.insist(
            ScorepadError(
                "no cards were given. Type them after the command, as in `scorepad meld ATKQJh KQs`."
            )
        )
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
        from scorepad.speech.shorthand import written_out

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
