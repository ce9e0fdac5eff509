"""`undo` and `redo`."""

import click

from scorepad.cli import console, options
from scorepad.cli.choosing import needed_game
from scorepad.cli.command import command
from scorepad.cli.recording import report
from scorepad.report import documents
from scorepad.report.changes import stepped_lines
from scorepad.report.words import where_it_stands
from scorepad.storage import games


@command("undo", "undo --restore --game friday")
@click.option(
    "--restore",
    is_flag=True,
    help="Bring back the last version scorepad saved, in place of a damaged or edited file, which is kept.",
)
@options.game()
@options.as_json
def undo(restore: bool, game: str | None, as_json: bool) -> None:
    """Take back the last change."""
    path = needed_game(game)
    if restore:
        now, kept = games.restore(path)
        console.show(as_json, lambda: documents.game(path, now), [f"Restored {path}", where_it_stands(now)])
        console.warn_if_kept(kept)
    else:
        change = games.undo(path)
        report(change, stepped_lines("Undone", change.after, change.before, now=change.after), as_json)


@command("redo")
@options.game()
@options.as_json
def redo(game: str | None, as_json: bool) -> None:
    """Put back what undo took."""
    change = games.redo(needed_game(game))
    report(change, stepped_lines("Redone", change.before, change.after, now=change.after), as_json)
