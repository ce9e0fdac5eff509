"""The one question loop: asking for whatever a change to a game lacks, saving it, and saying what it did."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from scorepad.doubts import Doubted, Reading, Readings
from scorepad.entry.questions import Answers, GameChange, Overtaken, Question, Unanswered
from scorepad.messages import Declined, Remark, ScorepadError
from scorepad.notation.statement import Statement
from scorepad.play.answers import Answer, AnswerReader
from scorepad.play.choosing import with_sheet_advice
from scorepad.play.reading import as_meant_by_us
from scorepad.report import documents
from scorepad.report.changes import entered_lines
from scorepad.report.deal import what_to_enter_next
from scorepad.report.help import answer_help
from scorepad.report.layout import dim
from scorepad.report.words import both_out_lines, where_it_stands
from scorepad.rules.game import Game, Standings
from scorepad.rules.missing import Fact
from scorepad.rules.table import Who, folded
from scorepad.sitting import Sitting
from scorepad.storage.games import Change, games
from scorepad.terminal import console
from scorepad.terminal.prompt import WAYS_OUT, Prompt, word_in
from scorepad.terminal.saving import save


def record(sitting: Sitting, path: Path, change: GameChange) -> Change:
    """Make a command's change. Only a person can be asked for what it lacks."""
    dialogue = Dialogue(sitting, path, change)
    if dialogue.question:
        sitting.asker.insist(Unanswered(dialogue.question))
    return dialogue.finish()


def change_game(sitting: Sitting, path: Path, changed: Callable[[Standings], Game]) -> Change:
    """Make a change that has no figures to ask about."""
    return save(sitting.asker, games, path, lambda now: Doubted(changed(now)))


class Dialogue(Prompt):
    """No lock is held across a question: after each answer the whole change is tried afresh."""

    def __init__(self, sitting: Sitting, path: Path, change: GameChange):
        self.sitting = sitting
        self.asker = sitting.asker
        self.path = path
        self.change = change
        self.answers = Answers(self.asker.follows_up, sitting.one_by_one)
        self.question = self._next_question()

    def finish(self) -> Change:
        """Ask until the change has all it needs, and then save it."""
        while self.question:
            self.take(self.asker.ask(self.question.prompt()))
        return save(self.asker, games, self.path, partial(self.answers.run, self.change))

    def take(self, line: str) -> None:
        super().take(line)
        self.question = self._next_question()

    @property
    def asked(self) -> Question:
        assert self.question, "a line is taken only at a question"
        return self.question

    def read(self, line: str, we: Who = ()) -> Readings[Answer]:
        now = games.load(self.path)
        may_be_another_sheet = self.sitting.is_a_prompt and not self.sitting.sheet_was_chosen
        reader = AnswerReader(self.asked._replace(we=we), now, self._doubts, may_be_another_sheet)
        return with_sheet_advice(reader.read(line), now)

    def answer(self, line: str) -> None:
        try:
            readings = as_meant_by_us(self.sitting, line, self.asked.table, partial(self.read, line))
            self._check_it_is_the_partners(line, readings)
            self._give(self.asker.choose(readings), was_offered=bool(readings.guesses))
        except Overtaken:
            raise
        except (Remark, ScorepadError) as reason:
            self.refuse(reason, line)

    def refuse(self, reason: ScorepadError | Remark, line: str) -> None:
        """The answers so far are kept, and the question is asked again."""
        self.asker.turn_down(reason)

    def help(self) -> Iterable[str]:
        return [*answer_help(self.asked.table), *(word.help for word in WAYS_OUT if word.help)]

    def take_back(self) -> None:
        """Take back an answer that is not yet saved."""
        if self.answers.given:
            self.answers.given.pop()
        elif self.sitting.is_a_prompt:
            raise Declined

    def _check_it_is_the_partners(self, line: str, readings: Readings[Answer]) -> None:
        """A script may have meant the cards for the whole side, and now be giving the other side's meld."""
        meaning = readings.as_typed.meaning if isinstance(readings.as_typed, Reading) else None
        gives_meld = isinstance(meaning, Statement) and meaning.meld
        if not (gives_meld and self.asked.follows_cards) or self.sitting.one_by_one:
            return
        name = self.asked.table.name(self.asked.missing.whose)
        whole_side = "For the whole side's meld, put a slash after the cards: ATKQJh / 0."
        if self.asked.missing.fact is Fact.NEXT_HAND:
            self.asker.insist(ScorepadError(f"cards are one player's. {whole_side}"))
        elif "=" not in line and folded(name) not in folded(line):
            refusal = ScorepadError(f"cards are one player's, so name the partner: {name}=0. {whole_side}")
            self.asker.insist(refusal)

    def _give(self, reading: Reading[Answer], was_offered: bool) -> None:
        meaning = reading.meaning
        if isinstance(meaning, str):
            self._obey_what_was_said(meaning)
            return
        # A contract is said back once it is saved, but a figure or an ending would not be.
        is_unseen = meaning.meld or meaning.tricks or meaning.ending
        if reading.words and is_unseen and not (was_offered or reading.doubts):
            console.say([dim(f"Heard: {reading.words}.")])
        self.answers.given.append((self.asked, meaning))

    def _obey_what_was_said(self, spelling: str) -> None:
        word = word_in(spelling, [*WAYS_OUT, *self.words])
        if word is None:
            raise ScorepadError(f"`{spelling}` works only in `play`.")
        self.obey(word, spelling)

    def _doubts(self, statement: Statement) -> tuple[str, ...]:
        """Try the change with this as the next answer."""
        self.answers.given.append((self.asked, statement))
        try:
            self._next_question()
        finally:
            self.answers.given.pop()
        return tuple(self.asker.unsettled(self.answers.doubts))

    def _next_question(self) -> Question | None:
        return self.answers.next_question(self.change, games.load(self.path))


def report(sitting: Sitting, change: Change, lines: Iterable[str]) -> None:
    """Print the lines, or the game's JSON."""
    before, after = change.before, change.after
    if after.win != before.win and after.table.sheet.both_out == before.table.sheet.both_out:
        lines = [*lines, *both_out_lines(after)]
    sitting.show(lambda: documents.game(change.path, change.after), lines, change.notes)


def report_entry(sitting: Sitting, change: Change) -> None:
    """Report a change to the current deal, with the totals if that finished it."""
    before, after = change.before, change.after
    number = len(before.rows) + 1
    lines = list(entered_lines(before, after, number))
    if len(after.rows) == number:
        lines.append(where_it_stands(after))
    elif after.open and not (sitting.is_a_prompt or after.table.sheet.stock):
        lines.append(what_to_enter_next(after.open))
    report(sitting, change, lines)
