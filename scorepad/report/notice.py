"""A notice of titled lists and tables, to pin up or pass on: a club's night or season, or the record book."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from scorepad.report.export import csv_table, markdown_table, message, no_markup, web_page
from scorepad.report.layout import Cell, cell_text

_MOST_COLUMNS, _DETAILS_A_TABLE = 11, 7  # what fits across a printed page


class Section(NamedTuple):
    title: str = ""
    lines: Sequence[str] = ()
    table: Sequence[Sequence[Cell]] = ()  # headings first
    name_column: int = 0  # the table's one column of text
    ranked_by: str = ""  # the heading of the column that a page puts in bold
    details: int = 0  # how many of the last columns a phone does without
    prints_once: bool = False  # on paper it is one table, with only the last of too many details


class Notice(NamedTuple):
    title: str
    summary: str
    sections: Sequence[Section]
    figures: Sequence[Sequence[Cell]]  # the one table of a CSV file, with only numbers where numbers go


def notice_as(kind: str, notice: Notice) -> str:
    if kind == "csv":
        return csv_table(notice.figures)
    if kind == "md":
        return "\n\n".join(filter(None, _markdown(notice))) + "\n"
    return message(_message(notice)) if kind == "txt" else web_page(notice.title, "\n".join(_html(notice)))


def _markdown(notice: Notice) -> Iterator[str]:
    yield f"**{no_markup(notice.title)}**"
    yield _no_list(no_markup(notice.summary))
    for title, lines, table, name_column, *_ in notice.sections:
        yield title and f"**{no_markup(title)}**"
        if table[1:]:
            align = ["left" if column == name_column else "right" for column in range(len(table[0]))]
            yield markdown_table(table, align)
        yield "\n".join(f"- {_no_list(no_markup(line))}" for line in lines if line)


def _no_list(line: str) -> str:
    """A line that starts with a name such as "#1" or "1." would become a heading or a list."""
    return re.sub(r"^([0-9]*)([-#+.)])", r"\1\\\2", line)


def _message(notice: Notice) -> Iterator[str]:
    yield from filter(None, (notice.title, notice.summary))
    for title, lines, table, name_column, *_ in notice.sections:
        yield from ("", title) if title else ("",)
        for row in table[1:]:
            figures = zip(table[0][name_column + 1 :], row[name_column + 1 :], strict=True)
            said = ", ".join(_labelled(heading, cell) for heading, cell in figures if cell is not None)
            yield f"{' '.join(map(cell_text, row[: name_column + 1]))}: {said}"
        yield from filter(None, lines)


def _labelled(heading: Cell, cell: Cell) -> str:
    """A figure needs its heading, but a word such as "out" speaks for itself."""
    return str(cell) if str(cell).isalpha() else f"{str(heading).lower()} {cell}"


def _html(notice: Notice) -> Iterator[str]:
    yield f"<h1>{_with_dates_whole(notice.title)}</h1>\n<p><strong>{escape(notice.summary)}</strong></p>"
    for section in notice.sections:
        yield "<section>" + (section.title and f"<h2>{escape(section.title)}</h2>")
        yield from _narrow_tables(section)
        yield "".join(f"<p>{escape(line)}</p>" for line in section.lines if line) + "</section>"


def _with_dates_whole(text: str) -> str:
    """A date is marked, so that no line ends inside it."""
    return re.sub("[0-9]{4}-[0-9]{2}-[0-9]{2}", r"<time>\g<0></time>", escape(text))


def _narrow_tables(section: Section) -> Iterator[str]:
    """A table with too many details for a page gives them afterwards, a few columns at a time."""
    if not section.table[1:]:
        return
    first, end = len(section.table[0]) - section.details, len(section.table[0])
    if end <= _MOST_COLUMNS:
        yield from _html_table(section)
        return
    kept = _MOST_COLUMNS - first if section.prints_once else 0
    main = [[*row[:first], *row[end - kept :]] for row in section.table]
    yield from _html_table(section._replace(table=main, details=kept))
    if section.prints_once:
        shown = f"This paper shows the last {kept} of {section.details} nights. All are in the totals."
        yield f'<p class="on-paper">{shown}</p>'
    for start in range(first, end - kept, _DETAILS_A_TABLE):
        columns = slice(start, min(start + _DETAILS_A_TABLE, end - kept))
        table = [[row[section.name_column], *row[columns]] for row in section.table]
        yield from _html_table(Section(table=table), "list unprinted" if section.prints_once else "list")


def _html_table(section: Section, kind: str = "list") -> Iterator[str]:
    kinds = _column_kinds(section)
    yield f'<div class="{kind}"><table><thead>{_row(section.table[0], "th", kinds)}</thead>'
    yield from (_row(cells, "td", kinds) for cells in section.table[1:])
    yield "</table></div>"


def _column_kinds(section: Section) -> list[str]:
    """Each column's class in page.css."""
    headings = section.table[0]
    kinds = ["total" if heading == section.ranked_by else "figure" for heading in headings]
    kinds[section.name_column] = "text"
    return kinds[: len(kinds) - section.details] + ["detail"] * section.details


def _row(cells: Sequence[Cell], tag: str, kinds: Sequence[str]) -> str:
    row = (
        f'<{tag} class="{kind}">{escape(cell_text(cell))}</{tag}>'
        for cell, kind in zip(cells, kinds, strict=True)
    )
    return f"<tr>{''.join(row)}</tr>"
