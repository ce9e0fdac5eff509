"""`stats`: the record book."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.cli.commands.games import Sieve
from scorepad.cli.exporting import format_for, format_option, write_out
from scorepad.messages import ScorepadError, for_a_shell, quoted
from scorepad.notation.text import reads
from scorepad.report.notice import notice_as
from scorepad.sitting import Sitting
from scorepad.stats.records import keep_book
from scorepad.stats.report import book_notice, stats_document, stats_lines
from scorepad.storage import home
from scorepad.storage.copies import Census
from scorepad.storage.games import facts_of, games
from scorepad.storage.home import GAMES
from scorepad.terminal import console


@command("stats", 'stats --since "this month" --export december.html', "stats friday saturday --all")
@click.argument("names", metavar="[GAME]...", nargs=-1, shell_complete=completion.saved_games)
@options.sifting
@click.option("--all", "whole", is_flag=True, help="Everyone, with averages and records.")
@options.single(
    "--export", "file", metavar="FILE", help="Write all of it to a .html, .md, .csv or .txt file."
)
@format_option
@options.yes
@options.as_json
def stats(
    sitting: Sitting, names: Sequence[str], whole: bool, file: str | None, kind: str | None, **typed: Any
) -> None:
    """Who wins, who bids and who goes set, over the saved games."""
    if (file is None and kind) or (file is not None and sitting.asker.as_json):
        raise click.UsageError("--format goes with --export, and --json does not.")
    kind = None if file is None else format_for(file, kind)
    _check_they_are_games(names)
    sieve = Sieve(**typed)
    paths = home.distinct(map(GAMES.existing, names)) if names else GAMES.saved()
    census = Census(games, facts_of)
    book = keep_book((path.stem, now) for path, now in census.each_once(paths, sieve.wants(paths)))
    book.left_out = census.left_out
    if names and not book.games and sieve == Sieve():
        raise ScorepadError("\n".join(census.doubts))
    sitting.asker.settle(census.doubts, "Add up the rest?")
    for loss in census.losses:
        console.warn(loss)
    if file is None or kind is None:
        sitting.show(lambda: stats_document(book), stats_lines(book, whole, sieve.nothing))
        return

    write_out(sitting, notice_as(kind, book_notice(book, sieve.period)), file, kind, None)


def _check_they_are_games(names: Sequence[str]) -> None:
    """`stats this year` is about a period, unless there are games of those names."""
    text = " ".join(names)
    is_a_period = reads(lambda since: Sieve(since=since).period, text)
    if names and is_a_period and not reads(GAMES.existing, names[0]):
        raise ScorepadError(f"no game is called {quoted(text)}. For dates: stats --since {for_a_shell(text)}")
