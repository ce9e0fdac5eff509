"""Starting a night: for `club new`, and for the desk."""

import datetime
import os
import re
from collections.abc import Sequence
from pathlib import Path

from scorepad.cli import console
from scorepad.cli.night import confirm, read_file, report_night, this_round
from scorepad.cli.offers import read_yes_or_no
from scorepad.cli.open_prompt import the_prompt
from scorepad.club.night import Night, check_night, is_for_a_club, pair_name
from scorepad.club.notation import as_entrants, with_changes, with_entrants
from scorepad.club.saved import nights
from scorepad.club.spreadsheet import read_roster
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.players import split_names
from scorepad.report.layout import dim
from scorepad.storage.home import as_path
from scorepad.storage.keeper import Saved
from scorepad.storage.sheets import new_sheet
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import counted, harmless, listed, quoted

_CHANGE = re.compile(r"(?i)(?:^|[ ,;]+)(?:but )?([-+]|(?:without|less|minus|not|with|plus) ) ?")


def from_a_roster(night: Night, file: str, doubts: list[str], as_json: bool = False) -> Night:
    passed_over: list[str] = []
    names = read_file(file, lambda text: read_roster(text, passed_over))
    said = f"Read {counted(len(names), 'name')} from {harmless(file)}"
    if passed_over:
        said += f", and passed over {listed(passed_over, 'and')}"
    night = with_entrants(night, as_entrants(names))
    if console.can_ask():  # a title can look like a name
        console.say([f"{said}: {', '.join(names)}.", dim("For tonight's changes, type -Ann +Joe.")])
        return _as_agreed(night, doubts)
    if not as_json:
        console.say([f"{said}."])
    return night


def _as_agreed(night: Night, doubts: list[str]) -> Night:
    """The players, once a person has said yes to them. Each other answer is a change to the list."""

    def read(text: str) -> Night | bool:
        if (answer := read_yes_or_no(text)) is not None or text.strip().lower() in ("", "back"):
            return answer or not text.strip()
        before, coming, going = _changes_in(text)
        if before:
            raise ScorepadError(f"{quoted(text)} was not entered. Type y, n, or changes such as -Ann +Joe.")
        return with_changes(night, coming, going, doubts)

    while isinstance(answer := console.ask_until_right("Are those the players? (Y/n)", read), Night):
        night = answer
        console.say([f"{counted(len(night.players), 'player')}: {_roll_call(night)}."])
    if not answer:
        raise Remark("Nothing was changed.")
    return night


def _roll_call(night: Night) -> str:
    return ", ".join(map(pair_name, night.entrants))


def blank_night(sheet: str | None) -> Night:
    return Night(datetime.date.today(), new_sheet(sheet, is_for_a_club), ())


def begin_night(night: Night, name: str | None, doubts: Sequence[str], as_json: bool = False) -> Path:
    if doubts and console.can_ask():
        confirm(f"Start with {counted(len(night.players), 'player')}?", doubts)
    paths = NIGHTS.free_paths(str(night.date)) if name is None else [NIGHTS.path(name)]
    path, night = nights.create(night, paths, then=NIGHTS.make_current)
    if the_prompt().night:
        the_prompt().night = path
    said = [dim(f"Saved as {harmless(path)}")]
    if night.rank == "wins" and len(night.players) % 4:
        said.insert(0, "The ranking is by wins, and sitting out is no win.")
    saved = Saved(path, night, night, warnings=() if console.can_ask() else tuple(doubts))
    report_night(saved, lambda board: [*this_round(board), *said], as_json)
    return path


def who_is_here(last: Night, doubts: list[str]) -> Night:
    def read(text: str) -> Night:
        doubts.clear()
        night = _as_typed(text.strip(), last, doubts)
        check_night(night._replace(rounds=()))
        return night

    how = "Type the names with commas between them, or the name of a roster file."
    if last.players:
        console.say([f"Last time: {_roll_call(last)}."])
        how = "Enter keeps them, and -Ann +Joe changes them. Or type a new list, or a roster file."
    console.say([dim(how)])
    return console.ask_until_right("Who is here", read)


def _as_typed(text: str, last: Night, doubts: list[str]) -> Night:
    """A list of names; or else a roster or last time's players, with any changes."""
    before, coming, going = _changes_in(text)
    if file := next(filter(_is_a_file, (text.strip("'\""), before.strip("'\""))), None):
        roster = from_a_roster(last, file, doubts)
        return roster if file == text.strip("'\"") else with_changes(roster, coming, going, doubts)
    if before or not last.players:
        night = with_entrants(last, as_entrants(split_names(text)))
        console.say([f"That is {counted(len(night.players), 'player')}."])
        return night
    return with_changes(last, coming, going, doubts)


def _is_a_file(text: str) -> bool:
    return bool(text) and (os.path.lexists(as_path(text)) or text.lower().endswith((".csv", ".txt", ".tsv")))


def _changes_in(text: str) -> tuple[str, list[str], list[str]]:
    """Whatever stands before the first change, those who are coming, and those who are not."""
    before, *changes = _CHANGE.split(re.sub("(?i)^(the )?same", "", text.strip()))
    coming, going = list[str](), list[str]()
    for sign, names in zip(changes[::2], changes[1::2], strict=True):
        is_coming = sign.strip().lower() in ("+", "with", "plus")
        (coming if is_coming else going).extend(filter(None, re.split(" ?[,;] ?| and ", names)))
    return before, coming, going
