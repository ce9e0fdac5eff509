"""Lining text up with tabulate, which knows that a colour code takes no room and that 李 takes two columns.

It is slow to import, so `meld` and `hand` do without this module.
"""

from collections.abc import Iterable, Sequence

from click import unstyle
from tabulate import DataRow, TableFormat, tabulate
from wcwidth import wcswidth

from scorepad.report.layout import page_width

_ALIGNMENTS = {"<": "left", "^": "center", ">": "right"}


def grid(rows: Sequence[Sequence[str]], align: str, gap: str = "  ") -> list[str]:
    """Rows as lines. `align` has a <, a ^ or a > for each column. No cell is taken for a number."""
    row = DataRow("", gap, "")
    look = TableFormat(None, None, None, None, row, row, padding=0, with_header_hide=None)
    alignments = [_ALIGNMENTS[mark] for mark in align[: len(rows[0])]]
    text = tabulate(rows, tablefmt=look, colalign=alignments, disable_numparse=True, preserve_whitespace=True)
    return text.split("\n")


def fitted(rows: Sequence[Sequence[str]], align: str, spare: Sequence[int]) -> list[str]:
    """A grid that gives up its `spare` columns, in that order, until it fits the page."""
    kept = list(range(len(rows[0])))
    lines = grid(rows, align)
    for column in spare:
        if fit_the_page(lines):
            break
        kept.remove(column)
        lines = grid([[row[n] for n in kept] for row in rows], "".join(align[n] for n in kept))
    return lines


def paragraph(text: str, margin: str = "", room: int = 0) -> list[str]:
    """Prose that must keep within the page, or within `room`, in any alphabet."""
    room = (room or page_width()) - len(margin)
    cell = tabulate(
        [[text]], tablefmt="plain", maxcolwidths=room, disable_numparse=True, break_on_hyphens=False
    )
    return [margin + line for line in cell.split("\n")]


def fit_the_page(lines: Iterable[str]) -> bool:
    return all(width(line) <= page_width() for line in lines)


def width(text: str) -> int:
    return int(wcswidth(unstyle(text)))


def clipped(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    text = unstyle(text)[:room]
    while width(text) >= room:
        text = text[:-1]
    return text.rstrip() + "…"
