"""`export`: the score pad for other programs."""

import click

from scorepad.cli import console, options
from scorepad.cli.choosing import needed_game
from scorepad.cli.command import command
from scorepad.report.export import as_csv, as_markdown
from scorepad.report.page import as_html
from scorepad.storage import games, home
from scorepad.storage.exports import write_export
from scorepad.wording import quoted

_FORMATS = {".csv": "csv", ".md": "md", ".markdown": "md", ".html": "html", ".htm": "html"}


@command("export friday.html", "export scores.csv", "export - --format md")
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
    target = home.as_path(file)
    kind = kind or _FORMATS.get(target.suffix.lower())
    if kind is None:
        raise click.UsageError(
            f"cannot tell the format of {quoted(file)}. End it in .csv, .md or .html, or add --format."
        )
    path = needed_game(game)
    text = {"csv": as_csv, "md": as_markdown, "html": as_html}[kind](games.load(path))
    if file == "-":
        console.write(text.encode())
    elif target.is_file() and console.can_ask() and not console.agrees(f"{file} exists. Replace it? (y/n)"):
        console.say(["Nothing was written."])
    else:
        # Without the byte-order mark, Excel takes a CSV file for the local code page.
        write_export(target, text.encode("utf-8-sig" if kind == "csv" else "utf-8"), path)
        console.say([f"Wrote {target}"])
