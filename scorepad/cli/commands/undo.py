"""`undo` and `redo`."""

import click

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.play.choosing import game_to_change, needed_game
from scorepad.play.reporting import report
from scorepad.report.changes import stepped_lines
from scorepad.report.words import where_it_stands
from scorepad.sitting import Sitting
from scorepad.storage.games import games
from scorepad.wording import harmless


@command("undo", "undo --restore --game friday")
@click.option(
    "--restore",
    is_flag=True,
    help="Bring back the last version scorepad saved, in place of a damaged or edited file, which is kept.",
)
@options.game()
@options.yes
@options.as_json
def undo(sitting: Sitting, restore: bool, game: str | None) -> None:
    """Take back the last change."""
    if restore:
        change = games.restore(needed_game(sitting, game))
        report(sitting, change, [f"Restored {harmless(change.path)}", where_it_stands(change.after)])
    else:
        change = games.undo(game_to_change(sitting, game))
        report(sitting, change, stepped_lines("Undone", change.after, change.before, now=change.after))


@command("redo")
@options.game()
@options.yes
@options.as_json
def redo(sitting: Sitting, game: str | None) -> None:
    """Put back what undo took."""
    change = games.redo(game_to_change(sitting, game))
    report(sitting, change, stepped_lines("Redone", change.before, change.after, now=change.after))
