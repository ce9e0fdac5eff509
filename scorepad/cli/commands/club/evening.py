"""The `club` commands about the night as a whole: starting it, moving it on, showing it and ending it."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import click

from scorepad.cli import console, options
from scorepad.cli.command import command
from scorepad.cli.night import (
    change_night,
    chosen_night,
    needed_night,
    night_and_json,
    night_option,
    report_changes,
    report_night,
    this_round,
)
from scorepad.club import rounds
from scorepad.club.night import FEWEST_PLAYERS, RANKS, Board, Night, versus
from scorepad.club.notation import (
    Plan,
    Ways,
    as_planned,
    read_entrants,
    with_changes,
    with_entrants,
    with_ways,
)
from scorepad.club.report import night_lines
from scorepad.club.saved import board_of, nights
from scorepad.errors import ScorepadError
from scorepad.storage.keeper import Saved
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import for_a_shell, listed

_ways = options.together(
    options.single(
        "--rank", type=click.Choice(RANKS, case_sensitive=False), help="What the ranking goes by first."
    ),
    options.single(
        "--bye",
        metavar="average|own|N",
        help="What sitting out scores: the round's average, one's own, or a figure.",
    ),
    options.single("--title", metavar="TEXT", help="The club's name, to head its pages."),
    options.single("--date", metavar="DATE", help="For a night that is entered afterwards."),
)


@command("club desk")
@night_option
@click.pass_context
def desk(context: click.Context, night: str | None) -> None:
    """Run the whole night at one prompt.

    With no night under way, it starts one. A slip is the table's number and its two totals: 3 700 500.
    Every club command works there without its first two words.
    """
    from scorepad.cli.desk import keep_the_desk  # no other club command needs a prompt

    keep_the_desk(night, cast(click.Group, context.parent and context.parent.command))


@command(
    "club new Ann Bob Cal Dee Eve --rounds 5",
    "club new --from members.csv --rank wins",
    "club new Ann+Cal Bob+Dee --no-draw",
    "club new --rematch --without Bob --with Fay",
)
@click.argument("names", metavar="NAME...", nargs=-1)
@options.single("--from", "roster", metavar="FILE", help="A roster: one name a line, or a spreadsheet's CSV.")
@click.option("--rematch", is_flag=True, help="Keep the last night's players and settings.")
@click.option("--with", "coming", metavar="NAME", multiple=True, help="One more player. Repeatable.")
@click.option("--without", "going", metavar="NAME", multiple=True, help="One who is not here. Repeatable.")
@options.single("--deals", metavar="N", help="Deals in a round. Default: 4.")
@options.single("--rounds", metavar="N", help="Rounds in the night. Default: no limit.")
@click.option("--no-draw", is_flag=True, help="The club seats itself, and slips name both pairs.")
@options.single("--seed", metavar="N", help="The same seed and names give the same draw.")
@_ways
@options.sheet
@night_and_json
def new(names: Sequence[str], roster: str | None, rematch: bool, as_json: bool, **typed: Any) -> None:
    """Start a night, and draw round 1.

    Names typed as pairs (Ann+Cal) stay together all night.
    """
    from scorepad.cli.new_night import begin_night, blank_night, from_a_roster  # it loads csv

    today, doubts = datetime.date.today(), list[str]()
    if rematch and (names or typed["sheet"] is not None):
        raise ScorepadError("--rematch keeps the players and the sheet. Leave out those, or --rematch.")
    if names and roster is not None:
        raise click.UsageError("--from gives the players. Add to them with --with.")
    if rematch:
        night = nights.load(needed_night(None))
    else:
        night = with_entrants(blank_night(typed["sheet"]), read_entrants(names))
    if roster is not None:
        night = from_a_roster(night, roster, doubts, as_json)
    night = with_changes(night, typed["coming"], typed["going"], doubts)
    night = as_planned(night, Plan(*(typed[key] for key in Plan._fields)), today)
    night = with_ways(night, Ways(*(typed[key] for key in Ways._fields)), today)
    begin_night(night, typed["night"], doubts, as_json)


@command("club edit --bye own", 'club edit --rank wins --title "Thursday Pinochle"')
@_ways
@night_and_json
def edit(night: str | None, as_json: bool, **typed: Any) -> None:
    """Change the night's ranking, byes, title or date."""
    if (ways := Ways(**typed)) == Ways():
        raise click.UsageError("say what to change: --rank, --bye, --title or --date.")
    today = datetime.date.today()
    saved = change_night(needed_night(night), lambda board, _: with_ways(board.night, ways, today))
    if saved.after.date != saved.before.date:
        name = for_a_shell(NIGHTS.name(saved.path))
        saved = saved._replace(warnings=(f"its name stays, so it is still --night {name}.", *saved.warnings))
    report_changes(saved, as_json)


@command("club next", name="next")
@night_and_json
def next_round(night: str | None, as_json: bool) -> None:
    """Draw the next round."""

    def moved_on(board: Board, doubts: list[str]) -> Night:
        following = rounds.next_round(board)
        unseated = board.night.rounds[-1].unseated if board.night.rounds else ()
        if len(unseated) >= FEWEST_PLAYERS and not board.night.draws:
            doubts.append(
                f"{listed(unseated, 'and')} are on no slip of this round, and so count as sitting out."
            )
        return following

    report_night(change_night(needed_night(night), moved_on, "Go on to the next round?"), this_round, as_json)


@command("club end")
@night_and_json
def end(night: str | None, as_json: bool) -> None:
    """Finish the night now."""

    def ended(board: Board, doubts: list[str]) -> Night:
        for table in rounds.part_way(board):
            doubts.append(
                f"table {table.number} ({versus(table.pairs)}) is part-way through its round, and "
                f"scores nothing if the night ends. Its deals stay in the game {table.game}."
            )
        return rounds.end(board)

    report_night(change_night(needed_night(night), ended, "End it now?"), night_lines, as_json)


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


def _watched(path: Path) -> list[str]:
    warnings = [warning] if (warning := nights.setback(path)) else []
    board = board_of(nights.load(path), warnings.append)
    return [*map(console.as_a_warning, warnings), *night_lines(board, for_the_room=True)]


@command("club undo")
@click.option("--restore", is_flag=True, help="Bring back the last version scorepad saved.")
@night_and_json
def undo(restore: bool, night: str | None, as_json: bool) -> None:
    """Take back the last change."""
    if restore:
        report_night(nights.restore(chosen_night(night)), night_lines, as_json)
    else:
        report_changes(nights.undo(needed_night(night)), as_json, "Undone.")


@command("club redo")
@night_and_json
def redo(night: str | None, as_json: bool) -> None:
    """Put back what undo took."""
    report_changes(nights.redo(needed_night(night)), as_json, "Redone.")


COMMANDS = (desk, new, edit, next_round, end, standings, undo, redo)
