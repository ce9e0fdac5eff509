"""Saving a change to a game and reporting it, asking first for whatever it lacks."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from scorepad.cli import choosing, console
from scorepad.entry.answers import ANSWER_HELP
from scorepad.entry.doubts import new_doubts
from scorepad.entry.questions import Answers, Changed, Overtaken, Question, Unanswered
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.changes import entered_lines
from scorepad.report.words import where_it_stands
from scorepad.storage import games
from scorepad.storage.games import Change

Listener = Callable[[str, Question, Answers], bool]


def record(path: Path, changed: Changed, listener: Listener | None = None) -> Change:
    """The one question loop: it asks until `changed` has all it needs, and then saves.

    No lock is held across a question: after each answer the whole change is tried afresh.
    A `listener` is offered each line first, and says whether it took it.
    """
    answers, refusal = Answers(), None
    while True:
        try:
            answers.run(changed, games.load(path))
            return games.change(path, partial(answers.run, changed))
        except Unanswered as lacking:
            # Inside `play` a command's question would look like play's own, but take no commands.
            if not listener and (not console.can_ask() or choosing.at_the_prompt()):
                raise
            if refusal:  # it was the answer's fault, since all is well without it
                console.complain(refusal)
            refusal, line = None, console.ask(lacking.question.prompt)
            if not (listener or _help_and_back)(line, lacking.question, answers):
                answers.given.append((lacking.question, line))
        except ScorepadError as error:
            if isinstance(error, Overtaken) or not (answers.given and console.can_ask()):
                raise
            refusal = error
            answers.given.pop()


def _help_and_back(line: str, _question: Question, answers: Answers) -> bool:
    word = line.strip().lower()
    if word in ("help", "?"):
        console.say([ANSWER_HELP])
    if word == "back":
        del answers.given[-1:]
    return word in ("help", "?", "back")


def report(change: Change, lines: Iterable[str], as_json: bool, entry: int | None = None) -> None:
    """Say what a saved change did, then any doubts about it."""
    console.show(as_json, lambda: documents.game(change.path, change.after), lines)
    for doubt in new_doubts(change.before, change.after, entry) if entry else ():
        console.warn(doubt)
    console.warn_if_stale(change.idle_hours)
    console.warn_if_kept(change.kept)


def report_entry(change: Change, as_json: bool) -> None:
    """For a change to the current deal."""
    before, after = change.before, change.after
    number = len(before.rows) + 1
    lines = list(entered_lines(before, after, number))
    if len(after.rows) == number:
        lines.append(where_it_stands(after))
    report(change, lines, as_json, number)
