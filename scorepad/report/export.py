"""The score pad for other programs: CSV, Markdown, a message and a web page. Names stay plain text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from click import unstyle
from tabulate import tabulate

from scorepad.messages import date_in_words, listed, with_formula_guard
from scorepad.report.layout import Cell, cell_text
from scorepad.report.rows import FIGURES, LOST_MELD, Column, PadRow, has_lost_meld, pad_rows
from scorepad.report.tables import paragraph, width
from scorepad.report.words import (
    contract_facts,
    game_title,
    opponents,
    partner_name,
    short_contract,
    what_next,
    where_it_stands,
    with_partner,
)
from scorepad.rules.game import Standings

MESSAGE_WIDTH = 36
_MARKUP = r"(?P<url>(?<![^\W_])(?:https?://|www\.)[\w./:?=&%#~+@-]*[\w~/])|[\\`*_\[\]|~$<>]|&(?=[#\w])"
_LOOSE_MARK = r"~|(?<![^\W_])_|_(?![^\W_])"  # an underscore between two letters starts no italics
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_WIDTH, _HEIGHT = 480, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 466, 14, 238


def summary(standings: Standings) -> str:
    return unstyle(where_it_stands(standings))


def as_csv(standings: Standings) -> str:
    names, is_called = standings.table.side_names, standings.table.sheet.called_partner
    figures = [f"{name} {figure}" for name in names for figure in FIGURES]
    headings = ["Deal", "Dealer", "Bidder", "Bid", "Trump", "Result", *figures, "Note"]
    last_headings = [*(["Partner"] if is_called else []), *(f"{name} meld counted" for name in names)]
    rows: list[list[Cell]] = [[*headings, *last_headings]]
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
        by_side = ((side.marked_meld, side.tricks, side.score, side.total) for side in row.sides)
        cells = [cell for figures in by_side for cell in figures]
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
    ends = ("".join(f" {cell} |" for cell in row) for row in loose)
    return "\n".join(line + end for line, end in zip(lines, ends, strict=True))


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


def as_html(standings: Standings) -> str:
    date, sides = f", {standings.game.date}" if standings.game.date else "", len(standings.table.sides)
    crowd = "two" if sides == 2 else "several" if sides == 3 else "several many"
    shows_lost_meld = sides < 4 and has_lost_meld(pad_rows(standings))
    legend = f"\n<p><small>{LOST_MELD}</small></p>" if shows_lost_meld else ""
    return web_page(
        f"Pinochle: {opponents(standings.table)}",
        f"""<h1>Pinochle{date}</h1>
<p>{escape(game_title(standings))}</p>
<p><strong>{escape(summary(standings))}</strong></p>
<figure>
{"".join(_chart(standings))}
<figcaption>Running totals: {"".join(_key(standings))}</figcaption>
</figure>
<div class="pad"><table class="{crowd}" style="--sides: {sides}">
{"".join(_table(standings))}</table></div>{legend}""",
    )


def web_page(title: str, body: str) -> str:
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>
{style}</style>
</head>
<body>
<main>
{body}
</main>
</body>
</html>
"""


def _table(standings: Standings) -> Iterator[str]:
    sides = standings.table.side_names
    shown = FIGURES if len(sides) < 4 else FIGURES[2:]  # more would not fit across a page
    names = "".join(f'<th colspan="{len(shown)}" class="name">{escape(side)}</th>' for side in sides)
    figures = "".join(f'<th class="{figure}">{figure.capitalize()}</th>' for figure in shown) * len(sides)
    yield f'<thead><tr><td colspan="2"></td>{names}</tr>\n'
    yield f'<tr><th class="number">#</th><th class="bid">Bid</th>{figures}</tr></thead>\n'
    for line in pad_rows(standings):
        yield f"<tbody>{_remark(line.moved, 1 + len(shown) * len(sides))}"
        yield f'<tr><td class="number">{line.number}</td><td class="bid">{_contract(line)}'
        yield f" <small>{line.outcome}</small></td>"
        yield from (_figure(side, figure) for side in line.sides for figure in shown)
        yield f"</tr>{_remark(line.explained_note, 1 + len(shown) * len(sides))}</tbody>\n"


def _figure(side: Column, figure: str) -> str:
    points = getattr(side, figure)
    if figure == "meld" and side.meld_is_lost:
        return f'<td class="meld lost">{side.marked_meld}</td>'
    classes = f"{figure} minus" if points and points < 0 else figure
    return f'<td class="{classes}">{_text(points)}</td>'


def _remark(text: str, columns: int) -> str:
    return f'<tr><td></td><td class="note" colspan="{columns}">{escape(text)}</td></tr>' if text else ""


def _contract(line: PadRow) -> str:
    deal, table = line.deal, line.table
    if deal is None:
        return ""
    suit = f'<span class="{deal.trump}">{deal.trump.symbol}</span>' if deal.trump else ""
    return (
        f"<bdi>{_text(table.names.get(deal.bidder or ()))}</bdi> "
        f"{_text(deal.bid)}{suit}{_text(with_partner(deal, table))}"
    )


def _text(cell: Cell) -> str:
    return escape(cell_text(cell))


def _chart(standings: Standings) -> Iterator[str]:
    target = standings.target
    totals = [
        (0,) * len(standings.totals),
        *(tuple(row.totals.values()) for row in standings.rows if row.in_totals),
    ]
    low, high = min(map(min, totals)), max(target, 1, *map(max, totals))
    last = max(1, len(totals) - 1)

    def x(deal: int) -> str:
        return f"{_LEFT + deal * (_RIGHT - _LEFT) / last:.1f}"

    def y(points: int) -> str:
        return f"{_BOTTOM - (points - low) * (_BOTTOM - _TOP) / (high - low):.1f}"

    yield f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="Running totals, deal by deal">\n'
    for points in _round_numbers(low, high):
        yield _level("grid", y(points))
        yield f'<text x="{_LEFT - 8}" y="{y(points)}" dy=".35em" text-anchor="end">{points}</text>\n'
    if target:
        yield _level("target", y(target))
        yield f'<text x="{_LEFT + 4}" y="{y(target)}" dy="1.1em">game {target:,}</text>\n'
    for deal in _round_numbers(0, last):
        yield f'<text x="{x(deal)}" y="{_BOTTOM + 22}" text-anchor="middle">{deal or "deal"}</text>\n'
    yield from _running_totals(totals, x, y)
    yield "</svg>"


def _running_totals(
    totals: list[tuple[int, ...]], x: Callable[[int], str], y: Callable[[int], str]
) -> Iterator[str]:
    for side, running in enumerate(zip(*totals, strict=True)):
        points = " ".join(f"{x(deal)},{y(total)}" for deal, total in enumerate(running))
        yield f'<polyline class="side{side}" points="{points}"/>\n'


def _level(kind: str, y: str) -> str:
    return f'<line class="{kind}" x1="{_LEFT}" x2="{_RIGHT}" y1="{y}" y2="{y}"/>'


def _key(standings: Standings) -> Iterator[str]:
    for number, side in enumerate(standings.table.side_names):
        line = f'<line class="side{number}" x2="36" y1="4" y2="4"/>'
        swatch = f'<svg viewBox="0 0 36 8" role="img" aria-label="The line for {escape(side)}">{line}</svg>'
        yield f'<span class="key">{swatch}{escape(side)}</span> '


def _round_numbers(low: int, high: int) -> range:
    """At most nine marks for an axis, in steps of 1, 2 or 5 times a power of ten."""
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step: int = next(step for step in steps if (high - low) / step <= 8)
    return range(-(-low // step) * step, high + 1, step)
