"""Printing and asking questions, whether at a terminal or through a pipe."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO, TypeVar

import click

from scorepad.conversation.streams import as_utf8, echo
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.text import MOST_CHARACTERS
from scorepad.report.layout import page_width, within_the_page
from scorepad.wording import harmless, listed

T = TypeVar("T")
QUIT = ("quit", "exit")


class Quit(Exception):
    """The player left a question unanswered, by `quit`, Ctrl-C or Ctrl-D."""


class _Resumed(Exception):
    pass


def say(lines: Iterable[str]) -> None:
    echo(page(lines, sys.stdout), sys.stdout)


def write(output: str | bytes) -> None:
    echo(output, sys.stdout)


def warn(message: object) -> None:
    _notice(as_a_warning(message))


def as_a_warning(message: object) -> str:
    return f"{click.style('Warning:', fg='yellow')} {harmless(message)}"


def complain(message: object, takes_a_sheet: bool = False) -> None:
    """`takes_a_sheet` says that the command refused can be given --sheet."""
    if isinstance(message, ScorepadError) and message.fits:
        message = _with_the_sheet_it_fits(str(message), message.fits, takes_a_sheet)
    _notice(f"{click.style('Error:', fg='red')} {harmless(message)}")


def _with_the_sheet_it_fits(message: str, fits: Callable[[Any], object], takes_a_sheet: bool) -> str:
    """A table on the wrong sheet needs the right one, and not a house rule, so that is said first."""
    from scorepad.storage.sheets import built_in_sheets  # imported here, since few refusals need it

    names = [sheet.name for sheet in built_in_sheets() if fits(sheet)][:2]
    if not names:
        return message
    first, *rest = message.split("\n")
    how = f"To move the game there: scorepad edit --sheet {names[0]}"
    if takes_a_sheet:
        how = f"Add --sheet {names[0]}, or move a game to it with `scorepad edit --sheet {names[0]}`."
    return "\n".join([first, f"It would fit the {listed(names)} sheet. {how}", *rest])


def is_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask(prompt: str) -> str:
    """One line of input. Raises Quit if the player leaves instead of answering."""
    try:
        line = _typed(f"{prompt}: ") if is_a_terminal() else _piped(f"{prompt}: ")
    except (EOFError, KeyboardInterrupt):
        say([""])
        raise Quit from None
    if line.strip().lower() in QUIT:
        raise Quit
    return as_utf8(line)


def ask_until_right(prompt: str, read: Callable[[str], T]) -> T:
    while True:
        with asking_again():
            return read(ask(prompt))


@contextmanager
def asking_again() -> Iterator[None]:
    """Turn down a line that is refused, so that its question can be asked again."""
    try:
        yield
    except (Remark, ScorepadError) as reason:
        turn_down(reason)


def turn_down(reason: Remark | ScorepadError) -> None:
    """Say why a line was not taken. An error stops a pipe, whose next line would be out of step."""
    if isinstance(reason, Remark):
        say([str(reason)])
    elif is_a_terminal():
        complain(reason)
    else:
        raise reason


def read_all() -> str:
    """Standard input, up to just past the longest value allowed."""
    if not sys.stdin:
        return ""
    return as_utf8(sys.stdin.read(MOST_CHARACTERS + 2).removesuffix("\n"))


def _notice(text: str) -> None:
    echo(page([text], sys.stderr), sys.stderr)


def page(texts: Iterable[str], stream: TextIO | None) -> str:
    lines = [line.rstrip() for text in texts for line in text.split("\n")]
    if stream and stream.isatty():
        lines = [part.rstrip() for line in lines for part in within_the_page(line)]
    return "".join(line + "\n" for line in lines)


def _typed(prompt: str) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() its arrow keys)
    *above, last = within_the_page(prompt.rstrip())
    say(above)
    if len(last) < page_width():
        last += " "
    while True:
        with suppress(_Resumed), _interrupted_by_fg():
            return input(last)
        say(["", "Type that answer again, from its start."])


@contextmanager
def _interrupted_by_fg() -> Iterator[None]:
    """Raise _Resumed after Ctrl-Z and `fg`, or a half-typed line would be kept but not shown."""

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
