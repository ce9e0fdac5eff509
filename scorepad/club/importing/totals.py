"""The totals of an imported night: doubting one that is huge, and putting one right."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from scorepad.club.desk.members import members_meant
from scorepad.club.desk.tonight import change_night, report_changes
from scorepad.club.members import Members
from scorepad.club.names import Roll, matching
from scorepad.club.night import Board, Night
from scorepad.club.saved import new_members_lines, nights, saved_members
from scorepad.doubts import Doubted, all_of
from scorepad.errors import ScorepadError
from scorepad.notation.names import read_name
from scorepad.notation.text import read_number
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import folded
from scorepad.sitting import Sitting
from scorepad.wording import quoted, some_of

_MOST_NAMED = 5
_MOST_DEALS_IN_A_NIGHT = 40


def huge_totals(totals: Mapping[str, int], date: datetime.date, sheet: Sheet) -> Iterator[str]:
    huge = [
        f"{name} has {total}"
        for name, total in totals.items()
        if abs(total) > _MOST_DEALS_IN_A_NIGHT * sheet.trick_total
    ]
    if huge:
        yield f"on {date}, {some_of(huge, _MOST_NAMED)}, which is very large for one night."


def set_totals(sitting: Sitting, path: Path, texts: Sequence[str]) -> None:
    """Each text is WHO=N. The name may be that of a member whom the night lacks, or of a new one."""
    members, players = saved_members(), nights.load(path).players
    names, doubts = all_of(_whose_total(text, players, members) for text in texts)
    meant = members_meant(sitting.asker, members, names, [names])
    names = tuple(meant.get(name, name) for name in names)
    if len(set(map(folded, names))) < len(names):
        raise ScorepadError("one member is given two totals. Keep one.")
    figures = [read_number(text.rpartition("=")[2], "a total", signed=True) for text in texts]
    totals = dict(zip(names, figures, strict=True))

    def corrected(board: Board) -> Doubted[Night]:
        night = board.night
        return Doubted(night.with_totals(totals), (*doubts, *huge_totals(totals, night.date, night.sheet)))

    newcomers = new_members_lines(names)
    report_changes(sitting, change_night(sitting, path, corrected), *newcomers)


def _whose_total(text: str, players: Sequence[str], members: Members) -> Doubted[str]:
    name = text.rpartition("=")[0]
    if not name:
        raise ScorepadError(f"{quoted(text)} does not say whose total. Write WHO=N.")
    on_the_night = Members(players)
    known = [*players, *(member for member in members.names if member not in on_the_night)]
    return Roll(known).one(name) if matching(name, known) else Doubted(read_name(name))
