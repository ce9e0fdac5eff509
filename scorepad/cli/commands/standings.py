"""`standings`: the score pad."""

import click

from scorepad.cli import console, options
from scorepad.cli.choosing import needed_game
from scorepad.entry.text import read_number
from scorepad.report import documents
from scorepad.report.deal import deal_lines
from scorepad.report.pad import pad_lines
from scorepad.storage import games


@click.command(epilog=console.examples("standings", "standings --deal 3"))
@options.single("--deal", metavar="N", help="Show the arithmetic of this deal instead.")
@options.game()
@options.as_json
def standings(deal: str | None, game: str | None, as_json: bool) -> None:
    """Show the score pad."""
    path = needed_game(game)
    now = games.load(path)
    lines = (
        pad_lines(now)
        if deal is None
        else deal_lines(now, now.line(read_number(deal, "the deal's number")).number)
    )
    console.show(as_json, lambda: documents.game(path, now), lines)
    if not now.win:
        console.warn_if_stale(games.idle_hours(path))
