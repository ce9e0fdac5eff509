"""The score pad in a terminal: as full as the page has room for, or in figures to read across a table."""

from collections.abc import Iterator
from typing import NamedTuple

from click import unstyle

from scorepad.report.deal import open_lines
from scorepad.report.layout import bold, cell_text, dim, green, page_width, red
from scorepad.report.rows import LOST_MELD, PadRow, has_lost_meld, pad_rows
from scorepad.report.tables import clipped, fit_the_page, fitted, grid, paragraph, width
from scorepad.report.words import contract, does, game_title, seat_changes, short_contract, what_next
from scorepad.rules.game import OpenDeal, Standings
from scorepad.rules.tally import points_needed

_HEADINGS = ("Meld", "Tricks", "Score", "Total")
_BAR = 24
_RULE = "│"

# The layouts to try. Each says whether the bid stands above its figures, and which heading is the first.
_FOR_TWO_SIDES = ((False, 0), (True, 0), (True, 2))
_FOR_MORE_SIDES = ((False, 0), (False, 2), (False, 3), (True, 2))
_SHAPES = """\
███ ██  ███ ███ █ █ ███ ███ ███ ███ ███    .
█ █  █    █   █ █ █ █   █     █ █ █ █ █    .
█ █  █  ███ ███ ███ ███ ███   █ ███ ███ ███.
█ █  █  █     █   █   █ █ █   █ █ █   █    .
███ ███ ███ ███   █ ███ ███   █ ███ ███    .""".splitlines()
_FIGURES = {figure: [row[4 * n : 4 * n + 3] for row in _SHAPES] for n, figure in enumerate("0123456789-")}
_GAP = " " * 6


class _Line(NamedTuple):
    """A row of the pad as cells, before any are lined up."""

    number: str
    bid: str
    result: str
    sides: list[tuple[str, ...]]
    note: str
    moved: str = ""


def pad_lines(standings: Standings) -> Iterator[str]:
    yield from paragraph(game_title(standings))
    yield ""
    rows = list(pad_rows(standings))
    if lines := list(map(_cells, rows)):
        title = "Bid" if standings.table.sheet.has_bidding else "Trump"
        ruled = list(_ruled(lines, standings.table.side_names, title))
        yield from ruled
        if not standings.open and (moved := seat_changes(standings.rows[-1].table, standings.table)):
            yield from map(dim, paragraph(moved, "   "))
        shows_meld = any("Meld" in line for line in ruled[:2])
        yield from map(dim, _legend(standings, shows_meld and has_lost_meld(rows)))
        yield ""
    yield from progress_lines(standings)
    if standings.open and not standings.win:
        waits_for = standings.open.missing.words(standings.table)
        yield from paragraph(f"Deal {standings.open.number} is open, and waits for {waits_for}.")
        yield from (part for line in open_lines(standings.open) for part in paragraph(line))
    else:
        yield from paragraph(what_next(standings))


