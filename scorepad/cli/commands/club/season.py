"""The `club` commands about many nights: the season, its earlier weeks, the list of nights, and exports."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from scorepad.cli import completion, console, options
from scorepad.cli.command import command
from scorepad.cli.export_file import file_and_format, format_for, write_out
from scorepad.cli.night import needed_night, night_option, quietly, read_file
from scorepad.cli.open_prompt import the_prompt
from scorepad.club.documents import nights_document
from scorepad.club.names import matching
from scorepad.club.night import Board, Night
from scorepad.club.ranking import ORDERS
from scorepad.club.report import nights_lines
from scorepad.club.saved import board_of, kin_of, nights
from scorepad.club.season import Season, season_document, season_lines, season_of
from scorepad.errors import ScorepadError
from scorepad.notation.dates import Period, read_period
from scorepad.notation.house_rules import with_settings
from scorepad.notation.text import read_number
from scorepad.report.words import sheet_name
from scorepad.rules.sheet import Sheet, scale
from scorepad.rules.table import folded
from scorepad.storage.copies import without_copies
from scorepad.storage.files import last_played
from scorepad.storage.sheets import load_sheet, new_sheet, sheet_files
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import counted, for_a_shell, harmless, listed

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
    "club season", "club season --rank average --min-nights 3", 'club season --since "1 Sep"', name="season"
)
@_which_season
@options.as_json
def show_season(as_json: bool, **which: Any) -> None:
    """Add up the nights of one sheet: by default, the latest night's."""
    season = _season(**which)
    console.show(as_json, lambda: season_document(season), season_lines(season))


def _season(
    rank: str | None,
    min_nights: str | None,
    since: str | None,
    until: str | None,
    sheet: str | None,
    rules: Sequence[str],
) -> Season:
    period = read_period(since, until, datetime.date.today())
    least = 0 if min_nights is None else read_number(min_nights, "the number of nights")
    paths = without_copies(NIGHTS.saved(), nights, kin_of, console.warn)
    boards = [board for _, board in _boards(paths, period) if board.has_a_slip or board.unopened]
    season = season_of(
        boards, _seasons_sheet(sheet, rules, [board.night.sheet for board in boards]), rank, least
    )
    if season.rank == "wins" and (imported := sum(bool(board.night.imported) for board in season.boards)):
        console.warn(f"this ranks by wins, but counts {counted(imported, 'imported night')} with none.")
    return season


def _boards(paths: Iterable[Path], period: Period) -> list[tuple[Path, Board]]:
    """The nights that open, earliest first."""
    saved = nights.load_all(sorted(paths, key=last_played), console.warn)
    boards = [(path, board_of(night, console.warn)) for path, night in saved if period.has(night.date)]
    return sorted(boards, key=lambda found: found[1].night.date)


def _seasons_sheet(name: str | None, rules: Sequence[str], played: list[Sheet]) -> Sheet | None:
    """A name alone means that sheet as it stands, if it was played so, and otherwise as last played."""
    if name is None and not rules:
        return played[-1] if played else None
    namesakes = [sheet for sheet in played if name is None or folded(sheet.name) == folded(name)]
    if namesakes and (name is None or name.casefold() not in sheet_files()):
        return with_settings(namesakes[-1], rules)
    asked = with_settings(new_sheet(name), rules)
    return asked if rules or not namesakes or scale(asked) in map(scale, namesakes) else namesakes[-1]


