"""Offering what a line probably means, one reading after another."""

import re
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from scorepad.cli import console
from scorepad.errors import ScorepadError
from scorepad.notation.text import tidy
from scorepad.report.layout import wrapped
from scorepad.rules.table import folded
from scorepad.wording import quoted, sentence

T = TypeVar("T")
MOST_OFFERS = 3
_YES = ("y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure", "right", "correct")
_NO = ("n", "no", "nope", "nah")
_POLITE = ("please", "thanks", "thank", "you", "that's", "thats", "that", "is", "it", "it's", "right")


class Offer(NamedTuple, Generic[T]):
    words: str
    meaning: T
    doubts: Sequence[str] = ()  # only the line just as it was typed has these


def accepted(offers: Sequence[Offer[T]]) -> T | None:
    """The meaning that the player says yes to. None if they decline them all, or type `back`."""
    is_legal_as_typed = any(offer.doubts for offer in offers)
    for offer in offers[:MOST_OFFERS]:
        for doubt in offer.doubts:
            console.warn(doubt)
        question = (
            f"{sentence(offer.words)}. Keep it as typed?" if offer.doubts else f"{sentence(offer.words)}?"
        )
        if is_legal_as_typed and not offer.doubts:
            answer = yes_or_no(question, on_enter=None)
        else:
            answer = yes_or_no(question, on_enter=len(offers) > 1 or not offer.doubts)
        if answer is not False:
            return offer.meaning if answer else None
    return None


def yes_or_no(question: str, on_enter: bool | None, also_yes: str = "yes") -> bool | None:
    """None for `back`. Any other line repeats the question, so that a line typed ahead cannot settle it."""
    keys = {True: "(Y/n)", False: "(y/N)", None: "(y/n)"}[on_enter]
    while True:
        line = console.ask(f"{question} {keys}")
        word = line.strip().lower()
        if (answer := True if word == also_yes else read_yes_or_no(line)) is not None:
            return answer
        if word == "back" or (not word and on_enter is not None):
            return None if word else on_enter
        unheard = f"{quoted(line)} was not entered. " if word not in ("", "help", "?") else ""
        console.say([f"{unheard}Type y or n, or back to leave it."])


def read_yes_or_no(line: str) -> bool | None:
    """A yes or a no, with any politeness after it. "No meld" and "ok 60" are neither."""
    first, *rest = re.findall(r"[\w']+", line.lower()) or [""]
    if first not in (*_YES, *_NO) or not set(rest) <= set(_POLITE):
        return None
    return first in _YES


def numbered(rows: Sequence[str], names: Sequence[str], on_enter: int) -> tuple[int, bool]:
    """Show a list, and return the place chosen by its number, name or words; and whether any was typed."""

    def read(text: str) -> tuple[int, bool]:
        answer = folded(tidy(text)).rstrip(".")
        numbers = [str(number) for number in range(1, len(rows) + 1)]
        for spellings in numbers, list(map(folded, names)):
            if answer in spellings:
                return spellings.index(answer), True
        for place, row in enumerate(rows):
            if len(answer) > 2 and not answer.isdecimal() and answer in folded(row):
                return place, True
        if answer:
            raise ScorepadError(f"{quoted(text)} is not in the list. Type a number from 1 to {len(rows)}.")
        return on_enter, False

    for number, row in enumerate(rows, 1):
        console.say(wrapped(row, f"{number:>3}  ", " " * 5))
    return console.ask_until_right(f"Number [{on_enter + 1}]", read)
