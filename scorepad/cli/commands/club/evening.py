"""The `club` commands about the night as a whole: starting it, who is there, moving it on and ending it."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import click

from scorepad.cli import options
from scorepad.cli.command import command, for_a_prompt
from scorepad.club import notation, rounds
from scorepad.club.desk import members, tonight
from scorepad.club.desk.new_night import begin_night, night_to_follow, who_plays
from scorepad.club.desk.prompt import keep_the_desk
from scorepad.club.night import RANKS
from scorepad.club.notation import Plan, Ways
from scorepad.club.report import night_lines, this_round
from scorepad.club.saved import blank_night, board_of, nights
from scorepad.doubts import Doubted
from scorepad.messages import ScorepadError, for_a_shell
from scorepad.sitting import Sitting
from scorepad.storage.home import NIGHTS
from scorepad.storage.keeper import Saved
from scorepad.terminal import console, watching

_ways = options.together(
    options.single("--rank", type=click.Choice(RANKS, case_sensitive=False), help="What to rank by first."),
    options.single(
        "--bye",
        metavar="average|own|N",
        help="What sitting out scores: the round's average, one's own, or a figure.",
    ),
    options.single("--title", metavar="TEXT", help="The club's name, to head its pages."),
    options.single("--date", metavar="DATE", help="For a night that is entered afterwards."),
    click.option("--event/--no-event", default=None, help="A tournament or other night outside the season."),
)
_next_round = click.option("--next-round", is_flag=True, help="Leave this round alone, since play has begun.")


@command("club desk")
@options.night
@options.yes
def desk(sitting: Sitting, night: str | None) -> None:
    """Run the whole night at one prompt.

    With no night under way, it starts one. A slip is the table's number and its two totals: 3 700 500.
    Every club command works there without its first two words.
    """

    parent = click.get_current_context().parent
    club = cast(click.Group, parent and parent.command)
    keep_the_desk(sitting, for_a_prompt(club.commands, club.commands.__getitem__), night)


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
@options.single(
    "--seed", metavar="N", help="A number that fixes the draw: with the same names, it gives the same seats."
)
@_ways
@options.sheet
@options.to_change_a_night
def new(sitting: Sitting, names: Sequence[str], roster: str | None, rematch: bool, **typed: Any) -> None:
    """Start a night, and draw round 1.

    Names typed as pairs (Ann+Cal) stay together all night.
    """

    today = datetime.date.today()
    if rematch and (names or typed["sheet"] is not None):
        raise ScorepadError("--rematch keeps the players and the sheet. Leave out those, or --rematch.")
    if names and roster is not None:
        raise click.UsageError("--from gives the players. Add to them with --with.")
    if rematch:
        night = night_to_follow(sitting, is_an_event=bool(typed["event"]))
    else:
        night = notation.with_entrants(blank_night(typed["sheet"]), notation.read_entrants(names))
    night, doubts = who_plays(sitting, night, roster, typed["coming"], typed["going"])
    night = notation.as_planned(night, Plan(*(typed[key] for key in Plan._fields)), today)
    night = notation.with_ways(night, Ways(*(typed[key] for key in Ways._fields)), today)
    begin_night(sitting, Doubted(night, doubts), typed["night"])


@command("club edit --bye own", 'club edit --rank wins --title "Thursday Pinochle"')
@_ways
@options.to_change_a_night
def edit(sitting: Sitting, night: str | None, **typed: Any) -> None:
    """Change the night's title, date or way of ranking.

    It also sets what sitting out scores, and whether the night is an event, outside the season.
    """
    if (ways := Ways(**typed)) == Ways():
        raise click.UsageError("say what to change: --rank, --bye, --title, --date or --event.")
    today = datetime.date.today()
    saved = tonight.change_night(
        sitting,
        tonight.night_to_change(sitting, night),
        lambda board: Doubted(notation.with_ways(board.night, ways, today)),
    )
    if saved.after.date != saved.before.date:
        name = for_a_shell(NIGHTS.name(saved.path))
        saved = saved._replace(notes=(f"Its name stays, so it is still --night {name}.", *saved.notes))
    tonight.report_changes(sitting, saved)


@command("club next", name="next")
@options.to_change_a_night
def next_round(sitting: Sitting, night: str | None) -> None:
    """Draw the next round."""
    path = tonight.night_to_change(sitting, night)
    saved = tonight.change_night(sitting, path, rounds.next_round, "Go on to the next round?")
    tonight.report_night(sitting, saved, this_round)


@command("club end")
@options.to_change_a_night
def end(sitting: Sitting, night: str | None) -> None:
    """Finish the night now."""
    saved = tonight.change_night(sitting, tonight.night_to_change(sitting, night), rounds.end, "End it now?")
    tonight.report_night(sitting, saved, night_lines)


@command("club standings", "club standings --watch")
@options.watch
@options.night_and_json
def standings(sitting: Sitting, watch: bool, night: str | None) -> None:
    """This round's tables, and the ranking."""
    path = tonight.night_to_read(sitting, night)
    now = nights.load(path)
    if watch:
        options.check_it_can_watch(sitting)
        watching.watch(lambda: _watched(tonight.chosen_night(sitting, night)), from_the_top=True)
    else:
        tonight.report_night(sitting, Saved(path, now, now), night_lines)


def _watched(path: Path) -> list[str]:
    warnings = nights.losses(path)
    board = board_of(nights.load(path), warnings.append)
    return [*map(console.as_a_warning, warnings), *night_lines(board, for_the_room=True)]


@command("club undo")
@click.option("--restore", is_flag=True, help="Bring back the last version scorepad saved.")
@options.to_change_a_night
def undo(sitting: Sitting, restore: bool, night: str | None) -> None:
    """Take back the last change."""
    if restore:
        tonight.report_night(sitting, nights.restore(tonight.chosen_night(sitting, night)), night_lines)
    else:
        tonight.undo_night(sitting, tonight.night_to_change(sitting, night))


@command("club redo")
@options.to_change_a_night
def redo(sitting: Sitting, night: str | None) -> None:
    """Put back what undo took."""
    tonight.redo_night(sitting, tonight.night_to_change(sitting, night))


@command("club join Joe", "club join Joe+Kay --next-round")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@_next_round
@options.to_change_a_night
def join(sitting: Sitting, names: Sequence[str], next_round: bool, night: str | None) -> None:
    """Add a late arrival, or one who had left."""
    notation.check_count(names)
    members.join(sitting, tonight.night_to_change(sitting, night), names, next_round)


@command("club leave Ann", "club leave Ann --next-round")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@_next_round
@options.to_change_a_night
def leave(sitting: Sitting, names: Sequence[str], next_round: bool, night: str | None) -> None:
    """Let a player go early, keeping their points."""
    notation.check_count(names)
    members.leave(sitting, tonight.night_to_change(sitting, night), names, next_round)


@command("club rename Ann=Anne")
@click.argument("change", metavar="OLD=NEW", nargs=-1, required=True)
@options.to_change_a_night
def rename(sitting: Sitting, change: Sequence[str], night: str | None) -> None:
    """Mend a name.

    It offers to mend the other nights that have that name too.
    """
    members.rename(sitting, night, change)


COMMANDS = (desk, new, edit, next_round, end, standings, join, leave, rename, undo, redo)
