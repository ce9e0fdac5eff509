"""`adjust`: points outside any deal."""

from collections.abc import Sequence

import click

from scorepad.cli import completion, options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.dialogue import record
from scorepad.cli.outcome import report_entry
from scorepad.entry import deals


@command("adjust Bob=-50 --note renege", 'adjust Ann=620 Bob=480 --note "from paper"')
@click.argument("scores", metavar="WHO=POINTS...", nargs=-1, required=True, shell_complete=completion.whose)
@options.note
@options.game()
@options.as_json
def adjust(scores: Sequence[str], note: str | None, game: str | None, as_json: bool) -> None:
    """Add a penalty, or scores carried over from paper."""
    report_entry(
        record(needed_game(game), lambda now, answers: deals.adjust(now, scores, note or "", answers)),
        as_json,
    )
