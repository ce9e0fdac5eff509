"""`edit`: correcting a deal, a rule or a name."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from scorepad.cli import completion, deal_options, options
from scorepad.cli.command import command
from scorepad.cli.regrouping import Regrouped, Regrouping
from scorepad.entry import deals
from scorepad.entry.games import edit_game
from scorepad.notation.arguments import Typed
from scorepad.notation.text import read_count
from scorepad.play import editing
from scorepad.play.choosing import game_to_change
from scorepad.play.house_rules import offer_to_keep
from scorepad.sitting import Sitting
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
    kind=Regrouping,
)
@click.argument("words", metavar="[N [BIDDER BID [TRUMP]] [[MELD MELD] TRICKS]]", nargs=-1)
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
@options.to_change_a_game
def edit(
    sitting: Sitting,
    words: Sequence[str],
    regrouped: Regrouped,
    delete: bool,
    sheet: str | None,
    rules: Sequence[str],
    renames: Sequence[str],
    end: bool,
    game: str | None,
    **typed: Any,
) -> None:
    """Correct deal N, or the game's rules or names.

    Only what you give is changed, and the totals are worked out again. With none, the deal's
    questions are asked again; alone, that is the open deal or else the last. --sheet, --rule, --rename
    and --end are for the whole game, and take no N.
    """
    number = words[0] if words else None
    if number in regrouped.words:
        regrouped.words.remove(number)
    given = deal_options.given(deal_options.typed(**typed), words[1:], regrouped)
    values = given.regrouped.typed != Typed() or bool(given.regrouped.words)
    whole_game = bool(rules or renames or end or sheet is not None)
    _check_edit(number is not None, values, delete, whole_game)
    # Inside `play`, even a pipe is asked about a deal that it names.
    is_asked_anyway = sitting.is_a_prompt and number and not sitting.asker.as_json
    if not (values or delete or whole_game or is_asked_anyway):
        refusal = click.UsageError("say what to change, as in `edit 2 --bid 310` or `edit 2 -t 170`.")
        sitting.asker.insist(refusal)
    if whole_game:
        new = None if sheet is None else load_sheet(sheet)
        edited = partial(edit_game, sheet=new, rules=rules, renames=renames, end=end)
        path = game_to_change(sitting, game)
        editing.edit_the_game(sitting, path, edited, changes_rules=bool(new or rules))
        if rules and not new:
            offer_to_keep(sitting, games.load(path).table.sheet.name, rules)
        return
    place = None if number is None else read_count(number, "the deal's number")
    path = game_to_change(sitting, game)
    if place is None:
        place = deals.latest_deal(games.load(path))
    if delete:
        editing.delete_a_deal(sitting, path, place)
    elif values:
        editing.edit_a_deal(sitting, path, game, place, given)
    else:
        editing.ask_a_deal_again(sitting, path, place)


def _check_edit(numbered: bool, values: bool, delete: bool, whole_game: bool) -> None:
    if numbered and whole_game:
        raise click.UsageError("--sheet, --rule, --rename and --end are for the whole game. Leave out N.")
    if not numbered and (values or delete):
        raise click.UsageError("say which deal, as in `edit 2 ...`. `standings` shows their numbers.")
    if values and delete:
        raise click.UsageError("--delete removes the whole deal. Leave it out, or the other options.")
