"""`standings`: the score pad."""

from collections.abc import Iterable
from pathlib import Path

import click

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.notation.text import read_count
from scorepad.play.choosing import chosen_game, game_to_read
from scorepad.report import documents
from scorepad.report.deal import deal_lines
from scorepad.report.pad import big_lines, pad_lines
from scorepad.rules.game import Standings
from scorepad.sitting import Sitting
from scorepad.storage.games import games
from scorepad.terminal import console, watching


@command("standings", "standings 3", "standings --big --watch")
@click.argument("number", metavar="[N]", required=False)
@options.single("--deal", metavar="N", help="The same as N.")
@click.option("--big", is_flag=True, help="Large figures, to read across the table.")
@options.watch
@options.game()
@options.as_json
def standings(
    sitting: Sitting, number: str | None, deal: str | None, big: bool, watch: bool, game: str | None
) -> None:
    """Show the score pad, or the arithmetic of deal N."""
    if None not in (number, deal) or (big and (number or deal)):
        raise click.UsageError("give just one of N, --deal and --big.")
    number = deal if number is None else number

    def lines(now: Standings) -> Iterable[str]:
        if number is not None:
            return deal_lines(now, now.line(read_count(number, "the deal's number")).number)
        if not big:
            return pad_lines(now)

        return big_lines(now)

    def watched(path: Path) -> list[str]:
        return [*lines(games.load(path)), *map(console.as_a_warning, games.losses(path))]

    path = game_to_read(sitting, game)
    now = games.load(path)
    if watch:  # the game is chosen afresh, so that the screen follows a rematch
        options.check_it_can_watch(sitting)
        watching.watch(lambda: watched(chosen_game(sitting, game) or path))
        return
    sitting.show(lambda: documents.game(path, now), lines(now))
