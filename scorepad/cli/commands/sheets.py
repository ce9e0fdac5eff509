"""`sheets`: the list of sheets."""

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.sheets import sheets_lines
from scorepad.sitting import Sitting
from scorepad.storage.sheets import default_name, load_sheet, set_default, sheet_files
from scorepad.terminal import console


@command("sheets", "sheets --default double-deck")
@options.single(
    "--default",
    metavar="SHEET",
    shell_complete=completion.sheets,
    help="Start new games on this sheet, where it fits the names.",
)
@click.option("--no-default", is_flag=True, help="Go back to the usual sheets.")
@options.as_json
def sheets(sitting: Sitting, default: str | None, no_default: bool) -> None:
    """List the sheets: the sets of rules to play by."""
    if default is not None and no_default:
        raise click.UsageError("give --default or --no-default, not both.")
    if default is not None or no_default:
        set_default(default)
    found = []
    for path in sheet_files().values():
        try:
            found.append(load_sheet(path))
        except ScorepadError as error:
            console.warn(f"skipped {error}")
    chosen = default_name()
    sitting.show(lambda: documents.sheets(found, chosen), sheets_lines(found, chosen))
