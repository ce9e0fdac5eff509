"""`stats`: the record book."""

from collections.abc import Sequence

import click

from scorepad.cli import completion, console, options
from scorepad.cli.command import command
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.stats import stats_lines
from scorepad.rules.records import keep_book
from scorepad.storage import games, home


@command("stats", "stats friday saturday")
@click.argument("names", metavar="[GAME]...", nargs=-1, shell_complete=completion.games)
@options.as_json
def stats(names: Sequence[str], as_json: bool) -> None:
    """Who wins, who bids and who goes set, over the saved games."""
    paths = home.distinct(map(home.existing_game, names)) if names else home.saved_games()
    book = keep_book((path.stem, standings) for path, standings in games.load_all(paths, console.warn))
    if names and not book.games:
        raise ScorepadError("none of those games could be opened.")
    console.show(as_json, lambda: documents.stats(book), stats_lines(book))
