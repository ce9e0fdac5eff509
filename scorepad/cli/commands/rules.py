"""`rules`: one sheet, read out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import click

from scorepad.cli import choice, console, options
from scorepad.cli.command import command
from scorepad.entry.interview import chosen, queries
from scorepad.entry.setup import fitted_to
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import read_house_rules, with_typed_rules
from scorepad.notation.players import Players
from scorepad.report import documents
from scorepad.report.layout import dim
from scorepad.report.sheets import keys_lines, rules_lines
from scorepad.rules.sheet import Sheet
from scorepad.storage.keeper import your_version
from scorepad.storage.sheets import load_sheet, save_sheet
from scorepad.wording import for_a_shell


@command(
    "rules",
    "rules --ask",
    "rules --sheet double-deck --keys",
    "rules --sheet simplified --rule pinochle=4,8 --save family",
)
@options.sheet
@click.option("--ask", is_flag=True, help="Set up your table's sheet by answering a dozen questions.")
@click.option("--keys", is_flag=True, help="List the rules as --rule takes them, with their meanings.")
@options.single("--save", metavar="NAME", help="Keep these rules as the table's own sheet.")
@options.game()
@options.as_json
def rules(ask: bool, keys: bool, save: str | None, as_json: bool, **which: Any) -> None:
    """Read out the rules, with the meld chart.

    They are the current game's unless --sheet names others. To change a game's rules, see `edit`.
    """
    if ask and as_json:
        raise click.UsageError("--json leaves no room for questions, so it cannot go with --ask.")
    shown = _interview(which["sheet"], which["rules"]) if ask else choice.sheet_in_use(**which)[0]
    shown, saved = (shown, []) if save is None else _saved(shown, save)
    console.show(
        as_json, lambda: documents.rules(shown), [*(keys_lines if keys else rules_lines)(shown), *saved]
    )
    if ask and save is None:
        console.say([""])
        with suppress(console.Quit):
            prompt = "Save these rules as (a name, or Enter not to)"
            console.say(console.ask_until_right(prompt, lambda name: _offered(shown, name.strip())))


def _interview(name: str | None, rules: Sequence[str]) -> Sheet:
    typed = read_house_rules(rules)
    console.say([dim("Enter gives the usual answer, shown in brackets, and `back` the question before.")])
    sheet = with_typed_rules(_starting_sheet() if name is None else load_sheet(name), typed)
    puts, place, earlier = queries(sheet), 0, list[tuple[int, Sheet]]()
    while place < len(puts):
        query = puts[place](sheet)
        answered = (
            console.ask_until_right(query.prompt, partial(query.answered, sheet=sheet)) if query else sheet
        )
        if answered is None:
            place, sheet = earlier.pop() if earlier else (place, sheet)
        else:
            earlier += [(place, sheet)] if query else []
            place, sheet = place + 1, answered
    return sheet


def _starting_sheet() -> Sheet:
    def choose(words: str, choices: Mapping[str, str]) -> str:
        return console.ask_until_right(f"{words} [{next(iter(choices))}]", partial(chosen, choices=choices))

    count = int(choose("How many play?", {count: count for count in "423568"}))
    if count == 2:
        return load_sheet("two-hand")
    decks = {
        "single": "standard",
        "double": "five-hand" if count == 5 else "double-deck",
        "triple": "triple-deck",
    }
    usual = "single" if count < 5 else "double" if count == 5 else "triple"
    name = choose("A single deck (48 cards), a double (80) or a triple (120)?", {usual: decks[usual]} | decks)
    if name == "standard":
        name = choose("Is a run about 150, or about 15?", {"150": "standard", "15": "simplified"})
    return fitted_to(Players(("",) * count), load_sheet(name), {})


def _offered(sheet: Sheet, name: str) -> list[str]:
    if name.lower() in ("y", "yes"):
        raise ScorepadError("type the name to keep it by, such as family.")
    return ["Not saved."] if name.lower() in ("", "n", "no") else _saved(sheet, name)[1]


def _saved(sheet: Sheet, name: str) -> tuple[Sheet, list[str]]:
    path, kept = save_sheet(sheet, name)
    if kept:
        console.warn(your_version(kept))
    typed = for_a_shell(path.stem)
    how = f"Play by it with --sheet {typed}, or always after `scorepad sheets --default {typed}`."
    return load_sheet(path), ["", f"Saved as {path}", how]
