"""Saving the weeks of a spreadsheet as nights."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scorepad.club.earlier_weeks import Week
from scorepad.club.night import Board, Night
from scorepad.club.saved import nights
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import with_settings
from scorepad.rules.sheet import Sheet
from scorepad.storage.sheets import load_sheet
from scorepad.storage.shelves import NIGHTS


class Imported(NamedTuple):
    created: list[tuple[Path, Night]]
    skipped: list[datetime.date]  # those that have a night already


def sheet_for_import(name: str | None, rules: Sequence[str], saved: dict[Path, Board]) -> Sheet:
    """The sheet that is named, or else the latest night's."""
    if name is None and saved:
        return with_settings(list(saved.values())[-1].night.sheet, rules)
    return with_settings(load_sheet("standard" if name is None else name), rules)


def import_weeks(weeks: Sequence[Week], sheet: Sheet, saved: dict[Path, Board]) -> Imported:
    known = _dates_with_a_night(saved)
    created = _create_all([week.as_a_night(sheet) for week in weeks if week.date not in known])
    return Imported(created, [week.date for week in weeks if week.date in known])


def _dates_with_a_night(saved: dict[Path, Board]) -> set[datetime.date]:
    dates = {board.night.date for board in saved.values() if board.has_a_slip or board.unopened}
    for path in NIGHTS.saved():
        if path not in saved and (good := nights.last_good(path)):  # a damaged night may yet be restored
            _, _, night = good
            dates.add(night.date)
    return dates


def _create_all(new: Sequence[Night]) -> list[tuple[Path, Night]]:
    """All of them, or none."""
    created = []
    try:
        for night in new:
            created.append(nights.create(night, NIGHTS.free_paths(str(night.date)), then=NIGHTS.remember))
    except (ScorepadError, KeyboardInterrupt):
        for path, _ in created:
            nights.discard(path)
        raise
    return created
