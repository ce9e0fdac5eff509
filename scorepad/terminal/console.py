"""Printing. The streams are UTF-8, and may be a terminal, an old Windows console, a pipe, or closed."""

import errno
import io
import os
import select
import sys
from collections.abc import Iterable
from typing import TextIO

import click

from scorepad.messages import ScorepadError, harmless
from scorepad.report.layout import within_the_page

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second is Windows's word for it


def say(lines: Iterable[str]) -> None:
    echo(page(lines, sys.stdout), sys.stdout)


def write(output: str | bytes) -> None:
    echo(output, sys.stdout)


def warn(message: object) -> None:
    aside(as_a_warning(message))


def as_a_warning(message: object) -> str:
    return f"{click.style('Warning:', fg='yellow')} {harmless(message)}"


def complain(message: object) -> None:
    aside(f"{click.style('Error:', fg='red')} {harmless(message)}")


def aside(text: str) -> None:
    """Print to standard error."""
    echo(page([text], sys.stderr), sys.stderr)


def page(texts: Iterable[str], stream: TextIO | None) -> str:
    lines = [line.rstrip() for text in texts for line in text.split("\n")]
    if stream and stream.isatty():
        lines = [part.rstrip() for line in lines for part in within_the_page(line)]
    return "".join(line + "\n" for line in lines)


def prepare() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = "utf-8" if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="surrogateescape")
    turn_on_escape_codes()


def turn_on_escape_codes() -> None:
    """Ask a Windows console to obey colour codes, and turn colour off if it cannot."""
    if sys.platform == "win32":
        import ctypes

        windows, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        for handle in map(windows.GetStdHandle, (-11, -12)):  # output, errors
            is_a_console = windows.GetConsoleMode(handle, ctypes.byref(mode))
            if is_a_console and not windows.SetConsoleMode(handle, mode.value | 4):
                os.environ["NO_COLOR"] = "1"


def echo(output: str | bytes, stream: TextIO | None) -> bool:
    """Write to a stream, and say whether anybody is still reading it."""
    if stream is None:
        return False
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    try:
        click.echo(output, stream, nl=False, color=False if plain else None)
    except OSError as error:
        stop_printing(stream)
        if stream is sys.stdout and error.errno not in CLOSED_PIPE:
            raise ScorepadError(f"could not print: {error.strerror}. Any change was saved.") from None
        return False
    return True


def stop_printing(stream: TextIO) -> None:
    """Drop what a broken stream still holds, or Python would try to write it again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def reader_has_gone() -> bool:
    """Whether standard output is a pipe that has been closed. Windows tells that only at the next write."""

    if sys.platform == "win32" or sys.stdout.isatty():
        return False
    pipe = select.poll()
    pipe.register(sys.stdout, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in pipe.poll(0))
