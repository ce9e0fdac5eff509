"""`club`: a night of many tables, and its season."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from scorepad.cli import console, options
from scorepad.cli.command import Command, command, examples
from scorepad.cli.export_file import file_and_format, format_for, write_out
from scorepad.cli.night import (
    change_night,
    chosen_night,
    needed_night,
    night_and_json,
    night_option,
    quietly,
    report_night,
    seasons_nights,
    this_round,
)
from scorepad.cli.offers import yes_or_no
from scorepad.club import rounds, slips
from scorepad.club.night import Board, ClubTable, Night, is_for_a_club, versus
from scorepad.club.notation import (
    Plan,
    as_planned,
    check_count,
    find_pair,
    fresh_night,
    read_entrants,
    read_slip,
)
from scorepad.club.ranking import season
from scorepad.club.report import night_changes, night_lines, season_document, season_lines
from scorepad.club.saved import board_of, nights, strangers
from scorepad.errors import ScorepadError
from scorepad.notation.names import split_rename
from scorepad.notation.text import read_number
from scorepad.report.layout import dim
from scorepad.storage.games import games
from scorepad.storage.keeper import Saved
from scorepad.storage.sheets import new_sheet
from scorepad.storage.shelves import GAMES, NIGHTS
from scorepad.wording import harmless


class _Club(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_Club,
    invoke_without_command=True,
    epilog=examples(
        "club new Ann Bob Cal Dee Eve Fay Gus Hal Ida --rounds 5",
        "club score Ann=312 Hal=280",
        "club next",
        "club",
    ),
)
@options.watch
@night_and_json
@click.pass_context
def club(context: click.Context, watch: bool, night: str | None, as_json: bool) -> None:
    """Run a club night: the draw, the slips and the ranking.

    Alone, it shows the night as it stands.
    """
    if context.invoked_subcommand is None:
        context.invoke(standings, watch=watch, night=night, as_json=as_json)
    elif watch or as_json or night is not None:
        raise click.UsageError(f"options go after `club {context.invoked_subcommand}`.")


@command(
    "club new Ann Bob Cal Dee Eve --rounds 5", "club new Ann+Cal Bob+Dee --no-draw", "club new --rematch"
)
@click.argument("names", metavar="NAME...", nargs=-1)
@options.single("--deals", metavar="N", help="Deals in a round. Default: 4.")
@options.single("--rounds", metavar="N", help="Rounds in the night. Default: no limit.")
@click.option("--no-draw", is_flag=True, help="The club seats itself, and slips name both pairs.")
@options.single("--seed", metavar="N", help="The same seed and names give the same draw.")
@click.option("--rematch", is_flag=True, help="Keep the last night's players and settings.")
@options.sheet
@night_and_json
def new(rematch: bool, sheet: str | None, night: str | None, as_json: bool, **typed: Any) -> None:
    """Start a night, and draw round 1.

    Names typed as pairs (Ann+Cal) stay together all night.
    """
    plan, today = Plan(**typed), datetime.date.today()
    if rematch and (plan.names or sheet is not None):
        raise ScorepadError("--rematch keeps the players and the sheet. Leave out those, or --rematch.")
    if rematch:
        start = nights.load(needed_night(None))
    else:
        start = fresh_night(plan, new_sheet(sheet, is_for_a_club), today)
    paths = NIGHTS.free_paths(str(today)) if night is None else [NIGHTS.path(night)]
    path, started = nights.create(as_planned(start, plan, today), paths, then=NIGHTS.make_current)
    saved_as = dim(f"Saved as {harmless(path)}")
    report_night(Saved(path, started, started), lambda board: [*this_round(board), saved_as], as_json)


@command("club score Ann=312 Hal=280", "club score Ann=213 Hal=280 --round 2", "club score --delete Ann")
@click.argument("totals", metavar="WHO=N WHO=N", nargs=-1)
@options.single("--round", "asked", metavar="N", help="An earlier round.")
@options.single("--delete", metavar="WHO", help="Take this player's table out: its players sat out.")
@night_and_json
def score(
    totals: Sequence[str], asked: str | None, delete: str | None, night: str | None, as_json: bool
) -> None:
    """Enter one table's slip, or correct it.

    Any player names their pair. Where the club seats itself, name both pairs: Ann+Cal=312 Bob+Dee=280.
    """
    if len(totals) != (2 if delete is None else 0):
        raise click.UsageError("give the two pairs' totals, as in Ann=312 Hal=280; or just --delete WHO.")
    number = None if asked is None else read_number(asked, "the round")

    def scored(board: Board) -> Night:
        now, played = board.night, slips.round_number(board.night, number)
        if delete is None:
            return slips.with_slip(now, played, read_slip(totals, now))
        return slips.without_table(now, played, slips.table_named(now, played, [find_pair(delete, now)]))

    _report_changes(change_night(night, scored), as_json)


@command("club play Bob", "club play Ann+Cal Bob+Dee")
@click.argument("names", metavar="WHO", nargs=-1, required=True)
@night_option
def play(names: Sequence[str], night: str | None) -> None:
    """Keep one table's round deal by deal.

    It is an ordinary saved game, and after the last deal its totals are the slip.
    """
    from scorepad.cli.prompt import keep_score
    from scorepad.cli.sitting_down import show_and_carry_on

    def sit_down() -> Path:
        created: list[Path] = []
        try:
            saved = change_night(
                night, lambda board: _with_a_game(board, names, chosen_night(night).stem, created)
            )
        except ScorepadError:
            for path in created:
                games.discard(path)
            raise
        table = _table(saved.after, names)
        for warning in saved.warnings:
            console.warn(warning)
        if table.slip:
            console.warn("a typed slip overrides this game's totals.")
        GAMES.make_current(path := GAMES.path(table.game or ""))
        if mismatch := strangers(table, games.load(path)):
            console.warn(mismatch)
        return show_and_carry_on(path)

    keep_score(sit_down, is_over=lambda standings: slips.slip_of(standings) is not None)


def _table(night: Night, names: Sequence[str]) -> ClubTable:
    return slips.table_named(
        night, slips.round_number(night, None), [find_pair(name, night) for name in names]
    )


def _with_a_game(board: Board, names: Sequence[str], night_name: str, created: list[Path]) -> Night:
    night, number = board.night, len(board.night.rounds)
    table = _table(night, names)
    if table.game:
        return night
    if table.slip or night.ended:
        raise ScorepadError(f"table {table.number} is done. To correct its slip, use `scorepad club score`.")
    paths = GAMES.free_paths(f"{night_name.strip()}-round-{number}-table-{table.number}")
    path, _ = games.create(slips.table_game(night, table), paths, then=GAMES.remember)
    created.append(path)
    return slips.with_table(night, number, table._replace(game=path.stem))


@command("club next", name="next")
@night_and_json
def next_round(night: str | None, as_json: bool) -> None:
    """Draw the next round."""
    report_night(change_night(night, rounds.next_round), this_round, as_json)


@command("club end")
@night_and_json
def end(night: str | None, as_json: bool) -> None:
    """Finish the night now."""
    path = needed_night(night)
    for table in (dropped := rounds.dropped_in_play(quietly(nights.load(path)))):
        console.warn(
            f"table {table.number} ({versus(table.pairs)}) is part-way through its round, which "
            f"ending the night drops. Its deals stay in the game {table.game}."
        )
    if dropped and console.can_ask() and not yes_or_no("End it now?", on_enter=False):
        console.say(["Nothing was changed."])
        return
    report_night(nights.change(path, lambda now: rounds.end(quietly(now))), night_lines, as_json)


@command("club standings", "club standings --watch")
@options.watch
@night_and_json
def standings(watch: bool, night: str | None, as_json: bool) -> None:
    """This round's tables, and the ranking."""
    now = nights.load(path := needed_night(night))
    if watch:
        console.watch(lambda: _watched(chosen_night(night)), from_the_top=True)
    else:
        report_night(Saved(path, now, now), night_lines, as_json)


