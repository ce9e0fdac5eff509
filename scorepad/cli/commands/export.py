"""`export`: the score pad for other programs."""

from scorepad.cli import options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.export_file import file_and_format, format_for, write_out
from scorepad.report.export import as_csv, as_markdown, as_message
from scorepad.report.page import as_html
from scorepad.storage.games import games


@command("export friday.html", "export scores.csv", "export - --format txt")
@file_and_format
@options.game()
def export(file: str, kind: str | None, game: str | None) -> None:
    """Write the score pad as a web page, CSV, Markdown or text for a message.

    FILE ends in .html, .csv, .md or .txt. A dash, with --format, writes to standard output.
    """
    kind, path = format_for(file, kind), needed_game(game)
    written_as = {"csv": as_csv, "md": as_markdown, "html": as_html, "txt": as_message}[kind]
    write_out(written_as(games.load(path)), file, kind, path)
