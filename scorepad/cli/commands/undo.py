"""`undo` and `redo`."""

import click

from scorepad.cli import choice, options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.outcome import report
from scorepad.report.changes import stepped_lines
from scorepad.report.words import where_it_stands
from scorepad.storage.games import games
from scorepad.wording import harmless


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
    if restore:
        change = games.restore(choice.chosen_game(game) or needed_game(game))
        report(change, [f"Restored {harmless(change.path)}", where_it_stands(change.after)], as_json)
    else:
        change = games.undo(needed_game(game))
        report(change, stepped_lines("Undone", change.after, change.before, now=change.after), as_json)


@command("redo")
@options.game()
@options.as_json
def redo(game: str | None, as_json: bool) -> None:
    """Put back what undo took."""
    change = games.redo(needed_game(game))
    report(change, stepped_lines("Redone", change.before, change.after, now=change.after), as_json)
