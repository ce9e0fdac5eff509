"""The `club` commands about one table: its slip, its seats and its game."""

import re
from collections.abc import Sequence

import click

from scorepad.cli import commands, options
from scorepad.cli.command import command, for_a_prompt
from scorepad.club import slips
from scorepad.club.desk import tonight
from scorepad.club.desk.table_round import keep_a_round
from scorepad.club.importing.earlier import set_totals, without_a_total
from scorepad.club.night import Board, Night
from scorepad.club.notation import read_slip
from scorepad.club.saved import nights
from scorepad.club.slips import games_to_reseat
from scorepad.doubts import Doubted
from scorepad.sitting import Sitting


@command(
    "club score --table 3 700 500",
    "club score Ann=312 Hal=280",
    "club score Ann=213 Hal=280 --round 2",
    "club score --clear Ann",
    ignore_unknown_options=True,  # so that -50 is a total
)
@click.argument("totals", metavar="WHO=N WHO=N", nargs=-1)
@options.single(
    "--table",
    metavar="N",
    help="The table's number. Then give just its two totals, as its pairs are printed.",
)
@options.earlier_round
@options.single(
    "--clear",
    metavar="WHO",
    help="Take back a table's slip, whether typed or kept by `club play`. WHO may be the table's number.",
)
@options.single("--delete", metavar="WHO", help="Take this player's table out: its players sat out.")
@options.to_change_a_night
def score(
    sitting: Sitting,
    totals: Sequence[str],
    table: str | None,
    asked: str | None,
    night: str | None,
    **removing: str | None,
) -> None:
    """Enter one table's slip, or correct it.

    Either partner's name will do. Where the club seats itself, name both pairs: Ann+Cal=312 Bob+Dee=280.
    On an imported night, WHO=N sets that member's total.
    """
    for total in totals:
        if re.match("--?[a-z]", total):
            raise click.NoSuchOption(total.partition("=")[0])
    whos = [who for who in removing.values() if who is not None]
    if totals and not whos and table is None and asked is None and _is_imported(sitting, night):
        set_totals(sitting, tonight.night_to_change(sitting, night), totals)
        return
    if (len(whos), len(totals)) not in ((0, 2), (1, 0)) or (whos and table is not None):
        raise click.UsageError(
            "give the two pairs' totals, as in Ann=312 Hal=280; or just --clear or --delete WHO."
        )

    def removed(board: Board) -> Doubted[Night]:
        if board.night.imported:
            return without_a_total(whos[0], board)
        number = slips.round_number(board.night, asked)
        its_table, doubts = slips.table_meant(board.night, number, whos[0])
        if removing["clear"] is None:
            return Doubted(slips.without_table(board.night, number, its_table), doubts)
        return Doubted(slips.cleared(board.night, number, its_table), doubts)

    path = tonight.night_to_change(sitting, night)
    if whos:
        tonight.report_changes(sitting, tonight.change_night(sitting, path, removed))
    else:
        tonight.report_changes(sitting, tonight.enter_slip(sitting, path, read_slip(totals, table, asked)))


def _is_imported(sitting: Sitting, name: str | None) -> bool:
    path = tonight.night_meant(sitting, name)
    return path is not None and bool(nights.load(path).imported)


@command("club swap Ann Fay", "club swap Ann Fay --round 2", "club swap 1 4")
@click.argument("names", metavar="WHO WHO", nargs=-1, required=True)
@options.earlier_round
@options.to_change_a_night
def swap(sitting: Sitting, names: Sequence[str], asked: str | None, night: str | None) -> None:
    """Make two players change places, or two tables change numbers.

    One may be sitting out, or have just come. Slips stay with the seats. Fixed pairs move together.
    """
    path = tonight.night_to_change(sitting, night)
    saved = tonight.change_night(sitting, path, lambda board: slips.changed_places(board.night, names, asked))
    reminders = games_to_reseat(saved.before, saved.after)
    tonight.report_changes(sitting, saved._replace(notes=(*saved.notes, *reminders)))


@command("club play Bob", "club play Ann+Cal Bob+Dee")
@click.argument("names", metavar="WHO", nargs=-1, required=True)
@options.night
@options.yes
def play(sitting: Sitting, names: Sequence[str], night: str | None) -> None:
    """Keep one table's round deal by deal.

    It is an ordinary saved game, and after the last deal its totals are the slip.
    """

    keep_a_round(
        sitting,
        for_a_prompt(commands.COMMANDS, commands.load_command),
        tonight.night_to_change(sitting, night),
        names,
    )


COMMANDS = (score, swap, play)
