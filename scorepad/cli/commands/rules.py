"""`rules`: one sheet, read out."""

from collections.abc import Sequence

import click

from scorepad.cli import choosing, console, options
from scorepad.cli.command import command
from scorepad.report import documents
from scorepad.report.sheets import keys_lines, rules_lines
from scorepad.storage.keeper import your_version
from scorepad.storage.sheets import load_sheet, save_sheet


@command(
    "rules", "rules --sheet double-deck --keys", "rules --sheet simplified --rule pinochle=4,8 --save family"
)
@options.sheet
@click.option("--keys", is_flag=True, help="List the rules as --rule takes them.")
@options.single("--save", metavar="NAME", help="Keep these rules as the table's own sheet.")
@options.game()
@options.as_json
def rules(
    sheet: str | None, rules: Sequence[str], keys: bool, save: str | None, game: str | None, as_json: bool
) -> None:
    """Read out the rules, with the meld chart.

    They are the current game's unless --sheet names others. To change a game's rules, see `edit`.
    """
    shown, _ = choosing.sheet_in_use(game, sheet, rules)
    saved = []
    if save is not None:
        path, kept = save_sheet(shown, save)
        if kept:
            console.warn(your_version(kept))
        shown, saved = load_sheet(path), ["", f"Saved as {path}", f"Play by it with --sheet {path.stem}"]
    console.show(
        as_json, lambda: documents.rules(shown), [*(keys_lines if keys else rules_lines)(shown), *saved]
    )
