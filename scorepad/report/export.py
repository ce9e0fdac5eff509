"""The score pad as a table for other programs: CSV and Markdown. Names and notes stay plain text."""

import csv
import io
import re

from click import unstyle
from tabulate import tabulate

from scorepad.report.rows import Column, pad_rows
from scorepad.report.words import contract_facts, game_title, short_contract, where_it_stands
from scorepad.rules.game import Standings

Cell = str | int | None
FIGURES = Column._fields


def summary(standings: Standings) -> str:
    return unstyle(where_it_stands(standings))


def as_csv(standings: Standings) -> str:
    figures = [f"{name} {figure}" for name in standings.table.side_names for figure in FIGURES]
    rows: list[list[Cell]] = [["Deal", "Dealer", "Bidder", "Bid", "Trump", "Result", *figures, "Note"]]
    for row in pad_rows(standings):
        rows.append(
            [row.number, *contract_facts(row.deal, row.table).values(), row.outcome, *row.figures, row.note]
        )
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_no_formula, row) for row in rows)
    return out.getvalue()


def as_markdown(standings: Standings) -> str:
    figures = [cell for name in standings.table.side_names for cell in (f"{name}: meld", *FIGURES[1:])]
    rows: list[list[Cell]] = [["#", "Bid", "Result", *figures, "Note"]]
    for row in pad_rows(standings):
        rows.append(
            [row.number, unstyle(short_contract(row.deal, row.table)), row.outcome, *row.figures, row.note]
        )
    headings, *body = [[_no_markup(cell) for cell in row] for row in rows]
    align = ["right", "left", "left", *["right"] * len(figures), "left"]
    table = tabulate(body, headings, "pipe", disable_numparse=True, colalign=align) if body else "No deals."
    title, totals = _no_markup(game_title(standings.table)), _no_markup(summary(standings))
    return f"**{title}**\n\n{table}\n\nTotals: {totals}\n"


def _no_formula(cell: Cell) -> Cell:
    """A spreadsheet runs text that starts with one of these, unless an apostrophe comes first."""
    return "'" + cell if isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠")) else cell


def _no_markup(cell: Cell) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    escaped = re.sub(r"[\\`*_\[\]|~$]", r"\\\g<0>", re.sub(r"&(?=[#\w])", "&amp;", cell))
    return escaped.replace("<", "&lt;").replace(">", "&gt;")
