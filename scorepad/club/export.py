"""A night or a season as a notice: for other programs, or to pin up."""

from click import unstyle

from scorepad.club.night import Board
from scorepad.club.ranking import ranking
from scorepad.club.report import (
    night_title,
    ranking_rows,
    round_title,
    sat_out_note,
    sitting_words,
    table_words,
    what_is_next,
    who_sits_where,
)
from scorepad.club.season import Season, season_notes, season_rows, season_title
from scorepad.report.layout import Cell
from scorepad.report.notice import Notice, Section


def night_notice(board: Board) -> Notice:
    """It leads with this round and who sits where; or once the night is over, with the ranking."""
    night, places = board.night, ranking(board)
    rounds = []
    for number, played in enumerate(night.rounds, 1):
        tables = [f"Table {table.number}: {table_words(board, table)}" for table in played.tables]
        rounds.append(Section(round_title(night, number), [*tables, sitting_words(board, played)]))
    sat_out = [" ".join(f"R{number}" for number in place.sat_out) for place in places]
    rows = zip(ranking_rows(places, marked=False), ["Sat out", *sat_out], strict=True)
    figures = [[*row, numbers] for row, numbers in rows]
    order = Section(
        "Ranking", [sat_out_note(night)] if any(sat_out) else [], ranking_rows(places), name_column=1
    )
    if board.is_over:
        return Notice(night_title(night), unstyle(what_is_next(board)), [order, *rounds], figures)
    seats = who_sits_where(board)
    now = [*rounds[-1:], *([Section("Who sits where", table=[("Name", "Table"), *seats])] if seats else [])]
    return Notice(
        night_title(night), f"So far, in round {len(night.rounds)}.", [*now, order, *rounds[:-1]], figures
    )


def season_notice(season: Season) -> Notice:
    """Each night's points follow the season's, under its date, so that `club import` reads the CSV back."""
    numbers = range(len(season.boards))
    dates: list[Cell] = [str(board.night.date) for board in season.boards]
    points: list[list[Cell]] = [[place.by_night.get(number) for number in numbers] for place in season.places]
    rows = list(zip(season_rows(season), [dates, *points], strict=True))
    section = Section(
        "", list(season_notes(season)), [[*row, *nights] for row, nights in rows], name_column=1
    )
    return Notice(
        season_title(season), "", [section], [[*row[:6], *nights, *row[6:]] for row, nights in rows]
    )
