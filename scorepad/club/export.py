"""A night or a season as CSV, Markdown or HTML. Names are escaped, so that they stay plain text."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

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
from scorepad.report.export import csv_table, markdown_table, no_markup
from scorepad.report.layout import Cell, cell_text
from scorepad.report.page import web_page


class Notice(NamedTuple):
    """The content of an export, ready to be written in any format."""

    title: str
    summary: str
    ranking: list[list[Cell]]  # the first row holds the headings
    figures: list[list[Cell]]  # the ranking for CSV, with no stars on its numbers
    sections: Sequence[tuple[str, list[str]]] = ()
    has_stars: bool = False


def night_notice(board: Board) -> Notice:
    night, places = board.night, ranking(board)
    sections = []
    for number, played in enumerate(night.rounds, 1):
        tables = [f"Table {table.number}: {table_words(board, table)}" for table in played.tables]
        sections.append((round_title(night, number), [*tables, sitting_words(board, played)]))
    figures = ranking_rows(places, marked=False)
    sat_out = [" ".join(f"R{number}" for number in place.sat_out) for place in places]
    figures = [[*row, rounds] for row, rounds in zip(figures, ["Sat out", *sat_out], strict=True)]
    summary = unstyle(what_is_next(board)) if board.is_over else f"So far, in round {len(night.rounds)}."
    return Notice(night_title(night), summary, ranking_rows(places), figures, sections, any(sat_out))


def season_notice(boards: Sequence[Board]) -> Notice:
    rows = season_rows(boards)
    return Notice(season_title(boards), "", rows, rows)


def notice_as(kind: str, notice: Notice) -> str:
    if kind == "csv":
        return csv_table(notice.figures)
    if kind == "md":
        return "\n\n".join(filter(None, _markdown(notice))) + "\n"
    return web_page(notice.title, "\n".join(_html(notice)))


def _markdown(notice: Notice) -> Iterator[str]:
    yield f"**{no_markup(notice.title)}**"
    yield _no_list(no_markup(notice.summary))
    if notice.ranking[1:]:
        yield markdown_table(notice.ranking, ["right", "left", *["right"] * (len(notice.ranking[0]) - 2)])
    if notice.has_stars:
        yield no_markup(SAT_OUT)
    for title, lines in notice.sections:
        yield f"**{title}**"
        yield "\n".join(f"- {_no_list(no_markup(line))}" for line in lines if line)


def _no_list(line: str) -> str:
    """Escape a leading name such as "#1" or "1.", which Markdown would read as a heading or a list."""
    return re.sub(r"^([0-9]*)([-#+.)])", r"\1\\\2", line)


def _html(notice: Notice) -> Iterator[str]:
    def row(cells: list[Cell], tag: str) -> str:
        classes = ["rank", "text", "total", *["figure"] * len(cells)]
        return "".join(
            f'<{tag} class="{kind}">{escape(cell_text(cell))}</{tag}>'
            for kind, cell in zip(classes, cells, strict=False)
        )

    headings, *rows = notice.ranking
    yield f"<h1>{escape(notice.title)}</h1>\n<p><strong>{escape(notice.summary)}</strong></p>"
    yield f'<div class="list"><table><thead><tr>{row(headings, "th")}</tr></thead>'
    yield from (f"<tr>{row(cells, 'td')}</tr>" for cells in rows)
    yield "</table></div>"
    if notice.has_stars:
        yield f"<p><small>{escape(SAT_OUT)}</small></p>"
    for title, lines in notice.sections:
        paragraphs = "".join(f"<p>{escape(line)}</p>" for line in lines if line)
        yield f"<section><h2>{title}</h2>{paragraphs}</section>"
