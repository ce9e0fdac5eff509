"""The `club` commands about many nights: the season, its earlier weeks, the list of nights, and exports."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, options, putting_aside
from scorepad.cli.command import command
from scorepad.cli.exporting import file_and_format, format_for, write_out
from scorepad.club.desk.tonight import night_to_read
from scorepad.club.documents import nights_document
from scorepad.club.export import night_notice, season_notice
from scorepad.club.importing import settling
from scorepad.club.importing.stand_in import import_night
from scorepad.club.names import matching
from scorepad.club.ranking import ORDERS
from scorepad.club.report import nights_lines
from scorepad.club.saved import board_of, nights, saved_boards
from scorepad.club.season import (
    Season,
    WhichSeason,
    keep,
    saved_season,
    season_document,
    season_lines,
    with_those_kept,
)
from scorepad.report.notice import notice_as
from scorepad.sitting import Sitting
from scorepad.storage.home import NIGHTS
from scorepad.terminal import console

_which_season = options.together(
    options.single(
        "--rank",
        type=click.Choice(list(ORDERS), case_sensitive=False),
        help="Default: as the latest night ranks.",
    ),
    options.single("--min-nights", metavar="N", help="Leave out those who came to fewer."),
    options.period,
    options.sheet,
)


@command(
    "club season",
    "club season --rank average --min-nights 3",
    'club season --since "1 Sep" --save',
    name="season",
)
@_which_season
@click.option(
    "--save", is_flag=True, help="Keep these options for later seasons and exports; alone, clear them."
)
@options.as_json
@options.yes
def show_season(sitting: Sitting, save: bool, **typed: Any) -> None:
    """Add up the nights, and rank the members.

    It counts the nights on the same sheet as the latest, unless --sheet names another.
    """
    which = WhichSeason(**typed)
    if save and which.rules:
        raise click.UsageError("--save cannot keep --rule. Leave that out, or name a sheet with --sheet.")
    season = _settled(sitting, which if save else with_those_kept(which))
    notes = [keep(which)] if save else []
    sitting.show(lambda: season_document(season), season_lines(season), notes)


def _settled(sitting: Sitting, which: WhichSeason) -> Season:
    season, doubts = saved_season(which, console.warn)
    sitting.asker.settle(doubts, "Add up the rest?")
    sitting.asker.start_afresh()
    return season


@command(
    "club import autumn.csv",
    "club import autumn.csv --sheet double-deck",
    "club import marge.toml",
    name="import",
)
@click.argument("file", type=click.Path(readable=False))
@options.sheet
@options.as_json
@options.yes
def import_weeks(sitting: Sitting, file: str, sheet: str | None, rules: Sequence[str]) -> None:
    """Bring in earlier weeks from a CSV, or a night from another laptop.

    A CSV needs a column of names, and a column of totals for each night, headed by its date.
    An empty cell, x, - or absent means away. A date that has a night already is not imported again.
    """

    if not file.lower().endswith(".toml"):
        settling.import_weeks(sitting, file, sheet, rules)
    elif sheet is not None or rules:
        raise click.UsageError("a night's file has its own rules, so it takes neither --sheet nor --rule.")
    else:
        import_night(sitting, file)


@command("club nights", "club nights --player Kowalsky", "club nights --delete practice", name="nights")
@options.single("--player", metavar="WHO", help="Only nights with a player of this name, or this word in it.")
@options.single(
    "--delete", metavar="NIGHT", shell_complete=completion.saved_nights, help="Put a night aside."
)
@options.single("--undelete", metavar="NIGHT", help="Bring it back.")
@options.as_json
def list_nights(sitting: Sitting, player: str | None, delete: str | None, undelete: str | None) -> None:
    """List the saved nights, the latest first."""
    if [player, delete, undelete].count(None) < 2:
        raise click.UsageError("--player, --delete and --undelete each go alone.")
    done = []
    if delete is not None:
        done = [putting_aside.delete_night(sitting, delete)]
    if undelete is not None:
        done = [putting_aside.undelete(nights, undelete)]
    found = list(reversed(saved_boards(console.warn).items()))
    nothing = "No club night yet. `scorepad club desk` starts one."
    if player is not None:
        found = [(path, board) for path, board in found if matching(player, board.night.players)]
        nothing = "No night has that player."
    lines = nights_lines([(NIGHTS.name(path), board) for path, board in found], nothing)
    sitting.show(lambda: nights_document(found), done or lines)


@command("club export friday.html", "club export season.csv --season")
@file_and_format
@click.option("--season", "whole_season", is_flag=True, help="The season, in place of the night.")
@_which_season
@options.night
@options.yes
def export(
    sitting: Sitting, file: str, kind: str | None, whole_season: bool, night: str | None, **which: Any
) -> None:
    """Write the night as a page to pin up, CSV, Markdown or text."""

    kind = format_for(file, kind)
    if (whole_season and night is not None) or (any(which.values()) and not whole_season):
        raise click.UsageError(
            "--night goes with a night. --rank, --min-nights, --since, --until, --sheet and --rule "
            "go with --season."
        )
    if whole_season:
        path = None
        notice = season_notice(_settled(sitting, with_those_kept(WhichSeason(**which))))
    else:
        path = night_to_read(sitting, night)
        notice = night_notice(board_of(nights.load(path), console.warn))
    write_out(sitting, notice_as(kind, notice), file, kind, path)


COMMANDS = (show_season, import_weeks, list_nights, export)
