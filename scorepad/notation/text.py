"""What every typed value goes through: a length limit, the quirks of pasted text, and numbers."""

import re
import unicodedata
from collections.abc import Callable

from scorepad.messages import ScorepadError, quoted
from scorepad.rules.rule import MOST_SCORE, number_in

MOST_CHARACTERS = 2_000

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PASTED = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE) | _FULL_WIDTH

# These reorder the text around them, so a name holding one could make a score read backwards.
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def check_length(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise ScorepadError(f"{quoted(text)} is too long: the most is {MOST_CHARACTERS:,} characters.")


def tidy(text: str) -> str:
    """The text with plain spaces, dashes and letters in place of those a web page or a phone supplies."""
    check_length(text)
    return " ".join((text if text.isascii() else text.translate(_PASTED)).split())


def printable(text: str, what: str) -> str:
    """The text, stripped. It is refused if it is not safe to save and to show."""
    check_length(text)
    if text.isprintable():
        return text.strip()
    for char in text:
        category = unicodedata.category(char)
        if category == "Cs":
            raise ScorepadError(f"{what} {quoted(text)} has bytes that are not text. Type it as UTF-8.")
        if category in ("Cc", "Zl", "Zp") or char in _DIRECTION_MARKS:
            raise ScorepadError(f"{what} {quoted(text)} has a control character. Type it again without.")
    return text.strip()


def read_note(text: str, what: str = "the note") -> str:
    check_length(text)
    return printable(re.sub(r"[\t\r\n]+", " ", text), what)


def read_number(text: str, what: str, signed: bool = False, example: str = "250") -> int:
    number = number_in(figure := tidy(text))
    if number is None or not (signed or figure[0].isdigit()):
        example = "150 or -50" if signed else example
        raise ScorepadError(f"{what} must be a whole number such as {example}, not {quoted(text)}.")
    if abs(number) > MOST_SCORE:
        raise ScorepadError(f"{what} is too large: {quoted(text)}. The most is {MOST_SCORE:,}.")
    return number


def read_count(text: str, what: str) -> int:
    """A small number, such as that of a deal or a round."""
    return read_number(text, what, example="2")


def reads(read: Callable[[str], object], text: str) -> bool:
    """Whether this reader takes this text."""
    try:
        read(text)
    except ScorepadError:
        return False
    return True
