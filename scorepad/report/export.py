"""The score pad as a table for other programs: CSV and Markdown. Names and notes stay plain text."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from click import unstyle
from tabulate import tabulate

from scorepad.report.words import game_title, result_name, short_contract, where_it_stands
from scorepad.rules.deal import Deal
from scorepad.rules.game import Standings

Cell = str | int | None
FIGURES = ("meld", "tricks", "score", "total")


class Line(NamedTuple):
    """A row of the pad, settled or open."""

    number: int
    deal: Deal | None
    result: str
    figures: list[int | None]  # FIGURES for each side in turn
    note: str


def lines(standings: Standings) -> Iterator[Line]:
    for row in standings.rows:
        figures: list[int | None] = []
        for side, score in enumerate(row.scores):
            total = row.totals[side] if row.in_totals else None
            figures += row.tally.meld[side], row.tally.tricks[side], score.points, total
        result = result_name(row.result) + ("" if row.in_totals else " (after the game)")
        yield Line(row.number, row.deal, result, figures, row.entry.note)
    if standings.open:
        number, deal, tally, _ = standings.open
        so_far = zip(tally.meld, tally.tricks, strict=True)
        yield Line(number, deal, "open", [n for side in so_far for n in (*side, None, None)], deal.note)


def summary(standings: Standings) -> str:
    return unstyle(where_it_stands(standings))


def as_csv(standings: Standings) -> str:
    contract = ("dealer", "bidder", "bid", "trump")
    figures = [f"{side.name} {figure}" for side in standings.table.sides for figure in FIGURES]
    rows: list[list[Cell]] = [["Deal", *map(str.capitalize, contract), "Result", *figures, "Note"]]
    for number, deal, result, scores, note in lines(standings):
        rows.append([number, *(getattr(deal, key, None) for key in contract), result, *scores, note])
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_no_formula, row) for row in rows)
    return out.getvalue()


def as_markdown(standings: Standings) -> str:
    figures = [cell for side in standings.table.sides for cell in (f"{side.name}: meld", *FIGURES[1:])]
    rows: list[list[Cell]] = [["#", "Bid", "Result", *figures, "Note"]]
    for number, deal, result, scores, note in lines(standings):
        rows.append([number, unstyle(short_contract(deal)), result, *scores, note])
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
