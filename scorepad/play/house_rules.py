"""A table's own rules: the questions of `rules --ask`, and keeping the answers as a sheet."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from scorepad.entry.games import fitted_to
from scorepad.entry.interview import chosen, queries
from scorepad.messages import Declined, ScorepadError, for_a_shell, harmless
from scorepad.notation.house_rules import with_settings
from scorepad.notation.names import Players
from scorepad.report.layout import dim
from scorepad.rules.sheet import Sheet
from scorepad.sitting import Sitting
from scorepad.storage.keeper import your_version
from scorepad.storage.sheets import is_as_saved, load_sheet, own_sheet_files, save_sheet, sheet_files
from scorepad.terminal import console
from scorepad.terminal.asking import Asker, Quit, read_yes_or_no
from scorepad.terminal.form import Form


def interview(form: Form, sheet: Sheet) -> Sheet:
    for put in queries(sheet):
        if query := put(sheet):
            sheet = form.ask(query.prompt, partial(query.answered, sheet=sheet))
    return sheet


def how_to_answer() -> str:
    return dim("Enter gives the usual answer, shown in brackets, and `back` the question before.")


def suggested_name() -> str:
    names = ("our-rules" if number == 1 else f"our-rules-{number}" for number in count(1))
    return next(name for name in names if name not in sheet_files())


def starting_sheet(form: Form, players: int | None = None) -> Sheet:
    """The built-in sheet nearest to the table's game. How many play is asked only if it is not known."""

    def choose(words: str, choices: Mapping[str, str]) -> str:
        return form.ask(f"{words} [{next(iter(choices))}]", partial(chosen, choices=choices))

    players = players or int(choose("How many play?", {number: number for number in "423568"}))
    if players == 2:
        return load_sheet("two-hand")
    decks = {
        "single": "standard",
        "double": "five-hand" if players == 5 else "double-deck",
        "triple": "triple-deck",
    }
    usual = "single"
    if players == 5:
        usual = "double"
    elif players > 5:
        usual = "triple"
    name = choose("A single deck (48 cards), a double (80) or a triple (120)?", {usual: decks[usual]} | decks)
    if name == "standard":
        name = choose("Is a run about 150, or about 15?", {"150": "standard", "15": "simplified"})
    return fitted_to(Players(("",) * players), load_sheet(name), {})


def keep_sheet(sheet: Sheet, name: str) -> Path:
    path, kept = save_sheet(sheet, name)
    if kept:
        console.aside(harmless(your_version(kept)))
    return path


def save_as(sheet: Sheet, name: str) -> tuple[Sheet, list[str]]:
    """The sheet as it was saved, and the lines that say how to play by it."""
    path = keep_sheet(sheet, name)
    typed = for_a_shell(path.stem)
    how = f"Play by it with --sheet {typed}, or always after `scorepad sheets --default {typed}`."
    return load_sheet(path), ["", f"Saved as {path}", how]


def offer_to_save(asker: Asker, sheet: Sheet) -> None:
    """Enter saves them, since the answers took some trouble."""
    prompt = f"Save these rules as (a name, or no) [{suggested_name()}]"

    def saved(text: str) -> list[str]:
        name = _name_in(text.strip())
        if not name:
            return ["Not saved."]
        _, lines = save_as(sheet, name)
        return lines

    console.say([""])
    with suppress(Quit):
        console.say(asker.ask_until_right(prompt, saved))


def _name_in(text: str) -> str | None:
    answer = read_yes_or_no(text)
    if answer or not text:
        return suggested_name()
    if answer is False:
        return None
    return text


def offer_to_keep(sitting: Sitting, name: str, settings: Sequence[str]) -> None:
    """`name` is that of the game's sheet. A sheet that was written by hand is never written over."""
    path = own_sheet_files().get(name.casefold())
    if path is None:
        _say_how(sitting, f"scorepad rules --save {suggested_name()}")
        return
    try:
        sheet = load_sheet(path)
        changed = with_settings(sheet, settings)
    except ScorepadError:
        return  # the sheet is no longer one that these rules suit
    if changed.rules == sheet.rules:
        return
    if not is_as_saved(path):
        _say_how(sitting, f"change it in {harmless(path)}")
    elif _wants_it_kept(sitting.asker, name):
        save_sheet(changed, name)
        console.say([f"Kept in {name}."])
    else:
        rules = " ".join(f"--rule {for_a_shell(setting)}" for setting in settings)
        _say_how(sitting, f"scorepad rules --sheet {for_a_shell(name)} {rules} --save {for_a_shell(name)}")


def _wants_it_kept(asker: Asker, name: str) -> bool:
    try:
        return bool(asker.agrees(f"Keep that in {name}, for later games too?", on_enter=True))
    except (Quit, Declined):  # the game itself is changed already
        return False


def _say_how(sitting: Sitting, how: str) -> None:
    sitting.say([dim(f"That is for this game only. To keep it: {how}")])
