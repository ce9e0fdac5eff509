"""Lining text up in a terminal, where a colour code takes no room and 李 takes two columns.

tabulate gets wide letters right only with an extra package, and importing it would take a third
of a command's time, so it is kept for the exports.
"""

import unicodedata
from collections.abc import Iterator, Sequence

from click import style, unstyle

WIDTH = 80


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


def _letter_width(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def padded(text: str, room: int, align: str = "<") -> str:
    space = max(0, room - width(text))
    before = {"<": 0, "^": space // 2, ">": space}[align]
    return " " * before + text + " " * (space - before)


def clipped(text: str, room: int) -> str:
    return text if width(text) <= room else _start(text, room - 1) + "…"


def _start(text: str, room: int) -> str:
    return text[: next((end for end in range(len(text)) if width(text[: end + 1]) > room), len(text))]


def grid(rows: Sequence[Sequence[str]], align: str, gap: str = "  ") -> list[str]:
    """Rows as lines of one width. `align` has a < or a > for each column."""
    rooms = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [gap.join(map(padded, row, rooms, align)) for row in rows]


def wrapped(text: str, indent: str = "", hanging: str | None = None) -> Iterator[str]:
    """Prose broken to fit the page."""
    hanging = indent if hanging is None else hanging
    line, gap = indent, ""
    for word in text.split(" "):
        if gap and width(f"{line} {word}") > WIDTH:
            yield line
            line, gap = hanging, ""
        line, gap = line + gap + word, " "
        while width(line) > WIDTH:
            yield (fits := _start(line, WIDTH))
            line = hanging + line[len(fits) :]
    yield line
