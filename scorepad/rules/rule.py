"""The kinds of rule a sheet holds. Each checks a value and puts it in plain words."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Any

from scorepad.errors import ScorepadError, listed, quoted

MOST_POINTS = 10_000  # for a bid or a meld
MOST_SCORE = 1_000_000  # for a target, a ruling or an adjustment

Value = int | bool | str | tuple[int, ...]


class Topic(StrEnum):
    """The headings a sheet is read out under."""

    CARDS = "The cards"
    BIDDING = "Bidding"
    MELD = "Meld"
    TRICKS = "Tricks"
    SCORING = "Scoring a deal"
    WINNING = "Winning"


class Rule(ABC):
    topic: Topic
    allowed: str

    @abstractmethod
    def accept(self, value: object) -> Value | None:
        """The value as a sheet holds it, or None if it is not allowed."""

    @abstractmethod
    def words(self, value: Any) -> str:
        """A sentence to read out. Empty where there is nothing worth saying."""

    def checked(self, key: str, value: object) -> Value:
        accepted = self.accept(value)
        if accepted is None:
            raise ScorepadError(f"{key} must be {self.allowed}, not {quoted(value)}.")
        return accepted


class Number(Rule):
    def __init__(self, topic: Topic, says: str, zero: str = "", least: int = 0, most: int = MOST_POINTS):
        self.topic, self.says, self.zero, self.least, self.most = topic, says, zero, least, most
        self.allowed = f"a whole number from {least} to {most:,}"

    def accept(self, value: object) -> int | None:
        return value if type(value) is int and self.least <= value <= self.most else None

    def words(self, value: int) -> str:
        return self.says.format(f"{value:,}") if value else self.zero


class Flag(Rule):
    allowed = "true or false"

    def __init__(self, topic: Topic, yes: str, no: str = ""):
        self.topic, self.yes, self.no = topic, yes, no

    def accept(self, value: object) -> bool | None:
        return value if isinstance(value, bool) else None

    def words(self, value: bool) -> str:
        return self.yes if value else self.no


class Choice(Rule):
    def __init__(self, topic: Topic, choices: dict[Any, str]):
        self.topic, self.choices = topic, choices
        self.allowed = listed(choices)

    def accept(self, value: object) -> int | str | None:
        if isinstance(value, str):
            value = rule_word(value)
        return value if isinstance(value, int | str) and value in self.choices else None

    def words(self, value: int | str) -> str:
        return self.choices[value]


class Figures(Rule):
    allowed = f"a list of whole numbers from 0 to {MOST_POINTS:,}"

    def __init__(self, topic: Topic, says: str):
        self.topic, self.says = topic, says

    def accept(self, value: object) -> tuple[int, ...] | None:
        if isinstance(value, list | tuple) and all(type(n) is int and 0 <= n <= MOST_POINTS for n in value):
            return tuple(value)
        return None

    def words(self, value: tuple[int, ...]) -> str:
        return self.says.format(*value)


class MeldValues(Figures):
    """What a meld is worth held once, twice and so on: a row of the meld chart."""

    def __init__(self, says: str):
        super().__init__(Topic.MELD, says)


def rule_word(text: str) -> str:
    """A word such as "out-of-reach" as the manual spells it, however it was typed."""
    return text.strip().lower().replace("_", "-").replace(" ", "-")


def written(value: Value) -> str:
    """A rule's value as `--rule` takes it."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()
