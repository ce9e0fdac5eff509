"""--watch: keeping a page on the screen, and up to date."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

import click

from scorepad.messages import ScorepadError, harmless
from scorepad.report.layout import dim
from scorepad.terminal import console

_SECONDS_A_SCREEN = 8


def watch(lines: Callable[[], Iterable[str]], from_the_top: bool = False) -> None:
    """Keep these lines on the screen as they change, until Ctrl-C or until nobody is reading.

    If they are too many the last stay; or, `from_the_top`, they are shown a screen at a time.
    """
    on_screen = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    started = time.monotonic()
    shown = None
    with suppress(KeyboardInterrupt):
        while not console.reader_has_gone():
            blocks = _blocks(lines)
            page = "".join(blocks)
            if on_screen and from_the_top:
                page = one_screen(blocks, turn=int((time.monotonic() - started) / _SECONDS_A_SCREEN))
            if page != shown and not _show(page, on_screen):
                return
            shown = page
            time.sleep(0.3)
    console.say([""])


def _blocks(lines: Callable[[], Iterable[str]]) -> list[str]:
    """Each of the lines as it will be printed, which may take several rows of the screen."""
    try:
        return [console.page([line], sys.stdout) for line in lines()]
    except ScorepadError as error:  # an editor or a sync may have the file for a moment
        return [console.page([harmless(error)], sys.stdout)]


def _show(page: str, on_screen: bool) -> bool:
    """Print the page, and say whether anybody is still reading."""
    if not on_screen:
        return console.echo(page + "\n", sys.stdout)
    click.clear()
    return console.echo(page.removesuffix("\n"), sys.stdout)  # a last line end would scroll


def one_screen(blocks: Sequence[str], turn: int) -> str:
    """The screen whose turn it is. No block is split between two screens."""
    room = max(3, shutil.get_terminal_size().lines - 1)
    if _rows(blocks) <= room + 1:
        return "".join(blocks)
    screens = []
    left = list(blocks)
    while left:
        end = _end_of_screen(left, room)
        screens.append("".join(left[:end]))
        left = left[end:]
        while left[:1] == ["\n"]:
            del left[0]
    number = turn % len(screens)
    return screens[number] + dim(f"Page {number + 1} of {len(screens)}") + "\n"


def _end_of_screen(blocks: Sequence[str], room: int) -> int:
    """How many blocks go on this screen. It ends at a blank line, if there is one in its last third."""
    end = 1
    while end < len(blocks) and _rows(blocks[: end + 1]) <= room:
        end += 1
    if end == len(blocks):
        return end
    for place in range(end, 0, -1):
        if blocks[place] == "\n" and _rows(blocks[:place]) >= room * 2 // 3:
            return place
    return end


def _rows(blocks: Sequence[str]) -> int:
    return sum(block.count("\n") for block in blocks)
