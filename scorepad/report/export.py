"""The score pad as a table for other programs: CSV and Markdown. Names and notes stay plain text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from click import unstyle
from tabulate import tabulate

from scorepad.report.layout import Cell, cell_text
from scorepad.report.rows import Column, pad_rows
from scorepad.report.words import contract_facts, game_title, partner_name, short_contract, where_it_stands
from scorepad.rules.game import Standings

FIGURES = Column._fields
_MARKUP = r"(?P<url>\b(?:https?://|www\.)[\w./:?=&%#~+@-]*[^\W_])|[\\`*_\[\]|~$<>]|&(?=[#\w])"
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def summary(standings: Standings) -> str:
    return unstyle(where_it_stands(standings))


def as_csv(standings: Standings) -> str:
    figures = [f"{name} {figure}" for name in standings.table.side_names for figure in FIGURES]
    rows: list[list[Cell]] = [
        ["Deal", "Dealer", "Bidder", "Bid", "Trump", "Result", *figures, "Note", "Partner"]
    ]
    for row in pad_rows(standings):
        contract, partner = contract_facts(row.deal, row.table), partner_name(row.deal, row.table)
        rows.append([row.number, *contract.values(), row.outcome, *row.figures, row.remarks, partner])
    return csv_table(rows if standings.table.sheet.called_partner else [row[:-1] for row in rows])


def csv_table(rows: Iterable[Sequence[Cell]]) -> str:
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_no_formula, row) for row in rows)
    return out.getvalue()


def as_markdown(standings: Standings) -> str:
    figures = [cell for name in standings.table.side_names for cell in (f"{name}: meld", *FIGURES[1:])]
    rows: list[list[Cell]] = [["#", "Bid", "Result", *figures, "Note"]]
    for row in pad_rows(standings):
        rows.append(
            [row.number, unstyle(short_contract(row.deal, row.table)), row.outcome, *row.figures, row.remarks]
        )
    table = (
        markdown_table(rows, ["right", "left", "left", *["right"] * len(figures)])
        if rows[1:]
        else "No deals."
    )
    return f"**{no_markup(game_title(standings))}**\n\n{table}\n\nTotals: {no_markup(summary(standings))}\n"


def markdown_table(rows: Sequence[Sequence[Cell]], align: Sequence[str]) -> str:
    """A Markdown table. Columns beyond `align` are not padded, or one long note would widen every row."""
    cells = [[no_markup(cell) for cell in row] for row in rows]
    headings, *body = [row[: len(align)] for row in cells]
    lines = tabulate(body, headings, "pipe", disable_numparse=True, colalign=align).split("\n")
    loose = [row[len(align) :] for row in cells]
    loose.insert(1, [":---"] * len(loose[0]))
    return "\n".join(
        line + "".join(f" {cell} |" for cell in row) for line, row in zip(lines, loose, strict=True)
    )


def _no_formula(cell: Cell) -> Cell:
    """Put a ' before text that a spreadsheet would run, also after a `;`, which can start a cell."""
    return re.sub(r"""(^|;)(?=[\s"]*[-=+@＝＋－＠])""", r"\1'", cell) if isinstance(cell, str) else cell


def no_markup(cell: Cell) -> str:
    """The cell with Markdown escaped, except in a URL, where a backslash would become part of the link."""

    def plain(found: re.Match[str]) -> str:
        return found["url"] or _ENTITIES.get(found[0], "\\" + found[0])

    return re.sub(_MARKUP, plain, cell_text(cell))
