"""Lining text up in a terminal, where a colour code takes no room and 李 takes two columns.

tabulate gets wide letters right only with an extra package, and importing it would take a third
of a command's time, so it is kept for the exports.
"""

import re
import shutil
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate

from click import style, unstyle

Cell = str | float | None
_GAP = "  "  # between columns


def cell_text(cell: Cell) -> str:
    return "" if cell is None else str(cell)


def page_width() -> int:
    """What COLUMNS says, or else the terminal's width; 80 for output that goes elsewhere."""
    return max(20, shutil.get_terminal_size().columns)


def bold(text: str) -> str:
    return style(text, bold=True)


def dim(text: str) -> str:
    return style(text, dim=True)


def red(text: str) -> str:
    return style(text, fg="red")


def green(text: str) -> str:
    return style(text, fg="green")


def width(text: str) -> int:
    if "\x1b" in text:
        text = unstyle(text)
    return len(text) if text.isascii() else sum(map(_letter_width, text))


@cache
def _letter_width(letter: str) -> int:
    if len(letter) > 1 or unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


def padded(text: str, room: int, align: str = "<") -> str:
    space = max(0, room - width(text))
    before = {"<": 0, "^": space // 2, ">": space}[align]
    return " " * before + text + " " * (space - before)


def clipped(text: str, room: int) -> str:
    return text if width(text) <= room else next(_pieces(text, room - 1, room)) + "…"


def _pieces(text: str, room: int, later_room: int) -> Iterator[str]:
    """Text cut between letters, and never inside a colour code."""
    letters = re.findall(r"\x1b\[[0-9;]*m|.", text) if "\x1b" in text else text
    ends, start, used = list(accumulate(map(_letter_width, letters))), 0, 0
    while start < len(ends):
        end = max(start + 1, bisect(ends, used + room))
        yield "".join(letters[start:end])
        start, used, room = end, ends[end - 1], later_room


def grid(rows: Sequence[Sequence[str]], align: str, gap: str = _GAP) -> list[str]:
    """Rows as lines of one width. `align` has a < or a > for each column."""
    rooms = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [gap.join(map(padded, row, rooms, align)) for row in rows]


def fitted(rows: Sequence[Sequence[str]], align: str, spare: Sequence[int]) -> list[str]:
    """A grid that gives up its `spare` columns, in that order, until it fits the page."""
    rooms = {number: max(map(width, column)) for number, column in enumerate(zip(*rows, strict=True))}
    for number in spare:
        if sum(rooms.values()) + len(_GAP) * (len(rooms) - 1) > page_width():
            rooms.pop(number, None)
    return grid(
        [[row[number] for number in rooms] for row in rows], "".join(align[number] for number in rooms)
    )


def wrapped(text: str, indent: str = "", hanging: str | None = None, room: int = 0) -> Iterator[str]:
    """Prose broken between words to fit the page."""
    hanging, room = indent if hanging is None else hanging, room or page_width()
    line, used, gap = indent, width(indent), ""
    for word in text.split(" "):
        length = width(word)
        if gap and used + 1 + length > room:
            yield line
            line, used, gap = hanging, width(hanging), ""
        line, used = line + gap + word, used + len(gap) + length
        gap = " " if gap or word else ""
        if used > room:  # a word longer than a line, as all of a note in Chinese is
            first, *rest = _pieces(line, room, room - width(hanging))
            *whole, line = first, *(hanging + piece for piece in rest)
            yield from whole
            used = width(line)
    yield line


def within_the_page(line: str) -> Iterator[str]:
    """Wrap a long line under its own indent, unless it is a command with a path that would be cut."""
    words = line.lstrip(" ")
    indent = line[: len(line) - len(words)][: page_width() // 2]
    is_to_copy = words.startswith("scorepad ") and max(map(width, words.split())) > page_width() - len(indent)
    yield from [line] if width(line) <= page_width() or is_to_copy else wrapped(words, indent)
