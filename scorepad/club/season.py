"""A season: the options that choose it, and its nights added up and ranked."""

import datetime
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.club.documents import place_document
from scorepad.club.names import mostly_the_same, plain
from scorepad.club.night import Board
from scorepad.club.ranking import ORDERS, Place, season_ranking
from scorepad.club.report import ranking_lines
from scorepad.club.saved import board_of, facts_of, nights, quietly
from scorepad.doubts import Doubted
from scorepad.messages import ScorepadError, counted, harmless, listed
from scorepad.notation.dates import read_period
from scorepad.notation.house_rules import with_settings
from scorepad.notation.text import read_count
from scorepad.report.documents import Document
from scorepad.report.layout import Cell, dim, wrapped
from scorepad.report.words import sheet_name
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import folded
from scorepad.storage import files, toml_text
from scorepad.storage.copies import Census
from scorepad.storage.files import last_played
from scorepad.storage.home import NIGHTS, as_path, home, is_path, note_down
from scorepad.storage.sheets import new_sheet, sheet_files
from scorepad.storage.toml_text import check_keys

_KEPT = ("since", "until", "sheet", "rank", "min_nights")


class WhichSeason(NamedTuple):
    """The options as they were typed."""

    rank: str | None = None
    min_nights: str | None = None
    since: str | None = None
    until: str | None = None
    sheet: str | None = None
    rules: Sequence[str] = ()

    def with_real_dates(self) -> "WhichSeason":
        """A word such as september would mean another day next year."""
        since, until = read_period(self.since, self.until, datetime.date.today())
        return self._replace(since=str(since) if since else None, until=str(until) if until else None)

    def in_words(self) -> str:
        real = self.with_real_dates()._asdict()
        return ", ".join(f"{key.replace('_', ' ')} {harmless(real[key])}" for key in _KEPT if real[key])


def with_those_kept(typed: WhichSeason) -> WhichSeason:
    """An option that is typed overrides its own."""
    if not os.path.lexists(_file()):
        return typed
    try:
        kept = toml_text.parse(files.decode(files.read_bytes(_file())))
        check_keys(kept, _KEPT)
        untyped: dict[str, Any] = {key: str(kept[key]) for key in kept if getattr(typed, key) is None}
        if untyped.get("rank", "points") not in ORDERS:
            raise ScorepadError(f"rank must be {listed(ORDERS)}.")
        return typed._replace(**untyped).with_real_dates()
    except ScorepadError as error:
        raise ScorepadError(
            f"{error}\nThe season's options are kept in {_file()}. `scorepad club season --save` clears them."
        ) from None


def keep(which: WhichSeason) -> str:
    """Keep these options in place of any others, and say so."""
    if which.sheet and is_path(which.sheet):
        which = which._replace(sheet=str(as_path(which.sheet)))
    real = which.with_real_dates()._asdict()
    note_down(_file(), toml_text.render({key: real[key] for key in _KEPT if real[key]}))
    if not which.in_words():
        return "No options are kept for the season now."
    return "Those options are kept for later. `scorepad club season --save` alone clears them."


def _file() -> Path:
    return home() / "season-options"


class Double(NamedTuple):
    """A night that was both imported and played."""

    counted: Board
    other: Board


class Season(NamedTuple):
    boards: Sequence[Board]  # earliest first
    rank: str
    places: Sequence[Place]
    left_out: Sequence[str] = ()  # a sentence for each thing that the totals do not count
    terms: str = ""  # the options that chose it, in words


def saved_season(which: WhichSeason, warn: Callable[[str], None]) -> Doubted[Season]:
    period = read_period(which.since, which.until, datetime.date.today())
    least = 0 if which.min_nights is None else read_count(which.min_nights, "the number of nights")
    paths = sorted(NIGHTS.saved(), key=last_played)
    census = Census(nights, facts_of)
    in_period = (night for _, night in census.each_once(paths, lambda night: period.has(night.date)))
    boards = [quietly(night) for night in sorted(in_period, key=lambda night: night.date)]
    boards = [board for board in boards if board.has_a_slip or board.unopened]
    ordinary = [board for board in boards if not board.night.event]
    sheet = _seasons_sheet(which.sheet, which.rules, [board.night.sheet for board in ordinary])
    season = season_of(ordinary, sheet, which.rank, least)
    events = [
        f"Left out, as an event: {board.night.title or 'the night'} ({board.night.date})."
        for board in boards
        if board.night.event
    ]
    for loss in census.losses:
        warn(loss)
    for board in season.boards:  # this look at its tables' games says what is wrong with any
        board_of(board.night, census.doubts.append if board.unopened else warn)
    left_out = [*census.left_out, *events, *season.left_out]
    return Doubted(season._replace(left_out=left_out, terms=which.in_words()), tuple(census.doubts))


