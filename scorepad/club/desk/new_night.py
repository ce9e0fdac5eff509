"""Starting a night: for `club new`, and for the desk."""

import datetime
import os
from collections.abc import Sequence
from pathlib import Path

from scorepad.club import saved
from scorepad.club.desk.members import changes_to, members_meant
from scorepad.club.desk.tonight import night_meant, night_to_read, report_night, show_the_round
from scorepad.club.importing.roster import read_roster, roster_in
from scorepad.club.importing.spreadsheet import read_file
from scorepad.club.names import renamed
from scorepad.club.night import Night, check_night, pair_name, seating
from scorepad.club.notation import Plan, as_entrants, as_planned, with_changes, with_entrants
from scorepad.club.report import this_round
from scorepad.doubts import Doubted
from scorepad.messages import ScorepadError, counted, harmless, listed
from scorepad.notation.names import split_names
from scorepad.notation.text import tidy
from scorepad.report.layout import dim
from scorepad.sitting import Sitting
from scorepad.storage.home import NIGHTS
from scorepad.storage.keeper import Saved
from scorepad.storage.saved_text import new_id
from scorepad.terminal import console
from scorepad.terminal.asking import Asker
from scorepad.terminal.saving import staleness


def begin_night(sitting: Sitting, planned: Doubted[Night], name: str | None) -> Path:
    night, doubts = planned
    sitting.asker.settle(doubts, f"Start with {counted(len(night.players), 'player')}?")
    paths = NIGHTS.free_paths(str(night.date)) if name is None else [NIGHTS.path(name)]
    newcomers = saved.new_members_lines(night.players)
    path, night = saved.nights.create(night._replace(id=new_id()), paths, then=NIGHTS.make_current)
    if sitting.night:
        sitting.night = path
        sitting.done_here.clear()
    sitting.seating_shown = seating(night)
    said = [*newcomers, dim(f"Saved as {harmless(path)}")]
    if night.event:
        said.insert(0, "It is an event, outside the season.")
    if night.rank == "wins" and len(night.players) % 4:
        said.insert(0, "The ranking is by wins, and sitting out is no win.")
    sitting.asker.start_afresh()
    report_night(sitting, Saved(path, night, night), lambda board: [*this_round(board), *said])
    return path


def night_to_follow(sitting: Sitting, is_an_event: bool) -> Night:
    """The night whose players and settings a rematch keeps. Only an event follows an event."""
    last = saved.nights.load(night_to_read(sitting, None))
    if is_an_event or not last.event:
        return last
    if ordinary := saved.last_ordinary_night():
        return ordinary
    raise ScorepadError("the only nights so far are events. Add --event for another, or name the players.")


def who_plays(
    sitting: Sitting, night: Night, roster: str | None, coming: Sequence[str], going: Sequence[str]
) -> Doubted[Night]:
    """The night's players or a roster's, with the week's changes, and spelt as the members are."""
    doubts: tuple[str, ...] = ()
    on_the_roster: Sequence[str] = ()
    if roster is not None:
        on_the_roster, (night, doubts) = _from_a_roster(sitting, night, roster)
    night, about_the_changes = with_changes(night, coming, going)
    check_night(night._replace(rounds=()))
    meant = members_meant(sitting.asker, saved.saved_members(), night.players, [night.players])
    for name in filter(on_the_roster.__contains__, meant):
        console.say([f"Mend the roster too: {harmless(roster)} has {name} for {meant[name]}."])
    return Doubted(renamed(night, meant), doubts + about_the_changes)


def _from_a_roster(sitting: Sitting, night: Night, file: str) -> tuple[list[str], Doubted[Night]]:
    """The names in the file, and the night with those who are agreed."""
    passed_over: list[str] = []
    names = read_file(file, lambda text: read_roster(text, passed_over))
    said = f"Read {counted(len(names), 'name')} from {harmless(file)}"
    if passed_over:
        said += f", and passed over {listed(passed_over, 'and')}"
    night = with_entrants(night, as_entrants(names))
    sitting.say([f"{said}: {', '.join(names)}."])  # a title can look like a name
    sitting.asker.hint([dim("For tonight's changes, type -Ann +Joe.")])
    return names, _as_agreed(sitting.asker, night)


