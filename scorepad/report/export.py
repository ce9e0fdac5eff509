"""The score pad for other programs: CSV, Markdown and a message. Names and notes stay plain text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from click import unstyle
from tabulate import tabulate

from scorepad.report.layout import Cell, cell_text
from scorepad.report.rows import FIGURES, LOST_MELD, has_lost_meld, pad_rows
from scorepad.report.tables import paragraph, width
from scorepad.report.words import (
    contract_facts,
    game_title,
    partner_name,
    short_contract,
    what_next,
    where_it_stands,
)
from scorepad.rules.game import Standings
from scorepad.wording import date_in_words, listed, with_formula_guard

MESSAGE_WIDTH = 36
_MARKUP = r"(?P<url>(?<![^\W_])(?:https?://|www\.)[\w./:?=&%#~+@-]*[\w~/])|[\\`*_\[\]|~$<>]|&(?=[#\w])"
_LOOSE_MARK = r"~|(?<![^\W_])_|_(?![^\W_])"  # an underscore between two letters starts no italics
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def summary(standings: Standings) -> str:
    return unstyle(where_it_stands(standings))


def as_csv(standings: Standings) -> str:
    names, is_called = standings.table.side_names, standings.table.sheet.called_partner
    figures = [f"{name} {figure}" for name in names for figure in FIGURES]
    headings = ["Deal", "Dealer", "Bidder", "Bid", "Trump", "Result", *figures, "Note"]
    rows: list[list[Cell]] = [
        [*headings, *(["Partner"] if is_called else []), *(f"{name} meld counted" for name in names)]
    ]
    for row in pad_rows(standings):
        contract = contract_facts(row.deal, row.table).values()
        partner = [partner_name(row.deal, row.table)] if is_called else []
        counted = [side.meld_counted for side in row.sides]
        rows.append([row.number, *contract, row.outcome, *row.figures, row.remarks, *partner, *counted])
    return csv_table(rows)


def csv_table(rows: Iterable[Sequence[Cell]]) -> str:
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_no_formula, row) for row in rows)
    return out.getvalue()


def as_markdown(standings: Standings) -> str:
    figures = [cell for name in standings.table.side_names for cell in (f"{name}: meld", *FIGURES[1:])]
    rows: list[list[Cell]] = [["#", "Bid", "Result", *figures, "Note"]]
    for row in pad_rows(standings):
        cells = [
            cell for side in row.sides for cell in (side.marked_meld, side.tricks, side.score, side.total)
        ]
        note = f"{row.moved} {row.explained_note}".strip()
        rows.append([row.number, unstyle(short_contract(row.deal, row.table)), row.outcome, *cells, note])
    table = (
        markdown_table(rows, ["right", "left", "left", *["right"] * len(figures)])
        if rows[1:]
        else "No deals."
    )
    legend = [LOST_MELD] if has_lost_meld(pad_rows(standings)) else []
    title, totals = f"**{no_markup(game_title(standings))}**", f"Totals: {no_markup(summary(standings))}"
    return "\n\n".join([title, table, *legend, totals]) + "\n"


def as_message(standings: Standings) -> str:
    """To paste into a message: the result, then a short line for each deal, with no grid to line up."""
    table, date = standings.table, standings.game.date
    lines = [f"Pinochle, {date_in_words(date)}" if date else "Pinochle"]
    lines += [f"{table.names[side]} {total}" for side, total in standings.totals.items()]
    lines += [unstyle(what_next(standings)) if standings.win else "Not finished yet.", ""]
    lines.append(f"Totals after each deal, for {listed(table.side_names, 'and then')}:")
    for row in pad_rows(standings):
        what = " ".join(filter(None, (unstyle(short_contract(row.deal, row.table)).strip(), row.outcome)))
        totals = [str(side.total) for side in row.sides if side.total is not None]
        lines.append(f"{row.number}. {what}: {', '.join(totals)}" if totals else f"{row.number}. {what}")
    return message(lines)


def message(lines: Iterable[str]) -> str:
    """Text that is narrow enough for a phone. A line that runs on is indented."""
    parts = []
    for line in lines:
        if width(line) <= MESSAGE_WIDTH:
            parts.append(line)
        else:
            first, *rest = paragraph(line, "  ", MESSAGE_WIDTH)
            parts += [first.lstrip(), *rest]
    return "\n".join(parts).rstrip() + "\n"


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
    if isinstance(cell, str):
        return with_formula_guard(cell)
    return cell


def no_markup(cell: Cell) -> str:
    """Text that Markdown shows as it is. A link is fenced off, since a backslash would become part of it."""

    def plain(found: re.Match[str]) -> str:
        if not (url := found["url"]):
            return _ENTITIES.get(found[0], "\\" + found[0])
        if not (re.search(_LOOSE_MARK, url) or re.match(r"\S*[\\`*_\[\]|~$]", found.string[found.end() :])):
            return url
        return f"`{url}`" if url.startswith("www.") else f"<{url}>"

    return re.sub(_MARKUP, plain, cell_text(cell))
