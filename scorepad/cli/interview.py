"""Putting the questions of `rules --ask`, which find a table's own sheet."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from pathlib import Path

from scorepad.cli import console
from scorepad.entry.interview import chosen, queries
from scorepad.entry.setup import fitted_to
from scorepad.notation.players import Players
from scorepad.report.layout import dim
from scorepad.rules.sheet import Sheet
from scorepad.storage.keeper import your_version
from scorepad.storage.sheets import load_sheet, save_sheet, sheet_files


def interview(sheet: Sheet) -> Sheet:
    puts, place = queries(sheet, at_terminal=console.can_ask()), 0
    earlier: list[tuple[int, Sheet]] = []  # where `back` leads
    while place < len(puts):
        if not (query := puts[place](sheet)):
            place += 1
        elif answered := console.ask_until_right(query.prompt, partial(query.answered, sheet=sheet)):
            earlier.append((place, sheet))
            place, sheet = place + 1, answered
        elif earlier:
            place, sheet = earlier.pop()
    return sheet


def say_how_to_answer() -> None:
    console.say([dim("Enter gives the usual answer, shown in brackets, and `back` the question before.")])


def suggested_name() -> str:
    names = ("our-rules" if number == 1 else f"our-rules-{number}" for number in count(1))
    return next(name for name in names if name not in sheet_files())


def starting_sheet(players: int | None = None) -> Sheet:
    """The built-in sheet nearest to the table's game. How many play is asked only if it is not known."""

    def choose(words: str, choices: Mapping[str, str]) -> str:
        return console.ask_until_right(f"{words} [{next(iter(choices))}]", partial(chosen, choices=choices))

    players = players or int(choose("How many play?", {number: number for number in "423568"}))
    if players == 2:
        return load_sheet("two-hand")
    decks = {
        "single": "standard",
        "double": "five-hand" if players == 5 else "double-deck",
        "triple": "triple-deck",
    }
    usual = "single" if players < 5 else "double" if players == 5 else "triple"
    name = choose("A single deck (48 cards), a double (80) or a triple (120)?", {usual: decks[usual]} | decks)
    if name == "standard":
        name = choose("Is a run about 150, or about 15?", {"150": "standard", "15": "simplified"})
    return fitted_to(Players(("",) * players), load_sheet(name), {})


def keep_sheet(sheet: Sheet, name: str) -> Path:
    path, kept = save_sheet(sheet, name)
    if kept:
        console.warn(your_version(kept))
    return path
