"""A run of questions in which `back` leads to the one before."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from scorepad.conversation import console
from scorepad.conversation.asking import yes_or_no
from scorepad.notation.text import tidy

T = TypeVar("T")


class _Back(Exception):
    pass


class Form:
    """After a `back`, it is filled in again from the start, with the earlier answers given silently.

    So whatever fills it in must save nothing.
    """

    def __init__(self, *answers: object) -> None:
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
        def read_or_go_back(line: str) -> T:
            if tidy(line).lower() == "back":
                raise _Back
            return read(line)

        return self._answer(lambda: console.ask_until_right(prompt, read_or_go_back))

    def agrees(self, question: str, on_enter: bool) -> bool:
        def ask() -> bool:
            answer = yes_or_no(question, on_enter)
            if answer is None:
                raise _Back
            return answer

        return self._answer(ask)

    def _answer(self, ask: Callable[[], T]) -> T:
        if self._used == len(self._answers):
            console.say(self._preface)
            self._answers.append(ask())
        self._preface = []
        answer: T = self._answers[self._used]
        self._used += 1
        return answer
