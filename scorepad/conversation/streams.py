"""Making standard input and output work in any encoding, on an old console, or when closed."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from functools import partial
from typing import TextIO

import click

from scorepad.errors import ScorepadError
from scorepad.report.layout import width

_PLAIN = dict(zip("♠♥♦♣│─┼█░…", "SHDC|-+#.~", strict=True))
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second is Windows's word for it


def prepare() -> None:
    """Make sure that no text, coming or going, can fail for its encoding."""
    codecs.register_error("scorepad-out", _in_plain_letters)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="scorepad-out")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.isatty():
        sys.stdin.reconfigure(errors="surrogateescape")
    elif isinstance(sys.stdin, io.TextIOWrapper):  # Windows would take any pipe for its own code page
        codecs.register_error("scorepad-in", partial(_in_local_letters, sys.stdin.encoding))
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="scorepad-in")
    turn_on_escape_codes()


def turn_on_escape_codes() -> None:
    """Ask a Windows console to obey colour codes, and turn colour off if it cannot."""
    if sys.platform == "win32":
        import ctypes

        windows, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        for handle in map(windows.GetStdHandle, (-11, -12)):  # output, errors
            if windows.GetConsoleMode(handle, ctypes.byref(mode)) and not windows.SetConsoleMode(
                handle, mode.value | 4
            ):
                os.environ["NO_COLOR"] = "1"


def echo(output: str | bytes, stream: TextIO | None) -> bool:
    """Write to a stream, and say whether anybody is still reading it."""
    if stream is None:
        return False
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    try:
        click.echo(output, stream, nl=False, color=False if plain else None)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python tries again as it exits
        if stream is sys.stdout and error.errno not in _CLOSED_PIPE:
            raise ScorepadError(
                f"could not print: {error.strerror}. Any change to the game was saved."
            ) from None
        return False
    return True


def reader_has_gone() -> bool:
    """Whether standard output is a pipe that has been closed. Windows tells that only at the next write."""
    import select  # only --watch pays for it

    if sys.platform == "win32" or sys.stdout.isatty():
        return False
    pipe = select.poll()
    pipe.register(sys.stdout, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in pipe.poll(0))


def _in_plain_letters(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins of the same width for what the output cannot encode: H for ♥, e for ë."""
    assert isinstance(error, UnicodeEncodeError)

    def plain(char: str) -> str:
        bare = unicodedata.normalize("NFD", char)[0]
        return _PLAIN.get(char) or (bare if bare.isascii() else "?" * width(char))

    return "".join(map(plain, error.object[error.start : error.end])), error.end


def _in_local_letters(encoding: str, error: UnicodeError) -> tuple[str, int]:
    """Decode bytes that are not UTF-8 in the system's own encoding, escaping any that still fail."""
    import locale  # few pipes need it

    assert isinstance(error, UnicodeDecodeError)
    if encoding == "utf-8":  # from Python 3.15 a pipe says so whatever the system's encoding is
        encoding = locale.getencoding()
    return error.object[error.start : error.end].decode(encoding, "surrogateescape"), error.end
