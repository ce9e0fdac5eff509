"""`edit`: correcting a deal, a rule or a name."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from scorepad.cli import completion, console, deal_options, options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.dialogue import help_and_back, record
from scorepad.cli.hearing import read_or_hear
from scorepad.cli.offers import yes_or_no
from scorepad.cli.open_prompt import at_the_prompt, the_prompt
from scorepad.cli.outcome import report
from scorepad.entry import deals
from scorepad.entry.games import edit_game
from scorepad.entry.guided import go_through
from scorepad.entry.questions import Answers
from scorepad.errors import ScorepadError
from scorepad.notation.arguments import Typed, read_options
from scorepad.notation.text import read_number
from scorepad.report.changes import edited_lines, rescored_lines
from scorepad.report.layout import dim
from scorepad.rules.deal import Deal
from scorepad.rules.game import Game, Standings, replay
from scorepad.storage.games import games
from scorepad.storage.sheets import load_sheet


@command(
    "edit 2",
    "edit 2 --bid 310",
    "edit 2 -m Bob=80 -t 170",
    "edit 3 --delete",
    "edit --rule target=1000",
    "edit --sheet double-deck",
    "edit --rename Ann=Anne",
)
@click.argument("number", metavar="[N]", required=False)
@deal_options.deal
@click.option("--delete", is_flag=True, help="Remove deal N.")
@options.sheet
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
    sheet: str | None,
    rules: Sequence[str],
    renames: Sequence[str],
    end: bool,
    game: str | None,
    as_json: bool,
    **typed: Any,
) -> None:
    """Correct deal N, or the game's rules or names.

    Only the values given change, and the totals are worked out again. With none, the deal's
    questions are asked again; alone, that is the open deal or else the last. --sheet, --rule, --rename
    and --end are for the whole game, and take no N.
    """
    given = deal_options.typed(**typed)
    values, whole_game = given != Typed(), bool(rules or renames or end or sheet is not None)
    can_ask = console.can_ask() or (at_the_prompt() is not None and not as_json)
    guided = (console.can_ask() if number is None else can_ask) and not (values or delete or whole_game)
    if not guided:
        _check_edit(number is not None, values, delete, whole_game)
    if whole_game:
        new = None if sheet is None else load_sheet(sheet)
        the_prompt().sheet_was_chosen |= bool(new or rules)
        edited = partial(edit_game, sheet=new, rules=rules, renames=renames, end=end)
        _edit_the_game(needed_game(game), edited, bool(new or rules), as_json)
        return
    place = None if number is None else read_number(number, "the deal's number")
    path = needed_game(game)
    if place is None:
        place = _latest_deal(games.load(path))
    _edit_a_deal(path, place, None if guided else given, delete, as_json)


def _edit_a_deal(path: Path, place: int, given: Typed | None, delete: bool, as_json: bool) -> None:
    """With nothing `given`, the deal's questions are asked again."""
    guided = given is None

    if guided and console.can_ask():
        console.say([dim(f"Deal {place}. Enter keeps what is in brackets.")])

    def edited(now: Standings, answers: Answers) -> Game:
        if given is None:
            return go_through(now, place, answers)
        table = now.line(place).table
        if delete:
            return deals.delete(now, place)
        draft = deals.Draft(now, place - 1, now.line(place).deal or Deal(now.dealer), table)
        statement = read_or_hear(lambda typed, _: read_options(typed, table), given, (), lambda: draft)
        return deals.edit(now, place, statement, answers)

    change = record(path, edited, help_and_back if guided else None)
    entry = None if delete else place
    report(change, edited_lines(change.before, change.after, entry), as_json, entry)


def _latest_deal(now: Standings) -> int:
    numbers = [number for number, entry in enumerate(now.game.entries, 1) if isinstance(entry, Deal)]
    if not numbers:
        raise ScorepadError(
            "this game has no deal to edit yet. `scorepad edit --help` shows what else can change."
        )

    return numbers[-1]


def _edit_the_game(
    path: Path, edited: Callable[[Standings], Game], changes_rules: bool, as_json: bool
) -> None:
    """A terminal is shown what new rules do to the score, and asked, before they are saved."""
    if changes_rules and console.can_ask():
        now = games.load(path)
        if rescored := list(rescored_lines(now, replay(edited(now)), "would go")):
            console.say(rescored)
            if not yes_or_no("Change the rules?", on_enter=True):
                console.say(["Nothing was changed."])
                return
    change = games.change(path, edited)
    before, after = change.before, change.after
    lines = list(edited_lines(before, after, None))
    lines[-1:-1] = rescored_lines(before, after, "goes") if changes_rules else []
    if after.game.entries and after.table.players != before.table.players:
        lines.append(
            dim("That renames them in every deal. For a substitute, undo it and use `seat OLD=NEW`.")
        )
    report(change, lines, as_json)


def _check_edit(numbered: bool, values: bool, delete: bool, whole_game: bool) -> None:
    if not (values or delete or whole_game):
        raise click.UsageError(
            "say what to change, as in `edit 2 --bid 310`, `edit 2 -m Bob=80` or `edit 2 -t 170`."
        )
    if numbered and whole_game:
        raise click.UsageError(
            "--sheet, --rule, --rename and --end are for the whole game. Leave out the deal's number."
        )
    if not numbered and (values or delete):
        raise click.UsageError(
            "say which deal, as in `scorepad edit 2 ...`. `scorepad standings` shows their numbers."
        )
    if values and delete:
        raise click.UsageError(
            "--delete removes the whole deal. Leave out the other options, or leave out --delete."
        )
