"""`sheets`: the list of sheets."""

from scorepad.cli import console, options
from scorepad.cli.command import command
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.sheets import sheets_lines
from scorepad.storage.sheets import load_sheet, sheet_files


@command("sheets")
@options.as_json
def sheets(as_json: bool) -> None:
    """List the sheets: the sets of rules to play by."""
    found = []
    for path in sheet_files().values():
        try:
            found.append(load_sheet(path))
        except ScorepadError as error:
            console.warn(f"skipped {error}")
    console.show(as_json, lambda: documents.sheets(found), sheets_lines(found))
