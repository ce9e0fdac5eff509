"""A night or a season as CSV, Markdown or HTML. Names are escaped, so that they stay plain text."""

from collections.abc import Sequence

from click import unstyle

from scorepad.club.night import Board
from scorepad.club.ranking import ranking
from scorepad.club.report import (
    SAT_OUT,
    night_title,
    ranking_rows,
    round_title,
    season_rows,
    season_title,
    sitting_words,
    table_words,
    what_is_next,
)
from scorepad.report.notice import Notice, Section


def night_notice(board: Board) -> Notice:
    night, places = board.night, ranking(board)
    sections = []
    for number, played in enumerate(night.rounds, 1):
        tables = [f"Table {table.number}: {table_words(board, table)}" for table in played.tables]
        sections.append(Section(round_title(night, number), [*tables, sitting_words(board, played)]))
    figures = ranking_rows(places, marked=False)
    sat_out = [" ".join(f"R{number}" for number in place.sat_out) for place in places]
    figures = [[*row, rounds] for row, rounds in zip(figures, ["Sat out", *sat_out], strict=True)]
    summary = unstyle(what_is_next(board)) if board.is_over else f"So far, in round {len(night.rounds)}."
    order = Section("", [SAT_OUT] if any(sat_out) else [], ranking_rows(places), name_column=1)
    return Notice(night_title(night), summary, [order, *sections], figures)


def season_notice(boards: Sequence[Board]) -> Notice:
    rows = season_rows(boards)
    return Notice(season_title(boards), "", [Section(table=rows, name_column=1)], rows)
