"""The standings in figures that can be read across a table."""

from collections.abc import Iterator

from scorepad.report.layout import bold, page_width
from scorepad.report.tables import clipped, grid, width
from scorepad.report.words import contract, does, what_next
from scorepad.rules.game import OpenDeal, Standings
from scorepad.rules.tally import points_needed

_SHAPES = """\
███ ██  ███ ███ █ █ ███ ███ ███ ███ ███    .
█ █  █    █   █ █ █ █   █     █ █ █ █ █    .
█ █  █  ███ ███ ███ ███ ███   █ ███ ███ ███.
█ █  █  █     █   █   █ █ █   █ █ █   █    .
███ ███ ███ ███   █ ███ ███   █ ███ ███    .""".splitlines()
_FIGURES = {figure: [row[4 * n : 4 * n + 3] for row in _SHAPES] for n, figure in enumerate("0123456789-")}
_GAP = " " * 6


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
