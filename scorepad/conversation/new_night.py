"""Starting a night: for `club new`, and for the desk."""

import datetime
import os
from pathlib import Path

from scorepad.club.night import Night, check_night, pair_name
from scorepad.club.notation import Plan, as_entrants, as_planned, with_changes, with_entrants
from scorepad.club.report import this_round
from scorepad.club.roster import changes_in, read_roster, roster_in
from scorepad.club.saved import blank_night, board_of, nights, quietly
from scorepad.club.spreadsheet import read_file
from scorepad.conversation import console
from scorepad.conversation.asking import confirm, yes_or_no
from scorepad.conversation.in_use import STALE_HOURS
from scorepad.conversation.night import night_meant, report_night
from scorepad.conversation.sitting import Sitting
from scorepad.doubts import Doubted
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.players import split_names
from scorepad.notation.text import tidy
from scorepad.notation.yes_or_no import read_yes_or_no
from scorepad.report.layout import dim
from scorepad.storage.files import idle_hours
from scorepad.storage.keeper import Saved
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import counted, harmless, listed, quoted


def begin_night(sitting: Sitting, planned: Doubted[Night], name: str | None) -> Path:
    night, doubts = planned
    if doubts and sitting.can_ask:
        confirm(f"Start with {counted(len(night.players), 'player')}?", doubts)
        doubts = ()
    paths = NIGHTS.free_paths(str(night.date)) if name is None else [NIGHTS.path(name)]
    path, night = nights.create(night, paths, then=NIGHTS.make_current)
    if sitting.night:
        sitting.night = path
    said = [dim(f"Saved as {harmless(path)}")]
    if night.rank == "wins" and len(night.players) % 4:
        said.insert(0, "The ranking is by wins, and sitting out is no win.")
    saved = Saved(path, night, night, warnings=doubts)
    report_night(sitting, saved, lambda board: [*this_round(board), *said])
    return path


def from_a_roster(sitting: Sitting, night: Night, file: str) -> Doubted[Night]:
    passed_over: list[str] = []
    names = read_file(file, lambda text: read_roster(text, passed_over))
    said = f"Read {counted(len(names), 'name')} from {harmless(file)}"
    if passed_over:
        said += f", and passed over {listed(passed_over, 'and')}"
    night = with_entrants(night, as_entrants(names))
    if sitting.can_ask:  # a title can look like a name
        console.say([f"{said}: {', '.join(names)}.", dim("For tonight's changes, type -Ann +Joe.")])
        return _as_agreed(night)
    if not sitting.as_json:
        console.say([f"{said}."])
    return Doubted(night)


def _as_agreed(night: Night) -> Doubted[Night]:
    """The players, once a person has said yes to them. Each other answer is a change to the list."""
    doubts: tuple[str, ...] = ()
    while True:
        line = console.ask("Are those the players? (Y/n)")
        answer = read_yes_or_no(line)
        if answer or not line.strip():
            return Doubted(night, doubts)
        if answer is False or line.strip().lower() == "back":
            raise Remark("Nothing was changed.")
        with console.asking_again():
            changes = changes_in(line)
            if changes.before:
                raise ScorepadError(
                    f"{quoted(line)} was not entered. Type y, n, or changes such as -Ann +Joe."
                )
            night, more = with_changes(night, changes.coming, changes.going)
            doubts += more
            console.say([f"{counted(len(night.players), 'player')}: {_roll_call(night)}."])


def night_for_the_desk(sitting: Sitting, name: str | None) -> Path:
    """The night that is under way, or else a new one."""
    path = night_meant(sitting, name)
    if path and os.path.lexists(path) and (name is not None or _goes_on(sitting, path)):
        console.say(this_round(board_of(nights.load(path), console.warn)))
        return path
    night, doubts = _who_is_here(sitting, _last_night(sitting))
    question = f"How many rounds? [{night.last_round or 'no limit'}]"
    planned = console.ask_until_right(question, lambda text: _with_rounds(night, text))
    return begin_night(sitting, Doubted(planned, doubts), name)


def _last_night(sitting: Sitting) -> Night:
    path = night_meant(sitting, None)
    if path and os.path.lexists(path):
        return nights.load(path)
    return blank_night(None)


def _with_rounds(night: Night, text: str) -> Night:
    today = datetime.date.today()
    if tidy(text).lower() in ("no limit", "none", "0"):
        return as_planned(night._replace(last_round=None), Plan(), today)
    return as_planned(night, Plan(rounds=text.strip() or None), today)


def _goes_on(sitting: Sitting, path: Path) -> bool:
    """A night that nobody ended may be last week's."""
    board = quietly(nights.load(path))
    if board.is_over:
        return False
    if idle_hours(path) < STALE_HOURS or not sitting.can_ask:
        return True
    question = f"The night of {board.night.date} was never ended. Carry on with it?"
    return bool(yes_or_no(question, on_enter=False))


def _who_is_here(sitting: Sitting, last: Night) -> Doubted[Night]:
    def read(text: str) -> Doubted[Night]:
        here = _as_typed(sitting, text.strip(), last)
        check_night(here.value._replace(rounds=()))
        return here

    how = "Type the names with commas between them, or the name of a roster file."
    if last.players:
        console.say([f"Last time: {_roll_call(last)}."])
        how = "Enter keeps them, and -Ann +Joe changes them. Or type a new list, or a roster file."
    console.say([dim(how)])
    return console.ask_until_right("Who is here", read)


def _as_typed(sitting: Sitting, text: str, last: Night) -> Doubted[Night]:
    """A list of names; or else a roster or last time's players, with any changes."""
    file, changes = roster_in(text)
    if file:
        roster, doubts = from_a_roster(sitting, last, file)
        night, more = with_changes(roster, changes.coming, changes.going)
        return Doubted(night, doubts + more)
    if changes.before or not last.players:
        night = with_entrants(last, as_entrants(split_names(text)))
        console.say([f"That is {counted(len(night.players), 'player')}."])
        return Doubted(night)
    return with_changes(last, changes.coming, changes.going)


def _roll_call(night: Night) -> str:
    return ", ".join(map(pair_name, night.entrants))
