"""Saying what a saved change did to a game."""

from collections.abc import Iterable

from scorepad.report import documents
from scorepad.report.changes import entered_lines
from scorepad.report.deal import what_to_enter_next
from scorepad.report.words import both_out_lines, where_it_stands
from scorepad.sitting import Sitting
from scorepad.storage.games import Change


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
