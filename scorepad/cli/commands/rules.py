"""`rules` and `sheets`: one sheet read out, and the list of them all."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.messages import ScorepadError, quoted
from scorepad.notation.house_rules import read_house_rules, with_typed_rules
from scorepad.play.choosing import sheet_in_use
from scorepad.play.house_rules import how_to_answer, interview, offer_to_save, save_as, starting_sheet
from scorepad.report import documents
from scorepad.report.sheets import keys_lines, looked_up_lines, rules_lines, sheets_lines
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.sitting import Sitting
from scorepad.storage.sheets import default_name, load_sheet, set_default, sheet_files
from scorepad.terminal import console
from scorepad.terminal.asking import Asker
from scorepad.terminal.form import Form


@command(
    "rules",
    "rules throw in",
    "rules --ask",
    "rules --sheet double-deck --keys",
    "rules --sheet simplified --rule pinochle=4,8 --save family",
)
@click.argument("words", metavar="[WORDS]...", nargs=-1)
@options.sheet
@click.option("--ask", is_flag=True, help="Set up your table's sheet by answering a dozen questions.")
@click.option("--keys", is_flag=True, help="List the rules as --rule takes them, with their meanings.")
@options.single("--save", metavar="NAME", help="Keep these rules as the table's own sheet.")
@options.game()
@options.as_json
def rules(
    sitting: Sitting, words: Sequence[str], ask: bool, keys: bool, save: str | None, **which: Any
) -> None:
    """Read out the rules, or look one up in your own words.

    They are the current game's unless --sheet names others. To change a game's rules, see `edit`.
    """
    if ask and sitting.asker.as_json:
        raise click.UsageError("--json leaves no room for questions, so it cannot go with --ask.")
    if words and (ask or keys or save is not None):
        raise click.UsageError("words look a rule up, so they cannot go with --ask, --keys or --save.")
    if ask:
        shown = _found_by_asking(sitting.asker, which["sheet"], which["rules"])
    else:
        shown = sheet_in_use(sitting, **which).sheet
    if words:
        _look_up(sitting, " ".join(words), shown)
        return
    saved: list[str] = []
    if save is not None:
        shown, saved = save_as(shown, save)
    lines = keys_lines(shown) if keys else rules_lines(shown)
    sitting.show(lambda: documents.rules(shown), [*lines, *saved])
    if ask and save is None:
        offer_to_save(sitting.asker, shown)


def _look_up(sitting: Sitting, words: str, sheet: Sheet) -> None:
    from scorepad.speech.replies import rules_about  # only this hears speech

    if not (keys := rules_about(words, sheet)):
        raise ScorepadError(f"no rule is about {quoted(words)}. `scorepad rules` reads them all out.")
    real_keys = [key for key in keys if key in RULES]
    sitting.show(lambda: documents.rules(sheet, real_keys), looked_up_lines(keys, sheet))


def _found_by_asking(asker: Asker, name: str | None, rules: Sequence[str]) -> Sheet:
    typed = read_house_rules(rules)
    console.say([how_to_answer()])

    def fill(form: Form) -> Sheet:
        sheet = starting_sheet(form) if name is None else load_sheet(name)
        return interview(form, with_typed_rules(sheet, typed))

    return Form(asker).filled_in(fill)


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
