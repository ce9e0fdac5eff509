"""The one question loop: asking for whatever a change to a game lacks, and then saving it."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from scorepad.cli import console
from scorepad.cli.hearing import meant
from scorepad.cli.open_prompt import at_the_prompt, the_prompt
from scorepad.cli.prompt_words import Turn, help_lines, misspelt, takes_a_way_out
from scorepad.entry.doubts import doubts_about, doubts_at
from scorepad.entry.questions import Answers, Changed, Overtaken, Question, Unanswered
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.statement import Statement
from scorepad.report.help import answer_help
from scorepad.rules.table import Table
from scorepad.storage.games import Change, games

Listener = Callable[[str, Question, Answers], bool]


def record(path: Path, changed: Changed, listener: Listener | None = None, line: str | None = None) -> Change:
    """Ask until `changed` has all it needs, and then save.

    A `listener` is offered each line first, and says whether it took it. With one, even a pipe is asked.
    A `line` that was already typed answers the first question, which is then never asked again.
    """
    dialogue = _Dialogue(path, changed, listener or help_and_back)
    question = dialogue.next_question()
    if question and line is not None:
        question = dialogue.answer(question, line)
        if not dialogue.answers.given:
            raise Remark("Nothing was changed.")
    while question:
        if not (listener or console.can_ask()):
            raise Unanswered(question)
        question = dialogue.ask(question)
    return dialogue.save()


class _Dialogue:
    """No lock is held across a question: after each answer the whole change is tried afresh."""

    def __init__(self, path: Path, changed: Changed, listener: Listener):
        self.path, self.changed, self.listener = path, changed, listener
        self.answers = Answers(console.can_ask(), the_prompt().one_by_one)
        self.settled: list[str] = []  # doubts that the player has answered, and need no warning

    def next_question(self) -> Question | None:
        try:
            self.answers.run(self.changed, games.load(self.path))
        except Unanswered as lacking:
            return lacking.question
        return None

    def ask(self, question: Question) -> Question | None:
        """Put a question, and return the next."""
        line = console.ask(question.prompt(self.answers.at_terminal))
        if self.listener(line, question, self.answers):
            return self.next_question()
        try:
            return self.answer(question, line)
        except Remark as remark:
            console.say([str(remark)])
        except Overtaken:
            raise
        except ScorepadError as error:
            console.complain_or_stop(misspelt(line) or error if at_the_prompt() else error)
        return self.next_question()

    def answer(self, question: Question, line: str) -> Question | None:
        """Notation comes first. Speech is heard only where that is refused or, on a terminal, in doubt."""
        typed: Statement | ScorepadError
        try:
            typed, following = self._as_notation(question, line)
            if not (typed.doubts and self.answers.at_terminal):
                return following
            self.answers.given.pop()
        except Overtaken:
            raise
        except ScorepadError as refusal:
            typed = refusal
        except Remark as remark:  # "set" alone is a remark, but "120 and set" has the figure
            if not (self.answers.at_terminal and re.search("[0-9]", line)):
                raise
            typed = ScorepadError(str(remark))
        meaning = meant(line, question, games.load(self.path), typed)
        if isinstance(meaning, Statement):
            self.settled += doubts_about(meaning, question.deal, question.table)
            return self._give(question, meaning)
        if meaning and not self.listener(meaning, question, self.answers):
            raise ScorepadError(f"`{meaning}` works only in `play`.")
        return self.next_question()

    def _as_notation(self, question: Question, line: str) -> tuple[Statement, Question | None]:
        statement = question.read(line)
        following = self._give(question, statement)
        deal, table = question.deal, question.table
        doubts = doubts_about(statement, deal, table) + doubts_at(
            question.missing, statement, deal, table, line
        )
        statement = statement._replace(doubts=tuple(doubts))
        self.answers.given[-1] = question, statement
        return statement, following

    def _give(self, question: Question, statement: Statement) -> Question | None:
        self.answers.given.append((question, statement))
        try:
            return self.next_question()
        except ScorepadError:
            self.answers.given.pop()
            raise

    def save(self) -> Change:
        change = games.change(self.path, partial(self.answers.run, self.changed))
        doubts = [doubt for doubt in self.answers.doubts if doubt not in self.settled]
        return change._replace(warnings=(*doubts, *change.warnings))


def help_and_back(line: str, question: Question, answers: Answers) -> bool:
    """The listener for a command's own questions, where `back` takes back an answer that is not yet saved."""

    def take_back() -> None:
        if not answers.given and at_the_prompt():
            raise Remark("Nothing was changed.")
        del answers.given[-1:]

    return takes_a_way_out(line, Turn(lambda: question_help(question.table), take_back))


def question_help(table: Table) -> list[str]:
    return [*answer_help(table), *help_lines(table, yielding=False)]