def progress_lines(standings: Standings) -> list[str]:
    """Each side's total, with a bar toward the target."""
    target, room = standings.target, min(24, page_width() // 2)
    rows = []
    for side, total in standings.totals.items():
        filled = max(0, min(total, target)) * _BAR // (target or 1)
        bar = green("█" * filled) + dim("░" * (_BAR - filled))
        to_go = f"{target - total} to go" if total < target else "out"
        rows.append((clipped(standings.table.names[side], room), bold(str(total)), bar, to_go))
    return fitted(rows, "<><<", spare=[2, 3]) if target else grid([row[:2] for row in rows], "<>")


def _ruled(lines: list[_Line], names: list[str], title: str) -> Iterator[str]:
    """The first layout that fits."""
    headed = [_Line("#", title, "", [_HEADINGS] * len(names), ""), *lines]
    for stacked, first in _FOR_TWO_SIDES if len(names) == 2 else _FOR_MORE_SIDES:
        heading, *rows = _in_columns(headed, stacked, first)
        if fit_the_page([heading]):
            break
    else:
        yield from _side_under_side(headed, names)
        return
    yield from _above_the_rows(heading, names)
    digits = len(lines[-1].number)
    for line, row in zip(lines, rows, strict=True):
        figures = " " * digits + row[digits:] if stacked else row
        yield from _entry(line, [figures], digits, stacked)


def _in_columns(lines: list[_Line], stacked: bool, first: int) -> list[str]:
    """Each side's figures from the `first` on, with a rule before them."""
    rows = []
    for line in lines:
        cells = [line.number] if stacked else [line.number, f" {line.bid}", f" {line.result}"]
        for side in line.sides:
            cells += [dim(_RULE), *side[first:]]
        rows.append(cells)
    align = (">" if stacked else "><<").ljust(len(rows[0]), ">")
    return grid(rows, align, gap=" ")


def _above_the_rows(heading: str, names: list[str]) -> Iterator[str]:
    """Each side's name over its columns, the headings, and a line beneath them."""
    blanks = [" " * len(part) for part in unstyle(heading).split(_RULE)]
    titles = [bold(clipped(name, len(blank) - 1)) for name, blank in zip(names, blanks[1:], strict=True)]
    yield grid([["", *titles], blanks], "^" * len(blanks), gap=dim(_RULE))[0]
    yield heading
    yield dim("┼".join(blanks).replace(" ", "─"))


def _side_under_side(lines: list[_Line], names: list[str]) -> Iterator[str]:
    """The pad with a line for each side, for when the sides do not fit across the page."""
    room = max(6, page_width() - 30)
    cells = [
        ("  " + clipped(name, room), *side)
        for line in lines[1:]
        for name, side in zip(names, line.sides, strict=True)
    ]
    heading, *rows = fitted([("", *_HEADINGS), *cells], "<>>>>", spare=[2, 1])
    yield heading
    for place, line in enumerate(lines[1:]):
        yield from _entry(line, rows[place * len(names) :][: len(names)], len(lines[-1].number), stacked=True)


def _entry(line: _Line, figures: list[str], digits: int, stacked: bool) -> Iterator[str]:
    margin = " " * (digits + 2)
    if line.moved:
        yield from map(dim, paragraph(line.moved, margin))
    if stacked:
        first, *rest = paragraph(f"{line.bid}  {line.result}".strip(), margin)
        yield f"{line.number:>{digits}}  {first.lstrip()}"
        yield from rest
    yield from figures
    if line.note:
        yield from map(dim, paragraph(line.note, margin))


def _cells(line: PadRow) -> _Line:
    row, sides = line.settled, list[tuple[str, ...]]()
    for side in line.sides:
        _, tricks, score, total, *_ = side
        shown = dim(side.marked_meld) if side.meld_is_lost else side.marked_meld
        points = red(str(score)) if score and score < 0 else cell_text(score)
        no_total = "*" if row else ""
        sides.append((shown, cell_text(tricks), points, no_total if total is None else bold(str(total))))
    result = red(line.result) if row and row.made is False else line.result
    bid = short_contract(line.deal, line.table)
    return _Line(str(line.number), bid, result, sides, line.note, line.moved)


def _legend(standings: Standings, shows_lost_meld: bool) -> Iterator[str]:
    if shows_lost_meld:
        yield f"{LOST_MELD} `scorepad standings N` says why."
    if not all(row.in_totals for row in standings.rows):
        yield "*   After the game was won: kept, but not in the totals."


def big_lines(standings: Standings) -> Iterator[str]:
    yield from big_totals(standings)
    yield ""
    if standings.open and not standings.win and standings.open.deal.bid:
        yield from _side_by_side(list(_contract(standings.open)))
    else:
        yield what_next(standings)


def big_totals(standings: Standings) -> Iterator[str]:
    return _side_by_side([(standings.table.names[side], total) for side, total in standings.totals.items()])


def _contract(open_deal: OpenDeal) -> Iterator[tuple[str, int]]:
    _, table, deal, tally, _ = open_deal
    yield contract(deal, table), deal.bid or 0
    if tally.bidders and not deal.ending and (needs := points_needed(deal, tally, table.sheet)) is not None:
        yield f"{does(tally.bidders, table, 'need')} {needs}", needs


def _side_by_side(figures: list[tuple[str, int]]) -> Iterator[str]:
    """Each figure under its title, as many across as fit."""
    longest = max(len(str(figure)) for _, figure in figures)
    stretch = 2 if 8 * longest - 2 <= page_width() else 1
    room = min(page_width(), max((4 * longest - 1) * stretch, *(width(title) for title, _ in figures)))
    panels = [[bold(clipped(title, room)), *_large(figure, stretch)] for title, figure in figures]
    across = max(1, (page_width() + len(_GAP)) // (room + len(_GAP)))
    for first in range(0, len(panels), across):
        if first:
            yield ""
        rows = list(zip(*panels[first : first + across], strict=True))
        yield from grid(rows, "<" * across, _GAP)


def _large(figure: int, stretch: int) -> list[str]:
    rows = map(" ".join, zip(*(_FIGURES[digit] for digit in str(figure)), strict=True))
    return ["".join(dot * stretch for dot in row) for row in rows]
