"""A prompt: somewhere that a typed line may be an answer, a word such as `back`, or a command."""

import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from scorepad.messages import ScorepadError, quoted
from scorepad.notation.text import tidy
from scorepad.terminal import console
from scorepad.terminal.asking import QUIT, Asker, Quit


class Word(NamedTuple):
    """A word that can be typed in place of an answer."""

    spellings: tuple[str, ...]  # one that ends in " N" may be followed by more, as a command is
    help: str  # its line under `help`; empty if it needs none of its own
    does: Callable[[Any, str], None]  # it is given the prompt, and the line as it was typed


class Prompt(ABC):
    words: Sequence[Word] = ()  # those that it knows besides the ways out

    def take(self, line: str) -> None:
        """Act on a typed line. The order here is the order of precedence."""
        if way_out := word_in(line, WAYS_OUT):
            self.obey(way_out, line)
        elif self.is_plainly_an_answer(line):
            self.answer(line)
        elif word := word_in(line, self.words):
            self.obey(word, line)
        elif self.is_a_command(line):
            self.run_command(line)
        else:
            self.answer(line)

    @abstractmethod
    def answer(self, line: str) -> None: ...

    @abstractmethod
    def help(self) -> Iterable[str]: ...

    @abstractmethod
    def take_back(self) -> None: ...

    def obey(self, word: Word, line: str) -> None:
        word.does(self, line)

    def is_plainly_an_answer(self, line: str) -> bool:
        """Whether the line is an answer even if it starts as a word or a command does."""
        return False

    def is_a_command(self, line: str) -> bool:
        return False

    def run_command(self, line: str) -> None:
        raise NotImplementedError


def keep_asking(asker: Asker, next_step: Callable[[], Callable[[], None]]) -> None:
    """The loop of every prompt, until the player quits.

    `next_step` reads the file afresh. If that fails there is nothing to ask about, so the prompt ends.
    """
    while True:
        step = next_step()
        with asker.asking_again():
            step()


def until_they_quit() -> suppress:
    return suppress(Quit, KeyboardInterrupt)


def _quit(_prompt: Prompt, _line: str) -> None:
    raise Quit


WAYS_OUT = (  # these work at every question about a deal, and at the desk
    Word(("back",), "back    take back the last answer", lambda prompt, _: prompt.take_back()),
    Word(("help", "?"), "", lambda prompt, _: console.say(prompt.help())),
    Word(QUIT, "quit    leave", _quit),
)


def word_in(line: str, words: Sequence[Word]) -> Word | None:
    typed = plain_words_of(line)
    if not typed:
        return None
    for word in words:
        if " ".join(typed) in word.spellings or f"{typed[0]} N" in word.spellings:
            return word
    return None


def plain_words_of(line: str) -> list[str]:
    """The line's words in small letters, without a `scorepad` before them."""
    return tidy(line).lower().removeprefix("scorepad ").split()


def split_command(line: str, quotes: str = "'\"") -> list[str]:
    """Split a line into words as this system's shell would. On Windows a backslash is no escape."""

    splitter = shlex.shlex(line, posix=True)
    splitter.whitespace_split = True
    splitter.commenters = ""
    splitter.quotes = quotes
    if sys.platform == "win32":
        splitter.escape = ""
    try:
        return list(splitter)
    except ValueError:
        raise ScorepadError(
            f"a quote is left open in {quoted(line)}. Close it, or put double quotes round the word."
        ) from None