@command("club import autumn.csv", "club import autumn.csv --sheet double-deck", name="import")
@click.argument("file", type=click.Path(readable=False))
@options.sheet
@options.as_json
def import_weeks(file: str, sheet: str | None, rules: Sequence[str], as_json: bool) -> None:
    """Bring in earlier weeks from a spreadsheet's CSV.

    It needs a column of names, and a column of totals for each night, headed by its date.
    An empty cell is an absence. A date that has a night already is skipped.
    """
    from scorepad.club.earlier_weeks import read_weeks  # it loads csv

    passed_over: list[str] = []
    weeks = read_file(file, lambda text: read_weeks(text, datetime.date.today(), passed_over))
    opened = dict(_boards(NIGHTS.saved(), Period(None, None)))
    boards = list(opened.values())
    usual = boards[-1].night.sheet if boards else load_sheet("standard")
    in_use = with_settings(usual if sheet is None else load_sheet(sheet), rules)
    known = {board.night.date for board in boards if board.has_a_slip or board.unopened}
    damaged = (nights.last_good(path) for path in NIGHTS.saved() if path not in opened)
    known |= {night.date for _, _, night in filter(None, damaged)}  # it may yet be restored
    created = _create_all([week.as_a_night(in_use) for week in weeks if week.date not in known])
    lines = [f"Imported {counted(len(created), 'night')}, on the {sheet_name(in_use)}."]
    if skipped := [week.date for week in weeks if week.date in known]:
        lines.append(f"Skipped, as there is a night already: {listed(skipped, 'and')}.")
    if passed_over:
        lines.append(f"Passed over: {listed(passed_over, 'and')}.")
    console.show(
        as_json,
        lambda: nights_document((path, quietly(night)) for path, night in created),
        lines,
        lines[1:] if as_json else (),
    )


def _create_all(new: Sequence[Night]) -> list[tuple[Path, Night]]:
    """All of them, or none."""
    created = []
    try:
        for night in new:
            created.append(nights.create(night, NIGHTS.free_paths(str(night.date)), then=NIGHTS.remember))
    except (ScorepadError, KeyboardInterrupt):
        for path, _ in created:
            nights.discard(path)
        raise
    return created


@command("club nights", "club nights --player Kowalsky", "club nights --delete practice", name="nights")
@options.single("--player", metavar="WHO", help="Only nights with a player of this name, or this word in it.")
@options.single(
    "--delete", metavar="NIGHT", shell_complete=completion.saved_nights, help="Put a night aside."
)
@options.single("--undelete", metavar="NIGHT", help="Bring it back.")
@options.as_json
def list_nights(player: str | None, delete: str | None, undelete: str | None, as_json: bool) -> None:
    """List the saved nights, the latest first."""
    if [player, delete, undelete].count(None) < 2:
        raise click.UsageError("--player, --delete and --undelete each go alone.")
    done = [] if delete is None and undelete is None else [_move(delete, undelete)]
    found = _boards(NIGHTS.saved(), Period(None, None))[::-1]
    found = [
        (path, board) for path, board in found if player is None or matching(player, board.night.players)
    ]
    nothing = (
        "No club night yet. `scorepad club desk` starts one."
        if player is None
        else "No night has that player."
    )
    lines = nights_lines([(NIGHTS.name(path), board) for path, board in found], nothing)
    console.show(as_json, lambda: nights_document(found), done or lines)


def _move(delete: str | None, undelete: str | None) -> str:
    from scorepad.storage.moving import Mover  # listing has no use for it

    moving = Mover(nights, console.warn)
    if delete is None:
        return f"{harmless(NIGHTS.name(moving.undelete(undelete or '')))} is back."
    if (path := NIGHTS.existing(delete)) == the_prompt().night:
        raise ScorepadError("that is the night at the desk. Leave the desk first.")
    moving.delete(path)
    name = for_a_shell(harmless(NIGHTS.name(path)))
    return f"Put aside. To bring it back: scorepad club nights --undelete {name}"


@command("club export friday.html", "club export season.csv --season")
@file_and_format
@click.option("--season", "whole_season", is_flag=True, help="The season, in place of the night.")
@_which_season
@night_option
def export(file: str, kind: str | None, whole_season: bool, night: str | None, **which: Any) -> None:
    """Write the night as a page to pin up, CSV, Markdown or text."""
    from scorepad.club.export import night_notice, season_notice  # these load tabulate
    from scorepad.report.notice import notice_as

    kind = format_for(file, kind)
    if (whole_season and night is not None) or (any(which.values()) and not whole_season):
        raise click.UsageError(
            "--night goes with a night. --rank, --min-nights, --since, --until, --sheet and --rule "
            "go with --season."
        )
    path = None if whole_season else needed_night(night)
    notice = (
        night_notice(board_of(nights.load(path), console.warn)) if path else season_notice(_season(**which))
    )
    write_out(notice_as(kind, notice), file, kind, path)


COMMANDS = (show_season, import_weeks, list_nights, export)
