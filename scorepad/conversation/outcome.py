"""Saying what a saved change did to a game."""

from collections.abc import Iterable

from scorepad.conversation.in_use import stale_warnings
from scorepad.conversation.sitting import Sitting
from scorepad.entry.warnings import new_warnings
from scorepad.report import documents
from scorepad.report.changes import entered_lines
from scorepad.report.words import both_out_lines, where_it_stands
from scorepad.storage.games import Change


def report(sitting: Sitting, change: Change, lines: Iterable[str], entry: int | None = None) -> None:
    """Print the lines or the game's JSON, and then any warnings, including new ones about this entry."""
    new = new_warnings(change.before, change.after, entry) if entry else []
    warnings = [*change.warnings, *new, *stale_warnings(change.idle_hours)]
    before, after = change.before, change.after
    if after.win != before.win and after.table.sheet.both_out == before.table.sheet.both_out:
        lines = [*lines, *both_out_lines(after)]
    sitting.show(lambda: documents.game(change.path, change.after), lines, warnings)


def report_entry(sitting: Sitting, change: Change) -> None:
    """Report a change to the current deal, with the totals if that finished it."""
    before, after = change.before, change.after
    number = len(before.rows) + 1
    lines = list(entered_lines(before, after, number))
    if len(after.rows) == number:
        lines.append(where_it_stands(after))
    report(sitting, change, lines, number)
