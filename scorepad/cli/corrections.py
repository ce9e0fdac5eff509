"""The commands that put things right: undo, redo and edit."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, console, options
from scorepad.cli.recording import record, report, warn_if_kept
from scorepad.cli.starting import needed_game
from scorepad.entry import deals
from scorepad.entry.games import edit_game
from scorepad.entry.slip import Slip
from scorepad.report import documents
from scorepad.report.changes import edited_lines, stepped_lines
from scorepad.report.words import where_it_stands
from scorepad.rules.game import Game, Standings
from scorepad.storage import games


@click.command(epilog=console.examples("undo", "undo --restore --game friday"))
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
        warn_if_kept(kept)
    else:
        change = games.undo(path)
        report(change, stepped_lines("Undone", change.after, change.before, now=change.after), as_json)


@click.command(epilog=console.examples("redo"))
@options.game()
@options.as_json
def redo(game: str | None, as_json: bool) -> None:
    """Put back what undo took."""
    change = games.redo(needed_game(game))
    report(change, stepped_lines("Redone", change.before, change.after, now=change.after), as_json)


@click.command(
    epilog=console.examples(
        "edit 2 --bid 310",
        "edit 2 -m Bob=80 -t 170",
        "edit 3 --delete",
        "edit --rule target=1000",
        "edit --rename Ann=Anne",
    )
)
@click.argument("number", metavar="[N]", required=False)
@options.deal
@click.option("--delete", is_flag=True, help="Remove deal N.")
@options.rules
@click.option(
    "--rename",
    "renames",
    metavar="OLD=NEW",
    multiple=True,
    shell_complete=completion.whose,
    help="Change a player's name.",
)
@click.option("--end", is_flag=True, help="Stop the game now; the leader wins.")
@options.game()
@options.as_json
def edit(
    number: str | None,
    delete: bool,
    rules: Sequence[str],
    renames: Sequence[str],
    end: bool,
    game: str | None,
    as_json: bool,
    **typed: Any,
) -> None:
    """Correct deal N, or the game's rules or names.

    Only the values given change, and the totals are worked out again. --rule, --rename and --end
    are for the whole game, and take no N.
    """
    slip = options.slip_from(**typed)
    _check_edit(
        number is not None, values=slip != Slip(), delete=delete, whole_game=bool(rules or renames or end)
    )

    def edited(now: Standings, answers: deals.Answers) -> Game:
        if number is None:
            return edit_game(now, rules, renames, end)
        place = deals.entry_number(number, now)
        return deals.delete(now, place) if delete else deals.edit(now, place, slip, answers)

    change = record(needed_game(game), edited)
    entry = None if number is None or delete else deals.entry_number(number, change.after)
    report(change, edited_lines(change.before, change.after, entry), as_json, entry)


def _check_edit(numbered: bool, values: bool, delete: bool, whole_game: bool) -> None:
    if not (values or delete or whole_game):
        raise click.UsageError(
            "say what to change, as in `edit 2 --bid 310`, `edit 2 -m Bob=80` or `edit 2 -t 170`."
        )
    if numbered and whole_game:
        raise click.UsageError(
            "--rule, --rename and --end are for the whole game. Leave out the deal's number."
        )
    if not numbered and (values or delete):
        raise click.UsageError(
            "say which deal, as in `scorepad edit 2 ...`. `scorepad standings` shows their numbers."
        )
    if values and delete:
        raise click.UsageError(
            "--delete removes the whole deal. Leave out the other options, or leave out --delete."
        )
