"""`export`: the score pad for other programs."""

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.cli.exporting import file_and_format, format_for, write_out
from scorepad.play.choosing import game_to_read
from scorepad.report.export import as_csv, as_html, as_markdown, as_message
from scorepad.sitting import Sitting
from scorepad.storage.games import games


@command("export friday.html", "export scores.csv", "export - --format txt")
@file_and_format
@options.game()
@options.yes
def export(sitting: Sitting, file: str, kind: str | None, game: str | None) -> None:
    """Write the score pad as a web page, CSV, Markdown or text for a message.

    FILE ends in .html, .csv, .md or .txt. A dash, with --format, prints it instead.
    """
    kind = format_for(file, kind)
    path = game_to_read(sitting, game)
    written_as = {"csv": as_csv, "md": as_markdown, "html": as_html, "txt": as_message}[kind]
    write_out(sitting, written_as(games.load(path)), file, kind, path)
