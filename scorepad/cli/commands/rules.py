"""`rules`: one sheet, read out."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import click

from scorepad.cli import choice, console, options
from scorepad.cli.command import command
from scorepad.cli.interview import interview, keep_sheet, say_how_to_answer, starting_sheet, suggested_name
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import read_house_rules, with_typed_rules
from scorepad.report import documents
from scorepad.report.sheets import keys_lines, looked_up_lines, rules_lines
from scorepad.rules.sheet import Sheet
from scorepad.storage.sheets import load_sheet
from scorepad.wording import for_a_shell, quoted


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
def rules(words: Sequence[str], ask: bool, keys: bool, save: str | None, as_json: bool, **which: Any) -> None:
    """Read out the rules, or look one up in your own words.

    They are the current game's unless --sheet names others. To change a game's rules, see `edit`.
    """
    if ask and as_json:
        raise click.UsageError("--json leaves no room for questions, so it cannot go with --ask.")
    if words and (ask or keys or save is not None):
        raise click.UsageError("words look a rule up, so they cannot go with --ask, --keys or --save.")
    shown = _found_by_asking(which["sheet"], which["rules"]) if ask else choice.sheet_in_use(**which).sheet
    if words:
        _look_up(" ".join(words), shown, as_json)
        return
    shown, saved = (shown, []) if save is None else _save(shown, save)
    console.show(
        as_json, lambda: documents.rules(shown), [*(keys_lines if keys else rules_lines)(shown), *saved]
    )
    if ask and save is None:
        _offer_to_save(shown)


def _look_up(words: str, sheet: Sheet, as_json: bool) -> None:
    from scorepad.speech.topics import rules_about  # only this hears speech

    if not (keys := rules_about(words, sheet)):
        raise ScorepadError(f"no rule is about {quoted(words)}. `scorepad rules` reads them all out.")
    console.show(as_json, lambda: documents.rules(sheet, keys), looked_up_lines(keys, sheet))


def _found_by_asking(name: str | None, rules: Sequence[str]) -> Sheet:
    typed = read_house_rules(rules)
    say_how_to_answer()
    return interview(with_typed_rules(starting_sheet() if name is None else load_sheet(name), typed))


def _offer_to_save(sheet: Sheet) -> None:
    """On a terminal Enter saves them, since the answers took some trouble. A script's empty line does not."""
    usual = suggested_name() if console.can_ask() else ""

    def saved(text: str) -> list[str]:
        if text.lower() in ("y", "yes") and not usual:
            raise ScorepadError("type the name to keep it by, such as family.")
        name = usual if text.lower() in ("", "y", "yes") else text
        return ["Not saved."] if name.lower() in ("", "n", "no") else _save(sheet, name)[1]

    prompt = (
        f"Save these rules as (a name, or no) [{usual}]"
        if usual
        else "Save these rules as (a name, or Enter not to)"
    )
    console.say([""])
    with suppress(console.Quit):
        console.say(console.ask_until_right(prompt, lambda text: saved(text.strip())))


def _save(sheet: Sheet, name: str) -> tuple[Sheet, list[str]]:
    path = keep_sheet(sheet, name)
    typed = for_a_shell(path.stem)
    how = f"Play by it with --sheet {typed}, or always after `scorepad sheets --default {typed}`."
    return load_sheet(path), ["", f"Saved as {path}", how]
