"""Reading a line as the answer to a question about a deal. Notation comes first, and then speech.

Speech is loaded only where notation refuses the line or, at a terminal, doubts it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from scorepad.conversation.asking import Offer
from scorepad.conversation.lines import Answer, Guesses, Reading, Refusal
from scorepad.conversation.sitting import Sitting
from scorepad.conversation.we import ask_who_we_are, may_hang_on_we, our_side
from scorepad.entry.doubts import doubts_about, doubts_at
from scorepad.entry.merging import apply
from scorepad.entry.questions import Overtaken, Question
from scorepad.errors import Remark, ScorepadError, Unreadable
from scorepad.notation.statement import Statement
from scorepad.report.changes import change_words
from scorepad.rules.game import Standings
from scorepad.rules.missing import Fact
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Who
from scorepad.storage.sheets import built_in_sheet
from scorepad.wording import quoted

_SCALES = ("standard", "double-deck", "simplified")  # a sheet for each size of bid


class Meant(NamedTuple):
    """What a line was taken to mean."""

    meaning: Statement | str  # a str is a word of the prompt
    said_back: str = ""
    is_settled: bool = False  # it needs no warning about its doubts


class AnswerReader(NamedTuple):
    sitting: Sitting
    question: Question
    standings: Standings
    check: Callable[[Statement], object]  # it refuses a statement that the whole change cannot take

    def read(self, line: str) -> Reading[Meant]:
        table = self.question.table
        if may_hang_on_we(line, self.sitting, table) and self._hangs_on_we(line):
            ask_who_we_are(self.sitting, table)
        return self._with_us_as(our_side(self.sitting, table))._read(line)

    def _hangs_on_we(self, line: str) -> bool:
        first, *others = (_gist(self._with_us_as(side)._read(line)) for side in self.question.table.sides)
        return any(other != first for other in others)

    def _with_us_as(self, side: Who) -> "AnswerReader":
        return self._replace(question=self.question._replace(we=side))

    def _read(self, line: str) -> Reading[Meant]:
        try:
            typed = self._as_notation(line)
        except Overtaken:
            raise
        except ScorepadError as refusal:
            return self._as_speech(line, refusal)
        except Remark as remark:  # "set" alone is a remark, but "120 and set" has the figure
            if self.sitting.can_ask and re.search("[0-9]", line):
                return self._as_speech(line, ScorepadError(str(remark)))
            return Refusal(remark)
        if typed.doubts and self.sitting.can_ask:
            return self._as_speech(line, typed)
        return Answer(Meant(typed))

    def _as_notation(self, line: str) -> Statement:
        missing, deal, table = self.question.missing, self.question.deal, self.question.table
        statement = self.question.read(line)
        self.check(statement)
        doubts = doubts_about(statement, deal, table)
        doubts += doubts_at(missing, statement, deal, table, line)
        return statement._replace(doubts=tuple(doubts))

    def _as_speech(self, line: str, typed: Statement | ScorepadError) -> Reading[Meant]:
        """`typed` is what notation made of the line: a statement with doubts, or its refusal."""
        from scorepad.speech.readings import hear
        from scorepad.speech.reasons import Grade
        from scorepad.speech.scales import with_other_sheets

        doubted = typed if isinstance(typed, Statement) else None
        try:
            heard = hear(line, self.question, self.standings, doubted)
        except (Remark, ScorepadError) as reply:
            return Refusal(reply, was_understood=True)
        if heard.grade is Grade.SURE:
            return Answer(Meant(heard.readings[0].meaning, heard.readings[0].words, is_settled=True))
        if self._is_a_first_bid():
            heard = with_other_sheets(
                heard, line, self.question, self.standings, map(built_in_sheet, _SCALES)
            )
        offers = [Offer(guess.words, Meant(guess.meaning, is_settled=True)) for guess in heard.readings]
        if heard.grade is Grade.CLOSE:
            offers[0] = offers[0]._replace(is_close=True)
        if isinstance(typed, Statement):
            return Guesses([*offers, self._as_typed(typed)])
        refusal = typed
        if isinstance(typed, Unreadable) and heard.refusal:
            refusal = heard.refusal
        elif isinstance(typed, Unreadable) and self._asks_for_meld() and not heard.has_cards:
            refusal = _not_meld(line, self.question.table.sheet)
        if not offers:
            return Refusal(refusal)
        return Guesses(offers, refusal)

    def _as_typed(self, typed: Statement) -> Offer[Meant]:
        deal, table = self.question.deal, self.question.table
        words = change_words(deal, apply(deal, typed, table), table) or "that changes nothing"
        return Offer(words, Meant(typed, is_settled=True), typed.doubts)

    def _asks_for_meld(self) -> bool:
        return self.question.missing.fact in (Fact.MELD, Fact.NEXT_HAND, Fact.NEXT_MELD)

    def _is_a_first_bid(self) -> bool:
        """Whether this is `play`'s first bid, at a terminal, on a sheet that the table did not pick."""
        from scorepad.entry.setup import usual_sheet

        question, table = self.question, self.standings.table
        if not (self.sitting.is_a_prompt and self.sitting.can_ask) or self.sitting.sheet_was_chosen:
            return False
        if question.missing.fact is not Fact.BID or question.deals_before or question.present:
            return False
        return table.sheet.name == usual_sheet(len(table.players)) and not table.sheet.house_rules


def _gist(reading: Reading[Meant]) -> object:
    """What a reading would save, or offer to."""
    if isinstance(reading, Answer):
        return reading.meaning.meaning
    if isinstance(reading, Guesses):
        return [offer.words for offer in reading.offers]
    return None


def _not_meld(line: str, sheet: Sheet) -> ScorepadError:
    """For a line with no cards in it, notation's advice about cards would only confuse."""
    return ScorepadError(
        f"cannot read {quoted(line)} as meld.\nGive a figure ({sheet.run[0] + sheet.pinochle[0]}), "
        "or name the melds (run and a pinochle). Type 0 for none, or `help`."
    )
