"""The commands about whole games: new, games, resume, stats and export."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import choosing, completion, console, options, starting
from scorepad.entry.games import Seating
from scorepad.errors import ScorepadError, quoted
from scorepad.report import documents
from scorepad.report.games import games_lines
from scorepad.report.pad import pad_lines
from scorepad.storage import games, home
from scorepad.storage.exports import write_export

_FORMATS = {".csv": "csv", ".md": "md", ".markdown": "md", ".html": "html", ".htm": "html"}


@click.command(
    epilog=console.examples(
        "new Ann Bob Cal Dee",
        "new Ann+Cal Bob+Dee --sheet double-deck",
        "new Us Them --target 1000",
        "new --rematch",
    )
)
@options.seating
@click.option("--rematch", is_flag=True, help="Keep the current game's players and rules; the deal moves on.")
@options.game("The new game's name or file. Default: today's date.")
@options.as_json
def new(rematch: bool, game: str | None, as_json: bool, **typed: Any) -> None:
    """Start a game, and make it the current one.

    Name four players clockwise, so that the first partners the third; or three, who play alone; or
    just the two sides.
    """
    seating = Seating(**typed)
    if rematch:  # SCOREPAD_GAME names the old game, so it cannot name the new one too
        fresh = starting.seat_again(games.load(starting.needed_game(None)), seating)
        starting.begin(fresh, None if game is None else home.game_path(game), as_json)
    else:
        starting.begin(starting.seat(seating, ask=console.can_ask()), starting.named_path(game), as_json)


@click.command("games", epilog=console.examples("games"))
@options.as_json
def list_games(as_json: bool) -> None:
    """List the saved games, the last played first."""
    saved = list(games.load_all(sorted(home.saved_games(), key=games.last_played, reverse=True), _skipped))
    current = choosing.chosen_game(None)
    console.show(
        as_json, lambda: documents.games(saved, current), games_lines(saved, current, home.games_folder())
    )


@click.command(epilog=console.examples("resume 2026-01-31", "resume friday.toml"))
@click.argument("game", shell_complete=completion.games)
@options.as_json
def resume(game: str, as_json: bool) -> None:
    """Make a saved game the current one."""
    path = home.find_game(game)
    now = games.load(path)
    starting.switch_to(path)
    console.show(as_json, lambda: documents.game(path, now), pad_lines(now))


@click.command(epilog=console.examples("stats", "stats friday saturday"))
@click.argument("names", metavar="[GAME]...", nargs=-1, shell_complete=completion.games)
@options.as_json
def stats(names: Sequence[str], as_json: bool) -> None:
    """Who wins, who bids and who goes set, over the saved games."""
    from scorepad.report.records import keep_book  # here, so that `new` does not wait for it
    from scorepad.report.stats import stats_document, stats_lines

    paths = home.distinct(map(home.existing_game, names)) if names else home.saved_games()
    book = keep_book((path.stem, standings) for path, standings in games.load_all(paths, _skipped))
    if names and not book.games:
        raise ScorepadError("none of those games could be opened.")
    console.show(as_json, lambda: stats_document(book), stats_lines(book))


@click.command(epilog=console.examples("export friday.html", "export scores.csv", "export - --format md"))
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
@options.single(
    "--format",
    "kind",
    type=click.Choice(["csv", "md", "html"], case_sensitive=False),
    help="Default: from FILE's ending.",
)
@options.game()
def export(file: str, kind: str | None, game: str | None) -> None:
    """Write the score pad as CSV, Markdown or a web page.

    FILE ends in .csv, .md or .html. A dash, with --format, writes to standard output.
    """
    from scorepad.report.export import as_csv, as_markdown
    from scorepad.report.page import as_html

    target = home.as_path(file)
    kind = kind or _FORMATS.get(target.suffix.lower())
    if kind is None:
        raise click.UsageError(
            f"cannot tell the format of {quoted(file)}. End it in .csv, .md or .html, or add --format."
        )
    path = starting.needed_game(game)
    text = {"csv": as_csv, "md": as_markdown, "html": as_html}[kind](games.load(path))
    if file == "-":
        console.write(text.encode())
    elif target.is_file() and console.can_ask() and not console.agrees(f"{file} exists. Replace it? (y/n)"):
        console.say(["Nothing was written."])
    else:
        # Without the byte-order mark, Excel takes a CSV file for the local code page.
        write_export(target, text.encode("utf-8-sig" if kind == "csv" else "utf-8"), path)
        console.say([f"Wrote {target}"])


def _skipped(error: ScorepadError) -> None:
    console.warn(f"skipped {error}")
