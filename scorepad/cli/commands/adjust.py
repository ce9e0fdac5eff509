"""`adjust`: points outside any deal."""

from collections.abc import Sequence

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.entry import deals
from scorepad.play.dialogue import record
from scorepad.play.reporting import report_entry
from scorepad.play.tonight import game_to_add_to
from scorepad.sitting import Sitting


@command("adjust Bob=-50 --note renege", 'adjust Ann=620 Bob=480 --note "from paper"')
@click.argument("scores", metavar="WHO=POINTS...", nargs=-1, required=True, shell_complete=completion.whose)
@options.note
@options.game()
@options.yes
@options.as_json
def adjust(sitting: Sitting, scores: Sequence[str], note: str | None, game: str | None) -> None:
    """Add a penalty, or scores carried over from paper."""
    path = game_to_add_to(sitting, game)
    change = record(sitting, path, lambda now, answers: deals.adjust(now, scores, note or "", answers))
    report_entry(sitting, change)
