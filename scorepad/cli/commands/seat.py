"""`seat`: a substitute, or a swap."""

from collections.abc import Sequence

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.entry.games import change_seats
from scorepad.play.choosing import game_to_change
from scorepad.play.dialogue import change_game
from scorepad.play.reporting import report
from scorepad.report.words import seat_changes, where_it_stands
from scorepad.sitting import Sitting


@command("seat Bob=Joe", "seat Ann=Bob")
@click.argument("changes", metavar="OLD=NEW...", nargs=-1, required=True, shell_complete=completion.whose)
@options.game()
@options.yes
@options.as_json
def seat(sitting: Sitting, changes: Sequence[str], game: str | None) -> None:
    """Give a player's seat to a newcomer, or swap two players.

    The score, the turn to deal and the open deal stay with the seat. Earlier deals keep their names.
    """
    change = change_game(sitting, game_to_change(sitting, game), lambda now: change_seats(now, changes))
    moved = seat_changes(change.before.table, change.after.table) or "Nothing changed."
    report(sitting, change, [moved, where_it_stands(change.after)])
