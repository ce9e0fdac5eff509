"""Colour, the width of the page, and prose wrapped to fit it. Tables are laid out in tables.py."""

import shutil

from click import style, unstyle

Cell = str | float | None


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


def wrapped(text: str, indent: str = "", hanging: str | None = None) -> list[str]:
    """Prose broken between words. A word that is longer than a line, such as a path, stays whole."""
    import textwrap  # `meld` and `hand` seldom need it, and start faster without

    lines = textwrap.wrap(
        text,
        page_width(),
        initial_indent=indent,
        subsequent_indent=indent if hanging is None else hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return lines or [indent]


def within_the_page(line: str) -> list[str]:
    """A long line wrapped under its own indent. A command stays on one line, so that it can be copied."""
    words = line.lstrip(" ")
    if len(unstyle(line)) <= page_width() or words.startswith("scorepad "):
        return [line]
    return wrapped(words, indent=line.removesuffix(words)[: page_width() // 2])
