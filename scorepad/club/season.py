"""A season: the nights of one sheet, added up and ranked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.club.documents import place_document
from scorepad.club.night import Board
from scorepad.club.ranking import Place, season_ranking
from scorepad.club.report import ranking_lines
from scorepad.report.documents import Document
from scorepad.report.layout import Cell, dim, wrapped
from scorepad.report.words import sheet_name
from scorepad.rules.sheet import Sheet, scale
from scorepad.wording import counted


class Season(NamedTuple):
    boards: Sequence[Board]  # earliest first
    rank: str
    places: Sequence[Place]
    others: int  # the nights left out for being on other rules
    min_nights: int = 0


def season_of(boards: Sequence[Board], sheet: Sheet | None, rank: str | None, min_nights: int) -> Season:
    """Unless a `rank` is given, it ranks as its latest played night does."""
    same = [board for board in boards if sheet and scale(board.night.sheet) == scale(sheet)]
    rank = rank or next((board.night.rank for board in reversed(same) if not board.night.imported), "points")
    return Season(same, rank, season_ranking(same, rank, min_nights), len(boards) - len(same), min_nights)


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
    if season.min_nights > 1:
        yield f"Those with fewer than {season.min_nights} nights are left out."
    for board in season.boards:
        if not board.is_over:
            yield f"The night of {board.night.date} is unfinished, and is counted as it stands."
        for table in board.unopened:
            yield f"On {board.night.date}, table {table.number}'s game does not open, so it is not counted."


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
