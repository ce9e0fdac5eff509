"""Where typed lines come from: a person at a terminal, or else a pipe."""

import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from scorepad.errors import ScorepadError
from scorepad.notation.text import MOST_CHARACTERS
from scorepad.report.layout import page_width, within_the_page
from scorepad.terminal import console


class Keyboard:
    def __init__(self) -> None:
        self.has_a_person = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self.lines_piped = 0

    def line(self, prompt: str) -> str:
        """Raises EOFError once there are no more."""
        if self.has_a_person:
            return _as_utf8(_typed(prompt))
        console.write(prompt)
        line = sys.stdin.readline(MOST_CHARACTERS + 2) if sys.stdin else ""
        if not line:
            raise EOFError
        self.lines_piped += 1
        console.say(["".join(filter(str.isprintable, line[:200]))])  # a transcript needs the answers too
        return _as_utf8(line.rstrip("\r\n"))

    def all_that_is_piped(self) -> str:
        """Standard input, up to just past the longest value allowed. A person pipes nothing."""
        if self.has_a_person or not sys.stdin:
            return ""
        return _as_utf8(sys.stdin.read(MOST_CHARACTERS + 2).removesuffix("\n"))


def _as_utf8(line: str) -> str:
    if re.search("[\udc80-\udcff]", line):
        raise ScorepadError(
            "that line is not UTF-8 text. Save the input as UTF-8, or set the terminal to it."
        )
    return line


class _Resumed(Exception):
    pass


def _typed(prompt: str) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() its arrow keys)
    *above, last = within_the_page(prompt.rstrip())
    console.say(above)
    if len(last) < page_width():
        last += " "
    while True:
        with suppress(_Resumed), _interrupted_by_fg():
            return input(last)
        console.say(["", "Type that answer again, from its start."])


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
