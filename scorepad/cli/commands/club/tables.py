"""The `club` commands about one table: its slip, its seats and its game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from scorepad.cli import console, options
from scorepad.cli.command import command
from scorepad.cli.night import (
    change_night,
    enter_slip,
    needed_night,
    night_and_json,
    night_option,
    report_changes,
    round_option,
)
from scorepad.club import slips
from scorepad.club.names import Members, matching
from scorepad.club.night import Board, ClubTable, Night
from scorepad.club.notation import read_slip
from scorepad.club.saved import nights, strangers
from scorepad.club.swaps import games_to_reseat, swapped
from scorepad.errors import Misuse, ScorepadError
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES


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
@round_option
@options.single(
    "--clear", metavar="WHO", help="Take back a table's slip, or let go of its game. WHO may be its number."
)
@options.single("--delete", metavar="WHO", help="Take this player's table out: its players sat out.")
@night_and_json
def score(
    totals: Sequence[str],
    table: str | None,
    asked: str | None,
    night: str | None,
    as_json: bool,
    **removing: str | None,
) -> None:
    """Enter one table's slip, or correct it.

    Any player names their pair. Where the club seats itself, name both pairs: Ann+Cal=312 Bob+Dee=280.
    """
    for total in totals:
        if re.match("--?[a-z]", total):
            raise click.NoSuchOption(total.partition("=")[0])
    whos = [who for who in removing.values() if who is not None]
    if (len(whos), len(totals)) not in ((0, 2), (1, 0)) or (whos and table is not None):
        raise click.UsageError(
            "give the two pairs' totals, as in Ann=312 Hal=280; or just --clear or --delete WHO."
        )

    def removed(board: Board, doubts: list[str]) -> Night:
        now, number = board.night, slips.round_number(board.night, asked)
        if whos[0].isdecimal() and not matching(whos[0], now.players):
            its_table = slips.table_numbered(now, number, whos[0])
        else:
            its_table = slips.table_named(now, number, slips.pairs_named(now, number, whos, doubts))
        return (slips.without_table if removing["clear"] is None else slips.cleared)(now, number, its_table)

    path = needed_night(night)
    saved = change_night(path, removed) if whos else enter_slip(path, read_slip(totals, table, asked))
    report_changes(saved, as_json)


@command("club swap Ann Fay", "club swap Ann Fay --round 2")
@click.argument("names", metavar="WHO WHO", nargs=-1, required=True)
@round_option
@night_and_json
def swap(names: Sequence[str], asked: str | None, night: str | None, as_json: bool) -> None:
    """Make two players change places.

    Either may be sitting out. Slips stay with the seats. With fixed pairs, the two pairs change places.
    """

    def moved(board: Board, doubts: list[str]) -> Night:
        now, members = board.night, Members(board.night.players, doubts)
        named = [members.pair(name, now.pairs) for name in members.as_two_names(names[:9])]
        if len(named) != 2 or any(set(pair) - set(now.entrant(pair[0])) for pair in named):
            raise Misuse("name the two players who changed places, as in `club swap Ann Fay`.")
        return swapped(now, slips.round_number(now, asked), named[0][0], named[1][0])

    saved = change_night(needed_night(night), moved)
    reminders = games_to_reseat(saved.before, saved.after)
    report_changes(saved._replace(warnings=(*saved.warnings, *reminders)), as_json)


@command("club play Bob", "club play Ann+Cal Bob+Dee")
@click.argument("names", metavar="WHO", nargs=-1, required=True)
@night_option
def play(names: Sequence[str], night: str | None) -> None:
    """Keep one table's round deal by deal.

    It is an ordinary saved game, and after the last deal its totals are the slip.
    """
    from scorepad.cli.prompt import ClubRound, keep_score  # no other club command needs these
    from scorepad.cli.sitting_down import show_and_carry_on

    path, kept = needed_night(night), list[str]()

    def sit_down() -> Path:
        table = _table_with_a_game(path, names)
        kept.append(table.game or "")
        GAMES.make_current(game := GAMES.path(kept[0]))
        if table.slip:
            console.warn("a typed slip overrides this game's totals.")
        if warning := strangers(table, games.load(game)):
            console.warn(warning)
        return show_and_carry_on(game)

    def is_the_slip() -> bool:
        with suppress(ScorepadError):  # a night that does not open is no reason to stop the deal
            tables = (table for played in nights.load(path).rounds for table in played.tables)
            return any(table.game in kept and not table.slip for table in tables)
        return True

    keep_score(sit_down, ClubRound(lambda standings: slips.slip_of(standings) is not None, is_the_slip))


def _table_with_a_game(path: Path, names: Sequence[str]) -> ClubTable:
    """The named table, with a game started if it had none. One that the night cannot take is not kept."""
    created: list[Path] = []

    def with_a_game(night: Night) -> Night:
        table, number = _table(night, names, []), len(night.rounds)
        if table.game:
            return night
        if table.slip or night.ended:
            raise ScorepadError(
                f"table {table.number} is done. To correct its slip, use `scorepad club score`."
            )
        paths = GAMES.free_paths(f"{path.stem.strip()}-round-{number}-table-{table.number}")
        created.append(games.create(slips.table_game(night, table), paths, then=GAMES.remember)[0])
        return slips.with_table(night, number, table._replace(game=created[0].stem))

    try:
        saved = nights.change(path, with_a_game)
    except ScorepadError:
        for game in created:
            games.discard(game)
        raise
    warnings = list(saved.warnings)
    table = _table(saved.after, names, warnings)
    for warning in warnings:
        console.warn(warning)
    return table


def _table(night: Night, names: Sequence[str], doubts: list[str]) -> ClubTable:
    number, names = slips.round_number(night, None), Members(night.players, []).whole_names_joined(names[:9])
    return slips.table_named(night, number, slips.pairs_named(night, number, names, doubts))


COMMANDS = (score, swap, play)
