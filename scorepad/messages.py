"""What scorepad tells the user: the kinds of refusal, and helpers for wording any message."""

import datetime
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

_FORMULA = r"""(?=[\s"]*[-=+@＝＋－＠])"""  # what a spreadsheet would run


class ScorepadError(Exception):
    """Something was refused. The message names the value, what was expected and the way out."""

    def reworded(self, message: str) -> Self:
        """An error of the same kind, with another message."""
        error = type(self).__new__(type(self), message)
        vars(error).update(vars(self))
        return error

    def at(self, place: object) -> Self:
        """The same error, saying where it was found."""
        return self.reworded(f"{place}: {self}")


class Misuse(ScorepadError):
    """The command line itself is wrong. The command exits with status 2."""


class Unreadable(ScorepadError):
    """Text that notation can make nothing of, as against a value that is illegal or ambiguous."""


class WrongSheet(ScorepadError):
    """A value that is wrong only by the rules in use. `fits` says whether another sheet would take it."""

    def __init__(self, message: str, fits: Callable[[Any], object]):
        super().__init__(message)
        self.fits = fits


class NoGuess(ScorepadError):
    """Speech understood a line, and it cannot be entered. That is more use than what notation would say."""


class Doubtful(ScorepadError):
    """There is a doubt, and nobody to settle it."""


class Remark(Exception):
    """The line typed is neither a mistake nor an answer. This message is shown before asking again."""


class Declined(Remark):
    """The player said no, or `back`, so the change was dropped."""

    def __init__(self, message: str = "Nothing was changed."):
        super().__init__(message)


def quoted(value: object) -> str:
    """A refused value, short and harmless enough to print."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if not isinstance(value, str):
        return str(value)
    short = value if len(value) <= 60 else value[:57] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in short) + '"'


def masked(text: str) -> str:
    """Text that is harmless to print and as long as it was, so that a pointer under it still lines up."""
    return "".join(char if char.isprintable() else "?" for char in text)


def listed(words: Iterable[object], last: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def some_of(things: Sequence[str], most: int) -> str:
    """The first few in a list, and how many more there are."""
    more = [f"{len(things) - most} more"] if things[most:] else []
    return listed([*things[:most], *more], "and")


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` may be a misspelling of."""

    import difflib  # a command that is rightly typed starts faster without it

    spelt = {choice.lower(): choice for choice in choices}
    return next(map(spelt.get, difflib.get_close_matches(word[:60].lower(), spelt, 1, cutoff)), None)


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence offering the closest choice, or nothing."""
    close = closest(word, choices, cutoff)
    return f" Did you mean {close}?" if close else ""


def harmless(text: object) -> str:
    """The text with a ? for each control character that a terminal would obey, except line ends."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", str(text))


def with_formula_guard(text: str) -> str:
    """Put a ' before text that a spreadsheet would run, also after a `;`, which can start a cell."""
    return re.sub(f"(^|;){_FORMULA}", r"\1'", text)


def without_formula_guard(text: str) -> str:
    return re.sub(f"(^|;)'{_FORMULA}", r"\1", text)


def for_a_shell(word: object) -> str:
    """The word quoted for a suggested command, in double quotes if possible: every shell takes those."""
    text, windows = str(word), sys.platform == "win32"
    if re.fullmatch(r"[\w@+:./\\-]+" if windows else r"[\w@+:./-]+", text):
        return text
    if windows or not re.search(r'["$`\\!]', text):
        return '"' + text.replace('"', '""') + '"'
    return "'" + text.replace("'", "'\\''") + "'"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def date_in_words(date: datetime.date) -> str:
    return f"{date.day} {date:%b %Y}"


def sentence(words: str) -> str:
    """The words with a capital to start them, and the rest as they are."""
    return words[:1].upper() + words[1:]
