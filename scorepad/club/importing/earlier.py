"""The nights that are saved already, as an import or a corrected total meets them."""

import datetime
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from scorepad.club.desk.members import members_meant
from scorepad.club.desk.tonight import change_night, report_changes
from scorepad.club.importing.weeks import Week
from scorepad.club.names import Members, Roll, has_the_words, matching, mostly_the_same, plain
from scorepad.club.night import Board, Night
from scorepad.club.ranking import season_ranking
from scorepad.club.saved import new_members_lines, nights, saved_boards, saved_members
from scorepad.doubts import Doubted, all_of
from scorepad.messages import ScorepadError, quoted, some_of
from scorepad.notation.house_rules import with_settings
from scorepad.notation.names import read_name
from scorepad.notation.text import read_number
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import folded
from scorepad.sitting import Sitting
from scorepad.storage import files
from scorepad.storage.files import saving
from scorepad.storage.home import NIGHTS, home, make_folder
from scorepad.storage.sheets import load_sheet

_MOST_NAMED = 5
_MOST_DEALS_IN_A_NIGHT = 40


class Correction(NamedTuple):
    """A night that was imported before, and the totals that the file now gives otherwise."""

    path: Path
    night: Night
    totals: dict[str, int]
    missing: list[str]  # those whom the file no longer has on that night, and who stay on it

    @property
    def adds_a_player(self) -> bool:
        return not self.totals.keys() <= set(self.night.players)

    def differences(self) -> Iterator[str]:
        saved = self.night.imported_totals
        for name, total in self.totals.items():
            yield f"{self.night.date}: {name} has {total} in the file, and {saved.get(name, 'none')} saved."

    def absences(self) -> Iterator[str]:
        saved = self.night.imported_totals
        for name in self.missing:
            yield f"{self.night.date}: {name} has none in the file, and keeps {saved[name]}."

    def applied_to(self, night: Night) -> Night:
        return night.with_totals(self.totals)


class Earlier:
    """The season's saved nights, as an import meets them. Events are ignored, unless they were imported."""

    def __init__(self, warn: Callable[[str], None]):
        opened = saved_boards(warn)
        self.boards = {path: board for path, board in opened.items() if not board.night.event}
        scored = [board for board in self.boards.values() if board.has_a_slip or board.unopened]
        self.dates = {board.night.date for board in scored}
        self.dates |= {board.night.date for board in opened.values() if board.night.imported}
        self.dates |= _dates_of_the_damaged([path for path in NIGHTS.saved() if path not in opened])

    def sheet(self, name: str | None, rules: Sequence[str]) -> Sheet:
        """The sheet that is named, or else the latest night's."""
        if name is None and self.boards:
            return with_settings(list(self.boards.values())[-1].night.sheet, rules)
        return with_settings(load_sheet("standard" if name is None else name), rules)

    def lacks(self, weeks: Sequence[Week]) -> list[Week]:
        return [week for week in weeks if week.totals and week.date not in self.dates]

    def repeats(self, weeks: Sequence[Week]) -> Iterator[str]:
        """A doubt for each week that is a saved night over again, under another date."""
        dates = {}
        for board in self.boards.values():
            points = frozenset((plain(place.name), place.points) for place in season_ranking([board]))
            dates[points] = board.night.date
        for week in weeks:
            if date := dates.get(frozenset((plain(name), total) for name, total in week.totals.items())):
                yield f"{week.date} has the same names and totals as the saved night of {date}."

    def corrections(self, weeks: Sequence[Week]) -> Iterator[Correction]:
        imported = {path: board.night for path, board in self.boards.items() if board.night.imported}
        for week in weeks:
            candidates = [
                Correction(path, night, _differences(week, night), _missing(week, night))
                for path, night in imported.items()
                if night.date == week.date and mostly_the_same(night.players, _who_came(week, night))
            ]
            if candidates:  # a date may have two nights
                nearest = min(candidates, key=lambda correction: len(correction.totals))
                del imported[nearest.path]
                if nearest.totals or nearest.missing:
                    yield nearest


def _who_came(week: Week, night: Night) -> list[str]:
    """A 0 for someone who is not on the saved night was taken as an absence."""
    on_it = set(map(plain, night.players))
    return [name for name, total in week.totals.items() if total or plain(name) in on_it]


def _differences(week: Week, night: Night) -> dict[str, int]:
    """The file's totals that are not the night's, under the night's own spellings."""
    saved = night.imported_totals
    spellings = {plain(player): player for player in saved} | {player: player for player in saved}
    totals = {
        spellings.get(name) or spellings.get(plain(name), name): week.totals[name]
        for name in _who_came(week, night)
    }
    return {player: total for player, total in totals.items() if saved.get(player) != total}


def _missing(week: Week, night: Night) -> list[str]:
    in_the_file = set(map(plain, week.totals))
    return [player for player in night.players if plain(player) not in in_the_file]


def _dates_of_the_damaged(paths: Sequence[Path]) -> set[datetime.date]:
    """A night that does not open may yet be restored."""
    versions = filter(None, map(nights.last_good, paths))
    return {night.date for _, _, night in versions if not night.event}


def create_all(new: Sequence[Night]) -> list[tuple[Path, Night]]:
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


@contextmanager
def one_import_at_a_time() -> Iterator[None]:
    """While this is held, no other import can add a night, so each can check that its own are still new."""
    with saving(home()):
        make_folder(home())
        with files.locked(home() / ".import-lock"):
            yield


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
    if not matching(name, known):
        return Doubted(read_name(name))
    member, doubts = Roll(known).one(name)
    if not has_the_words(member, name):  # Ann may be a newcomer, and not Anna
        doubts += (f"{quoted(name)} was taken as {member}.",)
    return Doubted(member, doubts)


def without_a_total(name: str, board: Board) -> Doubted[Night]:
    player, doubts = Roll(board.night.players).one(name)
    others = {other: total for other, total in board.night.imported_totals.items() if other != player}
    if not others:
        raise ScorepadError(f"{player} has the night's only total. Use `scorepad club nights --delete`.")
    return Doubted(board.night._replace(players=(), imported=()).with_totals(others), doubts)
