"""Printing and asking questions, whether at a terminal or through a pipe."""

import io
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import dropwhile
from typing import Any, TextIO, TypeVar

import click

from scorepad.cli.streams import echo, reader_has_gone
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.text import MOST_CHARACTERS
from scorepad.report.layout import page_width, width, within_the_page
from scorepad.wording import harmless, listed

T = TypeVar("T")
_SECONDS_A_SCREEN = 8
QUIT = ("quit", "exit")


class Quit(Exception):
    """The player left a question unanswered, by `quit`, Ctrl-C or Ctrl-D."""


class _Resumed(Exception):
    pass


def say(lines: Iterable[str]) -> None:
    echo(_page(lines, sys.stdout), sys.stdout)


def show(
    as_json: bool, document: Callable[[], object], lines: Iterable[str], warnings: Iterable[str] = ()
) -> None:
    """Print the JSON or the lines, and then the warnings. The one not wanted is never worked out."""
    if as_json:
        import json

        json.dump(document(), text := io.StringIO(), indent=2)  # dumps would hold every piece at once
        write(text.getvalue() + "\n")
    else:
        say(lines)
    for warning in warnings:
        warn(warning)


def write(output: str | bytes) -> None:
    echo(output, sys.stdout)


def warn(message: object) -> None:
    _notice(as_a_warning(message))


def as_a_warning(message: object) -> str:
    return f"{click.style('Warning:', fg='yellow')} {harmless(message)}"


def complain(message: object) -> None:
    if isinstance(message, ScorepadError) and message.fits:
        message = _with_the_sheet_it_fits(str(message), message.fits)
    _notice(f"{click.style('Error:', fg='red')} {harmless(message)}")


def _with_the_sheet_it_fits(message: str, fits: Callable[[Any], object]) -> str:
    """A table on the wrong sheet needs the right one, and not a house rule, so that is said first."""
    from scorepad.storage.sheets import built_in_sheets  # only such a refusal pays for it

    if not (names := [sheet.name for sheet in built_in_sheets() if fits(sheet)][:2]):
        return message
    first, *rest = message.split("\n")
    how = f"To move the game there: scorepad edit --sheet {names[0]}"
    if click.get_current_context().invoked_subcommand in ("meld", "hint", "trick"):
        how = f"Add --sheet {names[0]}, or move a game to it with `scorepad edit --sheet {names[0]}`."
    return "\n".join([first, f"It would fit the {listed(names)} sheet. {how}", *rest])


def can_ask() -> bool:
    """Whether a person is there to answer. With --json, standard output has no room for a question."""
    at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return at_terminal and not click.get_current_context().params.get("as_json")


def ask(prompt: str) -> str:
    """One line of input. Raises Quit if the player leaves instead of answering."""
    try:
        line = _typed(f"{prompt}: ") if can_ask() else _piped(f"{prompt}: ")
    except (EOFError, KeyboardInterrupt):
        say([""])
        raise Quit from None
    if line.strip().lower() in QUIT:
        raise Quit
    return line


def agrees(question: str, by_default: bool = False) -> bool:
    answer = ask(question).strip().lower()
    return answer in ("y", "yes") if answer else by_default


def ask_until_right(prompt: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(ask(prompt))
        except Remark as remark:
            say([str(remark)])
        except ScorepadError as error:
            complain_or_stop(error)


def complain_or_stop(error: ScorepadError) -> None:
    """Show the error at a terminal. In a pipe raise it, or the next line would answer the wrong question."""
    if not can_ask():
        raise error
    complain(error)


def watch(lines: Callable[[], Iterable[str]], from_the_top: bool = False) -> None:
    """Keep these lines on the screen as they change, until Ctrl-C or until nobody is reading.

    If they are too many the last stay; or, `from_the_top`, they are shown a screen at a time.
    """
    if click.get_current_context().params.get("as_json"):
        raise click.UsageError("--json prints one document, so it cannot go with --watch.")
    started = time.monotonic()
    shown, on_screen = None, sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    with suppress(KeyboardInterrupt):
        while not reader_has_gone():
            try:
                page = _page(lines(), sys.stdout)
            except ScorepadError as error:  # an editor or a sync may have the file for a moment
                page = _page([harmless(error)], sys.stdout)
            if on_screen and from_the_top:
                page = _one_screen(page, turn=int((time.monotonic() - started) / _SECONDS_A_SCREEN))
            if page != shown and on_screen:
                click.clear()
            # On a screen, a last line end would scroll.
            if page != shown and not echo(page.removesuffix("\n") if on_screen else page + "\n", sys.stdout):
                return
            shown = page
            time.sleep(0.3)
    say([""])


def _one_screen(text: str, turn: int) -> str:
    """A screen starts at a blank line if one is near, and never between a table's two lines."""
    lines, screens = text.splitlines(), list[list[str]]()
    room = max(3, shutil.get_terminal_size().lines - 1)
    if len(lines) <= room + 1:
        return text
    while lines:
        blanks = [place for place in range(room * 2 // 3, room + 1) if lines[place : place + 1] == [""]]
        is_mid_table = lines[room:] and lines[room].lstrip().startswith("against ")
        end = blanks[-1] if blanks and lines[room:] else room - 1 if is_mid_table else room
        screens.append(lines[:end])
        lines = list(dropwhile(lambda line: not line, lines[end:]))
    number = turn % len(screens)
    return "\n".join([*screens[number], click.style(f"Page {number + 1} of {len(screens)}", dim=True)]) + "\n"


def read_all() -> str:
    """Standard input, up to just past the longest value allowed."""
    return sys.stdin.read(MOST_CHARACTERS + 2).removesuffix("\n") if sys.stdin else ""


def _notice(text: str) -> None:
    echo(_page([text], sys.stderr), sys.stderr)


def _page(texts: Iterable[str], stream: TextIO | None) -> str:
    lines = [line.rstrip() for text in texts for line in text.split("\n")]
    if stream and stream.isatty():
        lines = [part.rstrip() for line in lines for part in within_the_page(line)]
    return "".join(line + "\n" for line in lines)


def _typed(prompt: str) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() its arrow keys)
    *above, last = within_the_page(prompt.rstrip())
    say(above)
    last += " " if width(last) < page_width() else ""
    while True:
        with suppress(_Resumed), _interrupted_by_fg():
            return input(last)
        say(["", "Type that answer again, from its start."])


@contextmanager
def _interrupted_by_fg() -> Iterator[None]:
    """Raise _Resumed after Ctrl-Z and `fg`, or a half-typed line would be kept but not shown."""
    import signal

    def start_over(*_: object) -> None:
        raise _Resumed

    if sys.platform == "win32":
        yield
        return
    before = signal.signal(signal.SIGCONT, start_over)
    try:
        yield
    finally:
        signal.signal(signal.SIGCONT, before)


def _piped(prompt: str) -> str:
    write(prompt)
    line = sys.stdin.readline(MOST_CHARACTERS + 2) if sys.stdin else ""
    if not line:
        raise EOFError
    say(["".join(filter(str.isprintable, line[:200]))])  # nothing else echoes it, and a transcript needs it
    return line.rstrip("\r\n")
