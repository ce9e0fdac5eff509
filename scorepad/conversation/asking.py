"""The small questions: yes or no, which of several guesses, and which row of a list."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from scorepad.conversation import console
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.text import tidy
from scorepad.notation.yes_or_no import read_yes_or_no
from scorepad.report.layout import wrapped
from scorepad.rules.table import folded
from scorepad.wording import quoted, sentence

T = TypeVar("T")
_KEYS = {True: "(Y/n)", False: "(y/N)", None: "(y/n)"}  # by what Enter answers


class Offer(NamedTuple, Generic[T]):
    words: str
    meaning: T
    doubts: Sequence[str] = ()  # only the line just as it was typed has these
    is_close: bool = False  # it would be sure but for its spelling, so Enter accepts it


def accepted(offers: Sequence[Offer[T]]) -> T | None:
    """The meaning that the player says yes to. None if they decline them all, or type `back`."""
    for offer in offers:
        answer = _put(offer)
        if answer:
            return offer.meaning
        if answer is None:
            break
    return None


def _put(offer: Offer[T]) -> bool | None:
    for doubt in offer.doubts:
        console.warn(doubt)
    words = sentence(offer.words)
    if offer.doubts:
        return yes_or_no(f"{words}. Keep it as typed?", on_enter=None)
    return yes_or_no(f"{words}?", on_enter=offer.is_close or None)


def yes_or_no(question: str, on_enter: bool | None, also_yes: str = "yes") -> bool | None:
    """None for `back`. Any other line repeats the question, so that a line typed ahead cannot settle it."""
    while True:
        line = console.ask(f"{question} {_KEYS[on_enter]}")
        word = line.strip().lower()
        answer = read_yes_or_no(line)
        if word == also_yes:
            return True
        if answer is not None:
            return answer
        if word == "back":
            return None
        if not word and on_enter is not None:
            return on_enter
        unheard = "" if word in ("", "help", "?") else f"{quoted(line)} was not entered. "
        console.say([f"{unheard}Type y or n, or back to leave it."])


def decided(question: str, on_enter: bool | None = None) -> bool:
    """A yes or a no. `back` drops the whole change that the question is about."""
    answer = yes_or_no(question, on_enter)
    if answer is None:
        raise Remark("Nothing was changed.")
    return answer


def agrees(question: str, by_default: bool = False) -> bool:
    """Ask just once. Whatever is not a yes is a no."""
    line = console.ask(question)
    if not line.strip():
        return by_default
    return bool(read_yes_or_no(line))


def confirm(question: str, doubts: Sequence[str] = ()) -> None:
    """Go on only after a yes. Where there is a doubt, Enter is no."""
    for doubt in dict.fromkeys(doubts):
        console.warn(doubt)
    if not yes_or_no(question, on_enter=not doubts):
        raise Remark("Nothing was changed.")


def numbered(rows: Sequence[str], names: Sequence[str], on_enter: int) -> int | None:
    """Show a list, and return the place chosen by its number, name or words. None if Enter was pressed."""
    console.say(numbered_lines(rows))
    return console.ask_until_right(f"Number [{on_enter + 1}]", lambda text: place_in(rows, names, text))


def numbered_lines(rows: Sequence[str]) -> list[str]:
    return [line for number, row in enumerate(rows, 1) for line in wrapped(row, f"{number:>3}  ", " " * 5)]


def place_in(rows: Sequence[str], names: Sequence[str], text: str) -> int | None:
    answer = folded(tidy(text)).rstrip(".")
    if not answer:
        return None
    numbers = [str(number) for number in range(1, len(rows) + 1)]
    for spellings in numbers, list(map(folded, names)):
        if answer in spellings:
            return spellings.index(answer)
    for place, row in enumerate(rows):
        if len(answer) > 2 and not answer.isdecimal() and answer in folded(row):
            return place
    raise ScorepadError(f"{quoted(text)} is not in the list. Type a number from 1 to {len(rows)}.")
