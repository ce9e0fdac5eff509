"""The `club` commands about who is there: coming, going, and mending a name."""

from collections.abc import Sequence

import click

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.club.desk import coming_and_going, members
from scorepad.club.desk.tonight import night_to_change
from scorepad.club.notation import check_count
from scorepad.sitting import Sitting

_next_round = click.option("--next-round", is_flag=True, help="Leave this round alone, since play has begun.")


@command("club join Joe", "club join Joe+Kay --next-round")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@_next_round
@options.night_and_json
@options.yes
def join(sitting: Sitting, names: Sequence[str], next_round: bool, night: str | None) -> None:
    """Add a late arrival, or one who had left."""
    check_count(names)
    coming_and_going.join(sitting, night_to_change(sitting, night), names, next_round)


@command("club leave Ann", "club leave Ann --next-round")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@_next_round
@options.night_and_json
@options.yes
def leave(sitting: Sitting, names: Sequence[str], next_round: bool, night: str | None) -> None:
    """Let a player go early, keeping their points."""
    check_count(names)
    coming_and_going.leave(sitting, night_to_change(sitting, night), names, next_round)


@command("club rename Ann=Anne")
@click.argument("change", metavar="OLD=NEW", nargs=-1, required=True)
@options.night_and_json
@options.yes
def rename(sitting: Sitting, change: Sequence[str], night: str | None) -> None:
    """Mend a name.

    It offers to mend the other nights that have that name too.
    """
    members.rename(sitting, night, change)


COMMANDS = (join, leave, rename)