@command("club join Joe", "club join Joe+Kay")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@night_and_json
def join(names: Sequence[str], night: str | None, as_json: bool) -> None:
    """Add a late arrival."""
    _report_changes(change_night(night, lambda board: rounds.join(board, read_entrants(names))), as_json)


@command("club leave Ann")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@night_and_json
def leave(names: Sequence[str], night: str | None, as_json: bool) -> None:
    """Let a player go early, keeping their points."""

    check_count(names)

    def left(board: Board) -> Night:
        return rounds.leave(board, [player for name in names for player in find_pair(name, board.night)])

    _report_changes(change_night(night, left), as_json)


@command("club rename Ann=Anne")
@click.argument("change", metavar="OLD=NEW")
@night_and_json
def rename(change: str, night: str | None, as_json: bool) -> None:
    """Mend a name."""

    def renamed(board: Board) -> Night:
        place, name = split_rename(change, board.night.players)
        return rounds.rename(board.night, board.night.players[place], name)

    _report_changes(change_night(night, renamed), as_json)


@command("club undo")
@click.option("--restore", is_flag=True, help="Bring back the last version scorepad saved.")
@night_and_json
def undo(restore: bool, night: str | None, as_json: bool) -> None:
    """Take back the last change."""
    if restore:
        report_night(nights.restore(chosen_night(night)), night_lines, as_json)
    else:
        _report_changes(nights.undo(needed_night(night)), as_json, "Undone.")


