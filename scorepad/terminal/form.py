"""A run of questions in which `back` leads to the one before, and choosing from a numbered list."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from scorepad.messages import Declined, ScorepadError, quoted
from scorepad.notation.text import tidy
from scorepad.report.layout import wrapped
from scorepad.terminal.asking import Asker

T = TypeVar("T")


class _Back(Exception):
    pass


class Form:
    """After a `back`, it is filled in again from the start, with the earlier answers given silently.

    So whatever fills it in must save nothing.
    """

    def __init__(self, asker: Asker, *answers: object) -> None:
        self._asker = asker
        self._answers: list[Any] = list(answers)  # the first few may be known without asking
        self._used = 0
        self._preface: list[str] = []

    def filled_in(self, fill: Callable[["Form"], T]) -> T:
        while True:
            self._used = 0
            self._preface = []
            try:
                return fill(self)
            except _Back:
                if self._answers:
                    self._answers.pop()

    def preface(self, lines: Iterable[str]) -> None:
        """Lines to show above the next question, if there is one."""
        self._preface += lines

    def ask(self, prompt: str, read: Callable[[str], T]) -> T:
        return self._answer(lambda: self._asker.ask_until_right(prompt, partial(_unless_back, read)))

    def ask_a_person(self, prompt: str, read: Callable[[str], T], unasked: T) -> T:
        return self._answer(lambda: self._asker.ask_a_person(prompt, partial(_unless_back, read), unasked))

    def agrees(self, question: str) -> bool | None:
        """Enter is yes. The answer is None where nobody can be asked."""
        try:
            return self._answer(lambda: self._asker.agrees(question, on_enter=True, unasked=None))
        except Declined:
            raise _Back from None

    def _answer(self, ask: Callable[[], T]) -> T:
        if self._used == len(self._answers):
            self._asker.hint(self._preface)
            self._answers.append(ask())
        self._preface = []
        answer: T = self._answers[self._used]
        self._used += 1
        return answer


def _unless_back(read: Callable[[str], T], line: str) -> T:
    if tidy(line).lower() == "back":
        raise _Back
    return read(line)


def numbered_lines(rows: Sequence[str]) -> list[str]:
    return [line for number, row in enumerate(rows, 1) for line in wrapped(row, f"{number:>3}  ", " " * 5)]


def place_in(rows: Sequence[str], names: Sequence[str], text: str) -> int | None:
    answer = tidy(text).casefold().rstrip(".")
    if not answer:
        return None
    numbers = [str(number) for number in range(1, len(rows) + 1)]
    for spellings in numbers, [name.casefold() for name in names]:
        if answer in spellings:
            return spellings.index(answer)
    for place, row in enumerate(rows):
        if len(answer) > 2 and not answer.isdecimal() and answer in row.casefold():
            return place
    raise ScorepadError(f"{quoted(text)} is not in the list. Type a number from 1 to {len(rows)}.")