def _as_agreed(asker: Asker, night: Night) -> Doubted[Night]:
    """The players, once a person has said yes to them."""
    doubts: tuple[str, ...] = ()
    while changes := changes_to(asker, "Are those the players?", "-Ann +Joe"):
        with asker.asking_again():
            night, more = with_changes(night, changes.coming, changes.going)
            doubts += more
            console.say([f"{counted(len(night.players), 'player')}: {_roll_call(night)}."])
    return Doubted(night, doubts)


def night_for_the_desk(sitting: Sitting, name: str | None) -> Path:
    """The night that is under way, or else a new one."""
    path = night_meant(sitting, name)
    if path and os.path.lexists(path) and (name is not None or _goes_on(sitting, path)):
        show_the_round(sitting, saved.board_of(saved.nights.load(path), console.warn))
        return path
    last = _last_night(sitting)
    night, doubts = _who_is_here(sitting, last)
    if night.fixed_pairs and last.players and not last.fixed_pairs:
        night = _perhaps_an_event(sitting.asker, night)
    question = f"How many rounds? [{night.last_round or 'no limit'}]"
    planned = sitting.asker.ask_until_right(question, lambda text: _with_rounds(night, text))
    return begin_night(sitting, Doubted(planned, doubts), name)


def _last_night(sitting: Sitting) -> Night:
    path = night_meant(sitting, None)
    if not (path and os.path.lexists(path)):
        return saved.blank_night(None)
    last = saved.nights.load(path)
    if last.event:
        return saved.last_ordinary_night() or saved.blank_night(None)
    return last


def _perhaps_an_event(asker: Asker, night: Night) -> Night:
    doubt = "the pairs are fixed tonight, so it may be an event. For that, use `club new --event`."
    if asker.clear_up(doubt, "The pairs are fixed tonight. Is this an event, outside the season?"):
        return night._replace(event=True, title="")
    return night


def _with_rounds(night: Night, text: str) -> Night:
    today = datetime.date.today()
    if tidy(text).lower() in ("no limit", "none", "0"):
        return as_planned(night._replace(last_round=None), Plan(), today)
    return as_planned(night, Plan(rounds=text.strip() or None), today)


def _goes_on(sitting: Sitting, path: Path) -> bool:
    """A night that nobody ended may be last week's."""
    board = saved.quietly(saved.nights.load(path))
    if board.is_over:
        return False
    question = f"The night of {board.night.date} was never ended. Carry on with it?"
    doubts = staleness("night", path)
    goes_on = not doubts or sitting.asker.clear_up(doubts[0], question, as_typed=True, on_enter=False)
    sitting.asker.settle()
    return goes_on


def _who_is_here(sitting: Sitting, last: Night) -> Doubted[Night]:
    how = "Type the names with commas between them, or the name of a roster file."
    if last.players:
        console.say([f"Last time: {_roll_call(last)}."])
        how = "Enter keeps them, and -Ann +Joe changes them. Or type a new list, or a roster file."
    console.say([dim(how)])
    return sitting.asker.ask_until_right("Who is here", lambda text: _as_typed(sitting, text.strip(), last))


def _as_typed(sitting: Sitting, text: str, last: Night) -> Doubted[Night]:
    """A list of names; or else a roster or last time's players, with any changes."""
    file, changes = roster_in(text)
    if file or (last.players and not changes.before):
        return who_plays(sitting, last, file, changes.coming, changes.going)
    night = with_entrants(last, as_entrants(split_names(text)))
    console.say([f"That is {counted(len(night.players), 'player')}."])
    return who_plays(sitting, night, None, (), ())


def _roll_call(night: Night) -> str:
    return ", ".join(map(pair_name, night.entrants))
