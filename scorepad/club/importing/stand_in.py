"""`club import` of a night that was kept on another laptop. Copies are never merged."""

import os
from collections.abc import Iterator
from pathlib import Path

from scorepad.club.desk.members import members_meant
from scorepad.club.desk.tonight import change_night
from scorepad.club.documents import nights_document
from scorepad.club.importing.earlier import create_all, huge_totals, one_import_at_a_time
from scorepad.club.names import mostly_the_same, renamed
from scorepad.club.night import ClubTable, Night
from scorepad.club.saved import (
    facts_of,
    new_members_lines,
    nights,
    quietly,
    saved_boards,
    saved_members,
    tables_game,
)
from scorepad.club.slips import doubts_about_totals, slip_for, with_table
from scorepad.doubts import Doubted
from scorepad.messages import ScorepadError, for_a_shell, harmless
from scorepad.sitting import Sitting
from scorepad.storage.copies import Census, only_in, what_only_each_has
from scorepad.storage.home import NIGHTS, as_path


def import_night(sitting: Sitting, file: str) -> None:
    asker, source = sitting.asker, as_path(file)
    night = _with_its_slips(nights.load(source), source)
    night = renamed(night, members_meant(asker, saved_members(), night.players, [night.players]))
    said = new_members_lines(night.players)
    here = _copy_here(night)
    if here is None:
        asker.settle([*_huge_figures(night), *_same_evening(night)], "Import it as it is?")
        here = _added(night)
        sitting.note_what_stands("an import")
        said.insert(0, f"Imported the night of {night.date}, as {harmless(NIGHTS.name(here))}.")
    elif _is_fuller(night, source, nights.load(here), here):
        saved = change_night(sitting, here, lambda board: _in_place_of(board.night, here, night, source))
        undo = f"scorepad club undo --night {for_a_shell(NIGHTS.name(here))}"
        said += [f"This fuller copy takes the place of the one here. To take that back: {undo}", *saved.notes]
    else:
        asker.start_afresh()
        nothing_new = f"The night of {night.date} is here already, with all that this file has."
        sitting.show(lambda: nights_document([]), [nothing_new])
        return
    asker.start_afresh()
    sitting.show(lambda: nights_document([(here, quietly(nights.load(here)))]), said)


def _with_its_slips(night: Night, source: Path) -> Night:
    """The night with each `club play` game's totals as a slip, so that it needs no other file."""
    faults = []
    for number, played in enumerate(night.rounds, 1):
        for table in (table for table in played.tables if table.game):
            try:
                slip = table.slip or slip_for(table, tables_game(table, _game_beside(source, table)))
            except ScorepadError as error:
                faults.append(str(error.at(f"round {number}, table {table.number}")))
            else:
                night = with_table(night, number, ClubTable(table.number, table.pairs, slip))
    if faults:
        raise ScorepadError("\n".join([*faults, "Nothing was imported."]))
    return night


def _game_beside(source: Path, table: ClubTable) -> Path:
    name = f"{Path(table.game or '').name.removesuffix('.toml')}.toml"
    for folder in source.parent, source.parent.parent / "games":
        if os.path.lexists(folder / name):
            return folder / name
    raise ScorepadError(f"its totals are in the game {name}. Put that file beside the night's.")


def _copy_here(night: Night) -> Path | None:
    copies = Census(nights, facts_of).each_once(NIGHTS.saved(), lambda own: own.id == night.id)
    return next((path for path, _ in copies), None)


def _same_evening(night: Night) -> Iterator[str]:
    """Two laptops may each have started the one night, which then has two ids."""
    for path, board in saved_boards(lambda _: None).items():
        own = board.night
        is_of_its_kind = own.event == night.event and bool(own.imported) == bool(night.imported)
        was_scored_that_day = own.date == night.date and board.has_a_slip
        if is_of_its_kind and was_scored_that_day and mostly_the_same(own.players, night.players):
            yield f"{NIGHTS.name(path)} has the same date and mostly the same players, and both would count."


def _added(night: Night) -> Path:
    with one_import_at_a_time():
        return _copy_here(night) or create_all([night])[0][0]


def _is_fuller(night: Night, source: Path, own: Night, here: Path) -> bool:
    theirs, ours = facts_of(night), facts_of(own)
    has_more = bool(only_in(theirs, ours))
    if has_more and only_in(ours, theirs):
        raise ScorepadError(
            "that night is here already, but the copies have gone different ways. Nothing was imported.\n"
            f"{what_only_each_has(here, ours, source, theirs)}\n"
            "Mend one with `club score` or `club edit`, or put the one here aside with "
            f"`scorepad club nights --delete {for_a_shell(NIGHTS.name(here))}`."
        )
    return has_more


def _in_place_of(own: Night, here: Path, night: Night, source: Path) -> Doubted[Night]:
    """It is compared again, since the night here may have changed meanwhile."""
    if not _is_fuller(night, source, own, here):
        return Doubted(own)
    known = _huge_figures(own)
    return Doubted(night, tuple(doubt for doubt in _huge_figures(night) if doubt not in known))


def _huge_figures(night: Night) -> list[str]:
    if night.imported:
        return list(huge_totals(night.imported_totals, night.date, night.sheet))
    totals = [total for played in night.rounds for table in played.tables for total in table.slip or ()]
    return list(doubts_about_totals(totals, night))
