"""Starting a night: for `club new`, and for the desk."""

import datetime
import os
import re
from collections.abc import Sequence
from pathlib import Path

from scorepad.cli import console
from scorepad.cli.night import confirm, read_file, report_night, this_round
from scorepad.cli.open_prompt import the_prompt
from scorepad.club.night import Night, check_night, is_for_a_club, pair_name
from scorepad.club.notation import as_entrants, with_changes, with_entrants
from scorepad.club.saved import nights
from scorepad.club.spreadsheet import read_roster
from scorepad.notation.players import split_names
from scorepad.report.layout import dim
from scorepad.storage.home import as_path
from scorepad.storage.keeper import Saved
from scorepad.storage.sheets import new_sheet
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import counted, harmless, listed

_CHANGE = re.compile(r"(?i)(?:^|[ ,;]+)(?:but )?([-+]|(?:without|less|minus|not|with|plus) ) ?")


def from_a_roster(night: Night, file: str, as_json: bool = False) -> Night:
    passed_over: list[str] = []
    names = read_file(file, lambda text: read_roster(text, passed_over))
    said = f"Read {counted(len(names), 'name')} from {harmless(file)}"
    said += f", and passed over {listed(passed_over, 'and')}" if passed_over else ""
    if console.can_ask():  # a title can look like a name
        console.say([f"{said}: {', '.join(names)}."])
        confirm("are those the players", ())
    elif not as_json:
        console.say([f"{said}."])
    return with_entrants(night, as_entrants(names))


def blank_night(sheet: str | None) -> Night:
    return Night(datetime.date.today(), new_sheet(sheet, is_for_a_club), ())


def begin_night(night: Night, name: str | None, doubts: Sequence[str], as_json: bool = False) -> Path:
    if doubts and console.can_ask():
        confirm(f"start with {counted(len(night.players), 'player')}", doubts)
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
        console.say([f"Last time: {', '.join(map(pair_name, last.entrants))}."])
        how = f"Enter keeps them, and -Ann +Joe changes them. Or t{how[1:]}"
    console.say([dim(how)])
    return console.ask_until_right("Who is here", read)


def _as_typed(text: str, last: Night, doubts: list[str]) -> Night:
    if not text:
        return last
    file = text.strip("'\"")
    if file and (os.path.lexists(as_path(file)) or re.search(r"(?i)\.(csv|txt|tsv)$", file)):
        return from_a_roster(last, file)
    before, *changes = _CHANGE.split(re.sub("(?i)^(the )?same", "", text))
    if before or not last.players:
        night = with_entrants(last, as_entrants(split_names(text)))
        console.say([f"That is {counted(len(night.players), 'player')}."])
        return night
    coming, going = list[str](), list[str]()
    for sign, names in zip(changes[::2], changes[1::2], strict=True):
        (coming if sign.strip().lower() in ("+", "with", "plus") else going).extend(
            filter(None, re.split(" ?[,;] ?| and ", names))
        )
    return with_changes(last, coming, going, doubts)