@command("club redo")
@night_and_json
def redo(night: str | None, as_json: bool) -> None:
    """Put back what undo took."""
    _report_changes(nights.redo(needed_night(night)), as_json, "Redone.")


def _watched(path: Path) -> list[str]:
    warnings = [warning] if (warning := nights.setback(path)) else []
    board = board_of(nights.load(path), warnings.append)
    return [*map(console.as_a_warning, warnings), *night_lines(board)]


def _report_changes(saved: Saved[Night], as_json: bool, *first: str) -> None:
    report_night(saved, lambda board: [*first, *night_changes(quietly(saved.before), board)], as_json)


@command("club season", "club season --since 2026-09-01 --sheet double-deck", name="season")
@options.period
@options.sheet
@options.as_json
def show_season(as_json: bool, **which: Any) -> None:
    """Add up the nights of one sheet: by default, the latest night's."""
    boards, others = seasons_nights(**which)
    console.show(as_json, lambda: season_document(boards, season(boards)), season_lines(boards, others))


@command("club export friday.html", "club export season.csv --season")
@file_and_format
@click.option("--season", "whole_season", is_flag=True, help="The season, in place of the night.")
@options.period
@options.sheet
@night_option
def export(file: str, kind: str | None, whole_season: bool, night: str | None, **which: Any) -> None:
    """Write the night as CSV, Markdown or a page to pin up."""
    from scorepad.club import export as club_export  # these load tabulate
    from scorepad.report.notice import notice_as

    kind = format_for(file, kind)
    if night is not None if whole_season else any(which.values()):
        raise click.UsageError(
            "--night goes with a night; --since, --until, --sheet and --rule with --season."
        )
    if path := None if whole_season else needed_night(night):
        notice = club_export.night_notice(board_of(nights.load(path), console.warn))
    else:
        notice = club_export.season_notice(seasons_nights(**which)[0])
    write_out(notice_as(kind, notice), file, kind, path)


for subcommand in (new, score, play, next_round, end, standings, join, leave, rename, undo, redo):
    club.add_command(subcommand)
for subcommand in (show_season, export):
    club.add_command(subcommand)
