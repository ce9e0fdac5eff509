"""Reading a line as the answer to a question about a deal. Nothing is asked here, and nothing is saved.

Notation comes first. Speech is loaded only where notation refuses the line, or doubts it.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from scorepad.doubts import Grade, Graded, Reading, Readings
from scorepad.entry.games import usual_sheet
from scorepad.entry.merging import apply
from scorepad.entry.misreading import doubts_at
from scorepad.entry.questions import Overtaken, Question
from scorepad.messages import Remark, ScorepadError, Unreadable, quoted
from scorepad.notation.arguments import Typed, bare_words, read_hand
from scorepad.notation.statement import Statement
from scorepad.play.choosing import sheets_to_advise
from scorepad.play.reading import tried
from scorepad.report.changes import change_words
from scorepad.rules.game import Standings
from scorepad.rules.missing import Fact
from scorepad.rules.sheet import Sheet
from scorepad.storage.sheets import built_in_sheet

if TYPE_CHECKING:  # a line that notation reads does not load speech
    from scorepad.speech.readings import Heard

Answer = Statement | str  # a str is a word of the prompt, as when "oops" means `back`
_SCALES = ("standard", "double-deck", "simplified")  # a sheet for each size of bid


class AnswerReader(NamedTuple):
    question: Question
    standings: Standings
    doubts: Callable[[Statement], tuple[str, ...]]  # it tries the change with this answer, and may refuse
    may_be_another_sheet: bool  # the table has not picked its rules

    def read(self, line: str) -> Readings[Answer]:
        try:
            typed = self._as_notation(line)
            doubts = self.doubts(typed)
        except Overtaken:
            raise
        except ScorepadError as fault:
            return self._as_speech(line, fault)
        except Remark as remark:  # "set" alone is a remark, but "120 and set" has the figure
            return (
                self._as_speech(line, ScorepadError(str(remark)))
                if re.search("[0-9]", line)
                else Readings(remark)
            )
        if not doubts:
            return Readings(Reading(typed))
        return Readings(Reading(typed, doubts, self._in_words(typed)), self._likelier_than(typed, line))

    def _as_notation(self, line: str) -> Statement:
        question = self.question
        try:
            statement = question.read(line)
        except ScorepadError:
            if not (whole_deal := self._as_for_hand(line)):
                raise
            statement = whole_deal
        misreadings = doubts_at(question.missing, statement, question.deal, question.table, line)
        return statement._replace(doubts=(*statement.doubts, *misreadings))

    def _as_for_hand(self, line: str) -> Statement | None:
        """The rest of a deal in the order of `hand` means just what it does there."""
        deal, words = self.question.deal, bare_words(line)
        if deal.meld or self.question.present or self.question.missing.fact not in (Fact.BID, Fact.MELD):
            return None
        if len(words) > 2 and not any(word.isalpha() for word in words[-3:]):
            with suppress(ScorepadError):
                statement = read_hand(Typed(), words, self.question.table, has_begun=bool(deal.bid))
                if statement.meld and bool(statement.bid) != bool(deal.bid):
                    self.doubts(statement)
                    return statement
        return None

    def _as_speech(self, line: str, fault: ScorepadError) -> Readings[Answer]:
        try:
            heard = self._heard(line)
        except (Remark, ScorepadError) as reply:
            return Readings(reply)
        if isinstance(fault, Unreadable) and heard.refusal:
            fault = heard.refusal
        elif isinstance(fault, Unreadable) and self._asks_for_meld() and not heard.has_cards:
            fault = _not_meld(line, self.question.table.sheet)
        return self._tried(heard, fault)

    def _likelier_than(self, typed: Statement, line: str) -> Sequence[Reading[Answer]]:
        with suppress(Remark, ScorepadError):
            return self._tried(self._heard(line, typed), ScorepadError()).guesses[:1]
        return []

    def _heard(self, line: str, typed: Statement | None = None) -> "Heard":
        from scorepad.speech.readings import hear
        from scorepad.speech.scales import with_other_sheets

        heard = hear(line, self.question, self.standings, typed)
        if heard.grade is Grade.SURE or not (self.may_be_another_sheet and self._is_a_first_bid()):
            return heard
        by_scale: dict[int, Sheet] = {}
        for sheet in sheets_to_advise(map(built_in_sheet, _SCALES), self.question.table.sheet.players):
            by_scale.setdefault(sheet.min_bid, sheet)
        return with_other_sheets(heard, line, self.question, self.standings, by_scale.values())

    def _tried(self, heard: "Heard", fault: ScorepadError) -> Readings[Answer]:
        meanings = [candidate.meaning for candidate in heard.readings]

        def try_it(meaning: Answer) -> Reading[Answer]:
            words = heard.readings[meanings.index(meaning)].words
            return Reading(meaning, () if isinstance(meaning, str) else self.doubts(meaning), words)

        return tried(Graded(meanings, heard.grade), fault, try_it)

    def _in_words(self, typed: Statement) -> str:
        deal, table = self.question.deal, self.question.table
        return change_words(deal, apply(deal, typed, table), table)

    def _asks_for_meld(self) -> bool:
        return self.question.missing.fact in (Fact.MELD, Fact.NEXT_HAND, Fact.NEXT_MELD)

    def _is_a_first_bid(self) -> bool:
        """Whether this is the game's first bid, and it is on the usual sheet."""
        question, table = self.question, self.standings.table
        if question.missing.fact is not Fact.BID or question.deals_before or question.present:
            return False
        return table.sheet.name == usual_sheet(len(table.players)) and not table.sheet.house_rules


def _not_meld(line: str, sheet: Sheet) -> ScorepadError:
    """For a line with no cards in it, notation's advice about cards would only confuse."""
    return ScorepadError(
        f"cannot read {quoted(line)} as meld.\nGive a figure ({sheet.run[0] + sheet.pinochle[0]}), "
        "or name the melds (run and a pinochle). Type 0 for none, or `help`."
    )
