"""`undo`, `redo`, `adjust` and `seat`: putting a game right from outside its deals."""

from collections.abc import Sequence

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.entry import deals
from scorepad.entry.games import change_seats
from scorepad.messages import harmless
from scorepad.play.choosing import game_to_change, needed_game
from scorepad.play.dialogue import change_game, record, report, report_entry
from scorepad.play.tonight import game_to_add_to
from scorepad.report.changes import stepped_lines
from scorepad.report.words import seat_changes, where_it_stands
from scorepad.sitting import Sitting
from scorepad.storage.games import games


@command("undo", "undo --restore --game friday")
@click.option(
    "--restore",
    is_flag=True,
    help="Bring back the last version scorepad saved, in place of a damaged or edited file, which is kept.",
)
@options.to_change_a_game
def undo(sitting: Sitting, restore: bool, game: str | None) -> None:
    """Take back the last change."""
    if restore:
        change = games.restore(needed_game(sitting, game))
        report(sitting, change, [f"Restored {harmless(change.path)}", where_it_stands(change.after)])
    else:
        change = games.undo(game_to_change(sitting, game))
        report(sitting, change, stepped_lines("Undone", change.after, change.before, now=change.after))


@command("redo")
@options.to_change_a_game
def redo(sitting: Sitting, game: str | None) -> None:
    """Put back what undo took."""
    change = games.redo(game_to_change(sitting, game))
    report(sitting, change, stepped_lines("Redone", change.before, change.after, now=change.after))


@command("adjust Bob=-50 --note renege", 'adjust Ann=620 Bob=480 --note "from paper"')
@click.argument("scores", metavar="WHO=POINTS...", nargs=-1, required=True, shell_complete=completion.whose)
@options.note
@options.to_change_a_game
def adjust(sitting: Sitting, scores: Sequence[str], note: str | None, game: str | None) -> None:
    """Add a penalty, or scores carried over from paper."""
    path = game_to_add_to(sitting, game)
    change = record(sitting, path, lambda now, answers: deals.adjust(now, scores, note or "", answers))
    report_entry(sitting, change)


@command("seat Bob=Joe", "seat Ann=Bob")
@click.argument("changes", metavar="OLD=NEW...", nargs=-1, required=True, shell_complete=completion.whose)
@options.to_change_a_game
def seat(sitting: Sitting, changes: Sequence[str], game: str | None) -> None:
    """Give a player's seat to a newcomer, or swap two players.

    The score, the turn to deal and the open deal stay with the seat. Earlier deals keep their names.
    """
    change = change_game(sitting, game_to_change(sitting, game), lambda now: change_seats(now, changes))
    moved = seat_changes(change.before.table, change.after.table) or "Nothing changed."
    report(sitting, change, [moved, where_it_stands(change.after)])
