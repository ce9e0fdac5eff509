"""Talking to whoever is there: a terminal, a pipe, or a reader that has gone away."""

import codecs
import io
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, TypeVar

import click

from scorepad.entry.text import MOST_CHARACTERS
from scorepad.errors import ScorepadError
from scorepad.report.layout import page_width, width, within_the_page

T = TypeVar("T")
STALE_HOURS = 12
_PLAIN = dict(zip("♠♥♦♣│─┼█░…", "SHDC|-+#.~", strict=True))


class Quit(Exception):
    """The player left a question unanswered, by `quit`, Ctrl-C or Ctrl-D."""


class _Resumed(Exception):
    pass


def prepare() -> None:
    """Make sure that no text, coming or going, can fail for its encoding."""
    codecs.register_error("scorepad", _in_plain_letters)
    for stream, errors in (sys.stdin, "surrogateescape"), (sys.stdout, "scorepad"), (sys.stderr, "scorepad"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def say(lines: Iterable[str]) -> None:
    _echo(_page(lines, sys.stdout), sys.stdout)


def show(as_json: bool, document: Callable[[], object], lines: Iterable[str]) -> None:
    """Print one or the other; the one not wanted is never worked out."""
    if as_json:
        import json

        write(json.dumps(document(), indent=2) + "\n")
    else:
        say(lines)


def write(output: str | bytes) -> None:
    _echo(output, sys.stdout)


def warn(message: object) -> None:
    _notice(click.style("Warning:", fg="yellow"), message)


def warn_if_stale(idle_hours: float) -> None:
    if idle_hours >= STALE_HOURS:
        idle = f"{idle_hours:.0f} hours" if idle_hours < 48 else f"{idle_hours // 24:.0f} days"
        warn(f"this game had not been touched for {idle}. If tonight's is another: scorepad new")


def warn_if_kept(kept: Path | None) -> None:
    if kept:
        warn(f"saving rewrote the file, so your own version is kept as {kept}")


def skipped(error: ScorepadError) -> None:
    warn(f"skipped {error}")


def complain(message: object) -> None:
    _notice(click.style("Error:", fg="red"), message)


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
    if line.strip().lower() in ("quit", "exit"):
        raise Quit
    return line


def agrees(question: str, by_default: bool = False) -> bool:
    answer = ask(question).strip().lower()
    return answer in ("y", "yes") if answer else by_default


def ask_until_right(prompt: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(ask(prompt))
        except ScorepadError as error:
            complain_or_stop(error)


def complain_or_stop(error: ScorepadError) -> None:
    """A person can answer again. In a pipe the next line would answer the wrong question, so stop."""
    if not can_ask():
        raise error
    complain(error)


def watch(lines: Callable[[], Iterable[str]]) -> None:
    """Keep these lines on the screen as they change, until Ctrl-C."""
    if click.get_current_context().params.get("as_json"):
        raise click.UsageError("--json prints one document, so it cannot go with --watch.")
    shown, on_screen = None, sys.stdout.isatty()
    with suppress(KeyboardInterrupt):
        while True:
            try:
                page = _page(lines(), sys.stdout)
            except ScorepadError as error:  # an editor or a sync may have the file for a moment
                page = _page([str(error)], sys.stdout)
            if page != shown:
                if on_screen:
                    click.clear()
                write(page.removesuffix("\n") if on_screen else page + "\n")  # a last line end would scroll
                shown = page
            time.sleep(0.3)
    say([""])


def read_all() -> str:
    """Standard input, up to just past the longest value allowed."""
    return sys.stdin.read(MOST_CHARACTERS + 2).removesuffix("\n") if sys.stdin else ""


def _notice(label: str, message: object) -> None:
    _echo(_page([f"{label} {message}"], sys.stderr), sys.stderr)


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


@contextmanager
def _interrupted_by_fg() -> Iterator[None]:
    """After Ctrl-Z and `fg`, a half-typed line would be kept but not shown, so the question starts over."""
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


def _echo(output: str | bytes, stream: TextIO | None) -> None:
    if stream is None:
        return
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    try:
        click.echo(output, stream, nl=False, color=False if plain else None)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python tries again as it exits
        if stream is sys.stdout and not isinstance(error, BrokenPipeError):
            raise ScorepadError(
                f"could not print: {error.strerror}. Any change to the game was saved."
            ) from None


def _in_plain_letters(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins of the same width for what the output cannot encode: H for ♥, e for ë."""
    assert isinstance(error, UnicodeEncodeError)

    def plain(char: str) -> str:
        bare = unicodedata.normalize("NFD", char)[0]
        return _PLAIN.get(char) or (bare if bare.isascii() else "?" * width(char))

    return "".join(map(plain, error.object[error.start : error.end])), error.end
