"""A notice of titled lists and tables, to pin up or pass on: a club's night or season, or the record book."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from scorepad.report.export import csv_table, markdown_table, message, no_markup
from scorepad.report.layout import Cell, cell_text
from scorepad.report.page import web_page


class Section(NamedTuple):
    title: str = ""
    lines: Sequence[str] = ()
    table: Sequence[Sequence[Cell]] = ()  # headings first
    name_column: int = 0  # the table's one column of text


class Notice(NamedTuple):
    title: str
    summary: str
    sections: Sequence[Section]
    figures: Sequence[
        Sequence[Cell]
    ]  # the one table of a CSV file, with nothing but numbers where numbers go


def notice_as(kind: str, notice: Notice) -> str:
    if kind == "csv":
        return csv_table(notice.figures)
    if kind == "md":
        return "\n\n".join(filter(None, _markdown(notice))) + "\n"
    return message(_message(notice)) if kind == "txt" else web_page(notice.title, "\n".join(_html(notice)))


def _markdown(notice: Notice) -> Iterator[str]:
    yield f"**{no_markup(notice.title)}**"
    yield _no_list(no_markup(notice.summary))
    for title, lines, table, name_column in notice.sections:
        yield title and f"**{no_markup(title)}**"
        if table[1:]:
            yield markdown_table(
                table, ["left" if n == name_column else "right" for n in range(len(table[0]))]
            )
        yield "\n".join(f"- {_no_list(no_markup(line))}" for line in lines if line)


def _no_list(line: str) -> str:
    """A line that starts with a name such as "#1" or "1." would become a heading or a list."""
    return re.sub(r"^([0-9]*)([-#+.)])", r"\1\\\2", line)


def _message(notice: Notice) -> Iterator[str]:
    yield from filter(None, (notice.title, notice.summary))
    for title, lines, table, name_column in notice.sections:
        yield from ("", title) if title else ("",)
        for row in table[1:]:
            figures = zip(table[0][name_column + 1 :], row[name_column + 1 :], strict=True)
            said = ", ".join(
                f"{str(heading).lower()} {cell}" for heading, cell in figures if cell is not None
            )
            yield f"{' '.join(map(cell_text, row[: name_column + 1]))}: {said}"
        yield from filter(None, lines)


def _html(notice: Notice) -> Iterator[str]:
    yield f"<h1>{escape(notice.title)}</h1>\n<p><strong>{escape(notice.summary)}</strong></p>"
    for title, lines, table, name_column in notice.sections:
        yield "<section>" + (title and f"<h2>{escape(title)}</h2>")
        if table[1:]:
            yield f'<div class="list"><table><thead>{_row(table[0], "th", name_column)}</thead>'
            yield from (_row(cells, "td", name_column) for cells in table[1:])
            yield "</table></div>"
        yield "".join(f"<p>{escape(line)}</p>" for line in lines if line) + "</section>"


def _row(cells: Sequence[Cell], tag: str, name_column: int) -> str:
    kinds = {name_column: "text", name_column + 1: "total"}
    row = (
        f'<{tag} class="{kinds.get(n, "figure")}">{escape(cell_text(cell))}</{tag}>'
        for n, cell in enumerate(cells)
    )
    return f"<tr>{''.join(row)}</tr>"
