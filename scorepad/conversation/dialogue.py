"""The one question loop: asking for whatever a change to a game lacks, and then saving it."""

from collections.abc import Iterable
from pathlib import Path

from scorepad.conversation import console, lines
from scorepad.conversation.answers import AnswerReader, Meant
from scorepad.conversation.lines import WAYS_OUT, Place, Reading, Refusal, word_in
from scorepad.conversation.play_words import PLAY_WORDS
from scorepad.conversation.saving import next_question, save
from scorepad.conversation.sitting import Sitting
from scorepad.entry.doubts import doubts_about
from scorepad.entry.questions import Answers, GameChange, Overtaken, Question, once_under_way
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.statement import Statement
from scorepad.report.help import answer_help
from scorepad.report.layout import dim
from scorepad.storage.games import Change, games
from scorepad.wording import nearest, quoted


class Dialogue(Place[Meant]):
    """No lock is held across a question: after each answer the whole change is tried afresh."""

    def __init__(self, sitting: Sitting, path: Path, change: GameChange):
        super().__init__(sitting)
        self.path = path
        self.change = change
        self.answers = Answers(sitting.can_ask, sitting.one_by_one)
        self.settled: list[str] = []  # doubts that the player has answered, and need no warning
        self.line = ""  # the latest typed
        self.question = self._next_question()

    def finish(self) -> Change:
        """Ask until the change has all it needs, and then save it."""
        while self.question:
            self.take(console.ask(self.question.prompt()))
        return save(self.path, self.change, self.answers, self.settled)

    def take(self, line: str) -> None:
        self.line = line
        lines.take(line, self)
        self.question = self._next_question()

    @property
    def asked(self) -> Question:
        assert self.question, "a line is taken only at a question"
        return self.question

    def read(self, line: str) -> Reading[Meant]:
        try:
            return AnswerReader(self.sitting, self.asked, games.load(self.path), self._check).read(line)
        except Remark as remark:
            return Refusal(remark, was_understood=True)

    def enter(self, meaning: Meant) -> None:
        try:
            if isinstance(meaning.meaning, str):
                self._obey_what_was_said(meaning.meaning)
            else:
                self._give(meaning.meaning, meaning)
        except Overtaken:
            raise
        except (Remark, ScorepadError) as reason:
            self.refuse(reason)

    def refuse(self, reason: ScorepadError | Remark) -> None:
        """The answers so far are kept, and the question is asked again."""
        if isinstance(reason, ScorepadError):
            reason = self._misspelt_command() or once_under_way(reason, games.load(self.path))
        console.turn_down(reason)

    def help(self) -> Iterable[str]:
        return [*answer_help(self.asked.table), *(word.help for word in WAYS_OUT if word.help)]

    def take_back(self) -> None:
        """Take back an answer that is not yet saved."""
        if self.answers.given:
            self.answers.given.pop()
        elif self.sitting.is_a_prompt:
            raise Remark("Nothing was changed.")

    def _give(self, statement: Statement, meant: Meant) -> None:
        question = self.asked
        # A contract is said back once it is saved, but a figure or an ending would not be.
        if meant.said_back and (statement.meld or statement.tricks or statement.ending):
            console.say([dim(f"Heard: {meant.said_back}.")])
        if meant.is_settled:
            self.settled += doubts_about(statement, question.deal, question.table)
            self._check(statement)
        self.answers.given.append((question, statement))

    def _obey_what_was_said(self, spelling: str) -> None:
        word = word_in(spelling, [*WAYS_OUT, *self.words])
        if word is None:
            raise ScorepadError(f"`{spelling}` works only in `play`.")
        self.obey(word, spelling)

    def _misspelt_command(self) -> ScorepadError | None:
        """At a prompt, a better refusal for one word that is nearly a command."""
        if not (self.sitting.commands and self.line.isalpha()):
            return None
        words = [word.spellings[0].split()[0] for word in (*WAYS_OUT, *PLAY_WORDS)]
        guess = nearest(self.line, [*words, *self.sitting.commands.names], cutoff=0.74)
        if not guess:
            return None
        return ScorepadError(f"{quoted(self.line)} is neither an answer nor a command.{guess}")

    def _check(self, statement: Statement) -> None:
        """Try the change with this as the next answer."""
        self.answers.given.append((self.asked, statement))
        try:
            self._next_question()
        finally:
            self.answers.given.pop()

    def _next_question(self) -> Question | None:
        return next_question(self.path, self.change, self.answers)
