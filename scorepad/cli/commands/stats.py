"""`stats`: the record book."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, console, options
from scorepad.cli.command import command
from scorepad.cli.sieve import Sieve
from scorepad.errors import ScorepadError
from scorepad.stats.records import keep_book
from scorepad.stats.report import stats_document, stats_lines
from scorepad.storage import home
from scorepad.storage.shelves import GAMES


@command("stats", "stats --all --since 2026-01-01", "stats friday saturday")
@click.argument("names", metavar="[GAME]...", nargs=-1, shell_complete=completion.saved_games)
@options.sifting
@click.option("--all", "whole", is_flag=True, help="Everyone, with averages and records.")
@options.as_json
def stats(names: Sequence[str], whole: bool, as_json: bool, **typed: Any) -> None:
    """Who wins, who bids and who goes set, over the saved games."""
    sieve, paths = Sieve(**typed), home.distinct(map(GAMES.existing, names)) if names else GAMES.saved()
    book = keep_book((path.stem, standings) for path, standings in sieve.sift(paths))
    if names and not book.games and sieve == Sieve():
        raise ScorepadError("none of those games could be opened.")
    console.show(as_json, lambda: stats_document(book), stats_lines(book, whole, sieve.nothing))
