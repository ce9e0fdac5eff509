"""Saving a change to a game and reporting it, asking first for whatever it lacks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from scorepad.cli import console
from scorepad.cli.prompt_state import at_the_prompt
from scorepad.cli.prompt_words import Turn, help_lines, takes_a_way_out
from scorepad.entry.questions import Answers, Changed, Overtaken, Question, Unanswered
from scorepad.errors import ScorepadError
from scorepad.notation.answers import Remark
from scorepad.report.help import answer_help
from scorepad.rules.sheet import Sheet
from scorepad.storage.games import Change, games

Listener = Callable[[str, Question, Answers], bool]


def record(path: Path, changed: Changed, listener: Listener | None = None) -> Change:
    """The one question loop: it asks until `changed` has all it needs, and then saves.

    No lock is held across a question: after each answer the whole change is tried afresh.
    A `listener` is offered each line first, and says whether it took it. With one, even a pipe is asked.
    """
    answers, refusal, seen = Answers(console.can_ask()), None, None
    kept: list[str] = []
    while True:
        try:
            question = _try(changed, answers, path)
        except (ScorepadError, Remark) as error:
            stops = isinstance(error, ScorepadError) and not answers.at_terminal
            if stops or isinstance(error, Overtaken) or not answers.given:
                raise
            refusal = error
            answers.given.pop()
            continue
        # Doubts that were there before any answer are about the arguments, and stay warnings.
        seen = answers.doubts if seen is None else seen
        if answers.at_terminal and (doubts := [d for d in answers.doubts if d not in seen + kept]):
            if _keeps(doubts):
                kept += doubts
            else:
                answers.given.pop()
        elif question is None:
            change = games.change(path, partial(answers.run, changed))
            return change._replace(warnings=(*(d for d in answers.doubts if d not in kept), *change.warnings))
        elif listener or answers.at_terminal:
            _ask(question, answers, refusal, listener or help_and_back)
            refusal = None
        else:
            raise Unanswered(question)


def _try(changed: Changed, answers: Answers, path: Path) -> Question | None:
    """The next question that the change needs answered, or None if it needs no more."""
    try:
        answers.run(changed, games.load(path))
    except Unanswered as lacking:
        return lacking.question
    return None


def _keeps(doubts: list[str]) -> bool:
    for doubt in doubts:
        console.warn(doubt)
    return console.agrees("Keep it as typed? (y/N)")


def _ask(question: Question, answers: Answers, refusal: Exception | None, listener: Listener) -> None:
    if isinstance(refusal, Remark):
        console.say([str(refusal)])
    elif refusal:  # it was the answer's fault, since all is well without it
        console.complain(refusal)
    line = console.ask(question.prompt)
    if not listener(line, question, answers):
        answers.given.append((question, line))


def help_and_back(line: str, question: Question, answers: Answers) -> bool:
    """The listener for a command's own questions, where `back` takes back an answer that is not yet saved."""

    def take_back() -> None:
        if not answers.given and at_the_prompt():
            raise Remark("Nothing was changed.")
        del answers.given[-1:]

    return takes_a_way_out(line, Turn(lambda: question_help(question.table.sheet), take_back))


def question_help(sheet: Sheet) -> list[str]:
    return [answer_help(sheet), *help_lines(yielding=False)]
