"""`adjust`: points outside any deal."""

from collections.abc import Sequence

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.conversation.in_use import needed_game
from scorepad.conversation.outcome import report_entry
from scorepad.conversation.recording import record
from scorepad.conversation.sitting import Sitting
from scorepad.entry import deals


@command("adjust Bob=-50 --note renege", 'adjust Ann=620 Bob=480 --note "from paper"')
@click.argument("scores", metavar="WHO=POINTS...", nargs=-1, required=True, shell_complete=completion.whose)
@options.note
@options.game()
@options.as_json
def adjust(sitting: Sitting, scores: Sequence[str], note: str | None, game: str | None) -> None:
    """Add a penalty, or scores carried over from paper."""
    path = needed_game(sitting, game)
    change = record(sitting, path, lambda now, answers: deals.adjust(now, scores, note or "", answers))
    report_entry(sitting, change)