def _kind(sheet: Sheet) -> object:
    """Nights are one season if their sheets share this, whatever other house rules they had."""
    return sheet.name, sheet.deck, sheet.card_points


def _seasons_sheet(name: str | None, rules: Sequence[str], played: list[Sheet]) -> Sheet | None:
    """A name alone means that sheet as it stands, if it was played so, and otherwise as last played."""
    if name is None and not rules and not played:
        return None
    namesakes = [sheet for sheet in played if name is None or folded(sheet.name) == folded(name)]
    if namesakes and (name is None or name.casefold() not in sheet_files()):
        return with_settings(namesakes[-1], rules)
    asked = with_settings(new_sheet(name), rules)
    if rules or not namesakes or _kind(asked) in map(_kind, namesakes):
        return asked
    return namesakes[-1]


def season_of(boards: Sequence[Board], sheet: Sheet | None, rank: str | None, min_nights: int) -> Season:
    """Unless a `rank` is given, it ranks as its latest played night does."""
    same = [board for board in boards if sheet and _kind(board.night.sheet) == _kind(sheet)]
    rank = rank or next((board.night.rank for board in reversed(same) if not board.night.imported), "points")
    doubles = list(_doubles(same))
    once = [board for board in same if not any(board is double.other for double in doubles)]
    left_out = [*map(_counted_once, doubles), *_unscored_tables(once), *_on_other_rules(boards, sheet)]
    if min_nights > 1:
        left_out.append(f"Those with fewer than {min_nights} nights are left out.")
    return Season(once, rank, season_ranking(once, rank, min_nights), left_out)


def _unscored_tables(boards: Sequence[Board]) -> Iterator[str]:
    for board in boards:
        for number, table in board.slips_out():
            which = f"On {board.night.date}, table {table.number}"
            if table in board.unopened:
                yield f"{which}'s game does not open, so it is not counted."
            elif board.is_over:
                yield f"{which} handed in no slip for round {number}."


def _on_other_rules(boards: Sequence[Board], sheet: Sheet | None) -> Iterator[str]:
    sheets = (board.night.sheet for board in boards)
    others = Counter(sheet_name(other) for other in sheets if not sheet or _kind(other) != _kind(sheet))
    for name, number in others.items():
        yield f"Left out: {counted(number, 'night')} on other rules, the {name}."


def _counted_once(double: Double) -> str:
    night = double.counted.night
    which = "imported, since the played one is unfinished" if night.imported else "played"
    said = f"{night.date} was both imported and played. It is counted once, as {which}."
    came = set(map(plain, _who_came(double.counted)))
    if names := [player for player in _who_came(double.other) if plain(player) not in came]:
        said += f" That leaves out {listed(names, 'and')}."
    return said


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


def season_title(season: Season) -> str:
    terms = f" ({season.terms})" if season.terms else ""
    if not season.boards:
        return f"No club night with a slip{terms}."
    first, last = season.boards[0].night, season.boards[-1].night
    dates = f"{first.date} to {last.date}" if first.date != last.date else str(last.date)
    title = next((board.night.title for board in reversed(season.boards) if board.night.title), "")
    name = f"{title}, the season" if title else "Season"
    return f"{name}: {counted(len(season.boards), 'night')}, {dates}, {sheet_name(last.sheet)}{terms}"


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
    for board in season.boards:
        if not board.is_over:
            yield f"The night of {board.night.date} is unfinished, and is counted as it stands."
    yield from season.left_out


def _about_the_columns(boards: Sequence[Board]) -> str:
    meaning = "Played counts rounds at a table, and Wins those won."
    if imported := sum(bool(board.night.imported) for board in boards):
        verb = "has" if imported == 1 else "have"
        return f"{meaning} {counted(imported, 'imported night')} {verb} neither."
    return meaning


def season_lines(season: Season) -> Iterator[str]:
    yield from wrapped(season_title(season))
    if season.boards:
        yield from ("", *ranking_lines(season_rows(season), spare=[4, 3 if season.rank == "average" else 5]))
    yield from map(dim, season_notes(season))


def season_document(season: Season) -> Document:
    return {
        "nights": len(season.boards),
        "sheet": season.boards[-1].night.sheet.name if season.boards else None,
        "ranking": [{**place_document(p), "nights": p.nights, "average": p.average} for p in season.places],
        "left_out": list(season.left_out),
    }
