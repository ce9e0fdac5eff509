"""A season: the nights of one sheet, added up and ranked."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scorepad.club.documents import place_document
from scorepad.club.members import mostly_the_same
from scorepad.club.names import plain
from scorepad.club.night import Board, Night
from scorepad.club.ranking import Place, season_ranking
from scorepad.club.report import ranking_lines
from scorepad.club.saved import kin_of, nights, saved_boards
from scorepad.notation.dates import read_period
from scorepad.notation.house_rules import with_settings
from scorepad.notation.text import read_count
from scorepad.report.documents import Document
from scorepad.report.layout import Cell, dim, wrapped
from scorepad.report.words import sheet_name
from scorepad.rules.sheet import Sheet, scale
from scorepad.rules.table import folded
from scorepad.storage.copies import without_copies
from scorepad.storage.sheets import new_sheet, sheet_files
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import counted, listed


class Double(NamedTuple):
    """A night that was both imported and played."""

    counted: Board
    other: Board


class Season(NamedTuple):
    boards: Sequence[Board]  # earliest first
    rank: str
    places: Sequence[Place]
    others: int  # the nights left out for being on other rules
    min_nights: int = 0
    events: Sequence[Night] = ()  # these are left out too
    doubles: Sequence[Double] = ()


class WhichSeason(NamedTuple):
    """The options that choose a season, as they were typed."""

    rank: str | None = None
    min_nights: str | None = None
    since: str | None = None
    until: str | None = None
    sheet: str | None = None
    rules: Sequence[str] = ()


def saved_season(which: WhichSeason, warn: Callable[[str], None]) -> Season:
    period = read_period(which.since, which.until, datetime.date.today())
    least = 0 if which.min_nights is None else read_count(which.min_nights, "the number of nights")
    paths = without_copies(NIGHTS.saved(), nights, kin_of, warn)
    boards = [
        board for board in saved_boards(warn, paths, period).values() if board.has_a_slip or board.unopened
    ]
    events = [board.night for board in boards if board.night.event]
    boards = [board for board in boards if not board.night.event]
    sheet = _seasons_sheet(which.sheet, which.rules, [board.night.sheet for board in boards])
    season = season_of(boards, sheet, which.rank, least)._replace(events=events)
    for double in season.doubles:
        if names := _left_out_by(double):
            warn(f"{_counted_once(double)} That leaves out {listed(names, 'and')}.")
    imported = [board for board in season.boards if board.night.imported]
    if season.rank == "wins" and imported:
        warn(f"this ranks by wins, but counts {counted(len(imported), 'imported night')} with none.")
    return season


def _seasons_sheet(name: str | None, rules: Sequence[str], played: list[Sheet]) -> Sheet | None:
    """A name alone means that sheet as it stands, if it was played so, and otherwise as last played."""
    if name is None and not rules and not played:
        return None
    namesakes = [sheet for sheet in played if name is None or folded(sheet.name) == folded(name)]
    if namesakes and (name is None or name.casefold() not in sheet_files()):
        return with_settings(namesakes[-1], rules)
    asked = with_settings(new_sheet(name), rules)
    if rules or not namesakes or scale(asked) in map(scale, namesakes):
        return asked
    return namesakes[-1]


def season_of(boards: Sequence[Board], sheet: Sheet | None, rank: str | None, min_nights: int) -> Season:
    """Unless a `rank` is given, it ranks as its latest played night does."""
    same = [board for board in boards if sheet and scale(board.night.sheet) == scale(sheet)]
    rank = rank or next((board.night.rank for board in reversed(same) if not board.night.imported), "points")
    doubles = list(_doubles(same))
    once = [board for board in same if not any(board is double.other for double in doubles)]
    places = season_ranking(once, rank, min_nights)
    return Season(once, rank, places, len(boards) - len(same), min_nights, doubles=doubles)


def _doubles(boards: Sequence[Board]) -> Iterator[Double]:
    """The played one is counted if it is over, and otherwise the imported one."""
    played = [board for board in boards if not board.night.imported]
    for imported in (board for board in boards if board.night.imported):
        for place, board in enumerate(played):
            if _are_one_night(board, imported):
                yield Double(board, imported) if board.is_over else Double(imported, board)
                del played[place]
                break


def _are_one_night(one: Board, other: Board) -> bool:
    return one.night.date == other.night.date and mostly_the_same(_who_came(one), _who_came(other))


def _who_came(board: Board) -> list[str]:
    absent = board.stayed_at_home
    return [player for player in board.night.players if player not in absent]


def _left_out_by(double: Double) -> list[str]:
    counted = set(map(plain, _who_came(double.counted)))
    return [player for player in _who_came(double.other) if plain(player) not in counted]


def _counted_once(double: Double) -> str:
    night = double.counted.night
    which = "imported, since the played one is unfinished" if night.imported else "played"
    return f"{night.date} was both imported and played. It is counted once, as {which}."


def season_title(season: Season) -> str:
    if not season.boards:
        return "No club night with a slip."
    first, last = season.boards[0].night, season.boards[-1].night
    dates = f"{first.date} to {last.date}" if first.date != last.date else str(last.date)
    title = next((board.night.title for board in reversed(season.boards) if board.night.title), "")
    name = f"{title}, the season" if title else "Season"
    return f"{name}: {counted(len(season.boards), 'night')}, {dates}, {sheet_name(last.sheet)}"


def season_rows(season: Season) -> list[list[Cell]]:
    rows: list[list[Cell]] = [["Rank", "Name", "Points", "Wins", "Played", "Nights", "Average"]]
    rows += [[p.rank, p.name, p.points, p.wins, p.played, p.nights, p.average] for p in season.places]
    return rows if season.rank == "average" else [row[:-1] for row in rows]


def season_notes(season: Season) -> Iterator[str]:
    """What a reader should know before trusting the ranking."""
    if season.rank != "points":
        yield f"Ranked by {season.rank}, and then by points."
    if season.boards:
        yield _about_the_columns(season.boards)
    yield from map(_counted_once, season.doubles)
    for night in season.events:
        yield f"Left out, as an event: {night.title or 'the night'} ({night.date})."
    if season.min_nights > 1:
        yield f"Those with fewer than {season.min_nights} nights are left out."
    for board in season.boards:
        if not board.is_over:
            yield f"The night of {board.night.date} is unfinished, and is counted as it stands."
        for table in board.unopened:
            yield f"On {board.night.date}, table {table.number}'s game does not open, so it is not counted."


def _about_the_columns(boards: Sequence[Board]) -> str:
    meaning = "Played counts rounds at a table, and Wins those won."
    if imported := sum(bool(board.night.imported) for board in boards):
        return (
            f"{meaning} {counted(imported, 'imported night')} {'has' if imported == 1 else 'have'} neither."
        )
    return meaning


def season_lines(season: Season) -> Iterator[str]:
    yield from wrapped(season_title(season))
    if season.boards:
        yield from ("", *ranking_lines(season_rows(season), spare=[4, 3 if season.rank == "average" else 5]))
    yield from map(dim, season_notes(season))
    if season.others:
        yield dim(f"Left out: {counted(season.others, 'night')} on other rules. --sheet chooses.")


def season_document(season: Season) -> Document:
    return {
        "nights": len(season.boards),
        "sheet": season.boards[-1].night.sheet.name if season.boards else None,
        "ranking": [{**place_document(p), "nights": p.nights, "average": p.average} for p in season.places],
    }
