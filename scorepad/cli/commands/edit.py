"""`edit`: correcting a deal, a rule or a name."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, console, deal_options, options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.dialogue import help_and_back, record
from scorepad.cli.hearing import read_or_hear
from scorepad.cli.outcome import report
from scorepad.cli.prompt_state import at_the_prompt
from scorepad.entry import deals
from scorepad.entry.games import edit_game
from scorepad.entry.guided import go_through
from scorepad.entry.questions import Answers
from scorepad.notation.arguments import Typed, read_options
from scorepad.notation.text import read_number
from scorepad.report.changes import edited_lines
from scorepad.rules.deal import Deal
from scorepad.rules.game import Game, Standings


@command(
    "edit 2",
    "edit 2 --bid 310",
    "edit 2 -m Bob=80 -t 170",
    "edit 3 --delete",
    "edit --rule target=1000",
    "edit --rename Ann=Anne",
)
@click.argument("number", metavar="[N]", required=False)
@deal_options.deal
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

    Only the values given change, and the totals are worked out again. With none, the deal's
    questions are asked again. --rule, --rename and --end are for the whole game, and take no N.
    """
    given = deal_options.typed(**typed)
    values, whole_game = given != Typed(), bool(rules or renames or end)
    can_ask = console.can_ask() or (at_the_prompt() is not None and not as_json)
    guided = number is not None and can_ask and not (values or delete or whole_game)
    if not guided:
        _check_edit(number is not None, values, delete, whole_game)
    place = None if number is None else read_number(number, "the deal's number")

    def edited(now: Standings, answers: Answers) -> Game:
        if place is None:
            return edit_game(now, rules, renames, end)
        if guided:
            return go_through(now, place, answers)
        table = now.line(place).table
        if delete:
            return deals.delete(now, place)
        draft = deals.Draft(now, place - 1, now.line(place).deal or Deal(now.dealer), table)
        statement = read_or_hear(lambda typed, _: read_options(typed, table), given, (), lambda: draft)
        return deals.edit(now, place, statement, answers)

    change = record(needed_game(game), edited, help_and_back if guided else None)
    entry = None if delete else place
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
