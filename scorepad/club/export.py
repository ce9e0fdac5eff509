"""A night or a season as a notice: for other programs, or to pin up."""

from collections.abc import Sequence

from click import unstyle

from scorepad.club import report
from scorepad.club.night import Board
from scorepad.club.ranking import Place, ranking
from scorepad.club.season import Season, season_notes, season_rows, season_title
from scorepad.report.layout import Cell
from scorepad.report.notice import Notice, Section


def night_notice(board: Board) -> Notice:
    """It leads with this round and who sits where; or once the night is over, with the ranking."""
    night, places = board.night, ranking(board)
    rounds = []
    for number, played in enumerate(night.rounds, 1):
        tables = [f"Table {table.number}: {report.table_words(board, table)}" for table in played.tables]
        lines = [*tables, report.sitting_words(board, played)]
        rounds.append(Section(report.round_title(night, number), lines))
    notes = list(report.ranking_notes(night, places))
    rows = report.ranking_rows(places)
    order = Section("Ranking", notes, rows, 1, night.rank.capitalize(), len(night.rounds))
    if board.is_over:
        winners = unstyle(report.what_is_next(board))
        return Notice(report.night_title(night), winners, [order, *rounds], _figures(places))
    now = rounds[-1:]
    if seats := report.who_sits_where(board):
        now.append(Section("Who sits where", table=[("Name", "Table"), *seats], ranked_by="Table"))
    so_far = f"So far, in round {len(night.rounds)}."
    return Notice(report.night_title(night), so_far, [*now, order, *rounds[:-1]], _figures(places))


def _figures(places: Sequence[Place]) -> list[list[Cell]]:
    """The ranking for a spreadsheet, where a last column stands in for the stars."""
    sat_out = [" ".join(f"R{number}" for number in place.sat_out) for place in places]
    rows = zip(report.ranking_rows(places, marked=False), ["Sat out", *sat_out], strict=True)
    return [[*row, numbers] for row, numbers in rows]


def season_notice(season: Season) -> Notice:
    """Each night's points follow the season's, under its date, so that `club import` reads the CSV back."""
    numbers = range(len(season.boards))
    dates: list[Cell] = [str(board.night.date) for board in season.boards]
    points: list[list[Cell]] = [[place.by_night.get(number) for number in numbers] for place in season.places]
    rows = list(zip(season_rows(season), [dates, *points], strict=True))
    table = [[*row, *nights] for row, nights in rows]
    notes, ranked_by = list(season_notes(season)), season.rank.capitalize()
    section = Section("", notes, table, 1, ranked_by, details=len(dates), prints_once=True)
    figures = [[*row[:6], *nights, *row[6:]] for row, nights in rows]  # any Average column comes last
    return Notice(season_title(season), "", [section], figures)
