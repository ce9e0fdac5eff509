"""Saving a change to a game and reporting it, asking first for whatever it lacks."""

from collections.abc import Callable, Iterable
from pathlib import Path

from scorepad.cli import choosing, console
from scorepad.entry.deals import Answers
from scorepad.entry.doubts import new_doubts
from scorepad.entry.questions import ANSWER_HELP, Question, Unanswered
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.changes import entered_lines
from scorepad.report.words import where_it_stands
from scorepad.rules.game import Game, Standings
from scorepad.storage import games
from scorepad.storage.games import Change

STALE_HOURS = 12


def record(path: Path, changed: Callable[[Standings, Answers], Game]) -> Change:
    """Save a change, asking a terminal for what is missing.

    No lock is held across a question: after each answer the whole change is tried afresh.
    """
    answers: list[tuple[Question, str]] = []
    while True:
        try:
            return games.change(path, lambda standings: changed(standings, answers))
        except Unanswered as lacking:
            # Inside `play` a question of ours would look like its own, but take no commands.
            if not console.can_ask() or choosing.at_the_prompt():
                raise
            _ask(lacking.question, answers)
        except ScorepadError as error:
            if not answers:
                raise
            console.complain(error)
            answers.pop()


def _ask(question: Question, answers: list[tuple[Question, str]]) -> None:
    text = console.ask(question.prompt)
    match text.strip().lower():
        case "help" | "?":
            console.say([ANSWER_HELP])
        case "back":
            del answers[-1:]
        case _:
            answers.append((question, text))


def report(change: Change, lines: Iterable[str], as_json: bool, entry: int | None = None) -> None:
    """Say what a saved change did, then any doubts about it."""
    console.show(as_json, lambda: documents.game(change.path, change.after), lines)
    for doubt in new_doubts(change.before, change.after, entry) if entry else ():
        console.warn(doubt)
    warn_if_stale(change.idle_hours)
    warn_if_kept(change.kept)


def report_entry(change: Change, as_json: bool) -> None:
    """For a change to the current deal."""
    before, after = change.before, change.after
    number = len(before.rows) + 1
    lines = list(entered_lines(before, after, number))
    if len(after.rows) == number:
        lines.append(where_it_stands(after))
    report(change, lines, as_json, number)


def warn_if_stale(idle_hours: float) -> None:
    if idle_hours >= STALE_HOURS:
        idle = f"{idle_hours:.0f} hours" if idle_hours < 48 else f"{idle_hours // 24:.0f} days"
        console.warn(f"this game had not been touched for {idle}. If tonight's is another: scorepad new")


def warn_if_kept(kept: Path | None) -> None:
    if kept:
        console.warn(f"saving rewrote the file, so your own version is kept as {kept}")
