"""The kinds of rule a sheet holds. Each reads a value, checks it and puts it in plain words."""

import re
from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Any

from scorepad.messages import ScorepadError, listed, quoted
from scorepad.rules.chart import HouseMeld, Shape

MOST_POINTS = 10_000  # for a bid or a meld
MOST_SCORE = 1_000_000  # for a target, a ruling or an adjustment

NUMBER = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"  # 1500 or 1,500
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

Value = int | bool | str | tuple[int, ...] | tuple[HouseMeld, ...]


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
    shape: Shape | None = None  # the cards, for a rule that gives a meld's worth

    def read(self, key: str, text: str) -> object:
        """The value that typed text stands for, not yet checked."""
        number = number_in(text)
        return text if number is None else number

    @abstractmethod
    def accept(self, value: object) -> Value | None:
        """The value as a sheet holds it, or None if it is not allowed."""

    @abstractmethod
    def words(self, value: Any) -> str:
        """A sentence that states the rule with this value, or "" if there is nothing worth saying."""

    @property
    def meaning(self) -> str:
        """What the key is for, whatever its value."""
        return self.allowed

    def checked(self, key: str, value: object) -> Value:
        accepted = self.accept(value)
        if accepted is None:
            raise ScorepadError(f"{key} must be {self.allowed}, not {quoted(value)}.")
        return accepted


class Number(Rule):
    def __init__(self, topic: Topic, says: str, zero: str = "", least: int = 0, most: int = MOST_POINTS):
        self.topic, self.says, self.zero, self.least, self.most = topic, says, zero, least, most
        self.allowed = f"a whole number from {least:,} to {most:,}"

    def accept(self, value: object) -> int | None:
        return value if type(value) is int and self.least <= value <= self.most else None

    def words(self, value: int) -> str:
        return self.says.format(f"{value:,}") if value else self.zero

    @property
    def meaning(self) -> str:
        return self.says.format("N") + ("" if self.least > 0 else f" 0: {self.zero or 'Not used.'}")


class Flag(Rule):
    allowed = "true or false"

    def __init__(self, topic: Topic, yes: str, no: str = ""):
        self.topic, self.yes, self.no = topic, yes, no

    def read(self, key: str, text: str) -> object:
        return _FLAGS.get(text, text)

    def accept(self, value: object) -> bool | None:
        return value if isinstance(value, bool) else None

    def words(self, value: bool) -> str:
        return self.yes if value else self.no

    @property
    def meaning(self) -> str:
        return f"true: {self.yes}" + (f" false: {self.no}" if self.no else "")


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

    @property
    def meaning(self) -> str:
        return " ".join(f"{value}: {says or 'As usual.'}" for value, says in self.choices.items())


class Figures(Rule):
    allowed = f"a list of whole numbers from 0 to {MOST_POINTS:,}"

    def __init__(self, topic: Topic, says: str):
        self.topic, self.says = topic, says

    def read(self, key: str, text: str) -> object:
        if re.fullmatch(r"[0-9],[0-9]{3}", text) or re.search(r",0[0-9]", text):
            raise ScorepadError(
                f"the comma in {key}={quoted(text)} could mark thousands or separate a list.\n"
                "Write thousands without one (100,1000); in a list, a space after the comma settles it."
            )
        figures = [figure.strip() for figure in text.strip("[]").split(",")]
        return list(map(int, figures)) if all(re.fullmatch("[0-9]+", n) for n in figures) else text

    def accept(self, value: object) -> tuple[int, ...] | None:
        if isinstance(value, list | tuple) and all(type(n) is int and 0 <= n <= MOST_POINTS for n in value):
            return tuple(value)
        return None

    def words(self, value: tuple[int, ...]) -> str:
        return self.says.format(*value)

    @property
    def meaning(self) -> str:
        return self.says.format(*["N"] * 5)


class Worths(Figures):
    """A meld's worth held once, twice and so on, in a list that may stop early or be empty."""

    def read(self, key: str, text: str) -> object:
        return [] if text in ("", "[]", "none") else super().read(key, text)

    def words(self, value: tuple[int, ...]) -> str:
        return self.says.format(", then ".join(map(str, value))) if any(value) else ""


class MeldValues(Figures):
    """What a meld is worth held once, twice and so on: a row of the meld chart."""

    def __init__(self, shape: Shape, says: str):
        super().__init__(Topic.MELD, says)
        self.shape = shape

    @property
    def meaning(self) -> str:
        return f"{self.says[0].upper()}{self.says[1:]}: its worth held once, twice and so on."


class HouseMelds(Rule):
    topic, allowed = Topic.MELD, "a table of the house's own melds, under [house_melds] in a sheet file"

    def accept(self, value: object) -> tuple[HouseMeld, ...] | None:
        if isinstance(value, tuple) and all(isinstance(meld, HouseMeld) for meld in value):
            return value
        return None

    def words(self, value: object) -> str:
        return ""  # the meld chart shows them


class MeldEach(Number):
    """A meld that scores the same points for each one held, such as the dix."""

    def __init__(self, shape: Shape, says: str):
        super().__init__(Topic.MELD, says)
        self.shape = shape


def number_in(text: str) -> int | None:
    figure = re.fullmatch(rf"(?:([-+]) ?)?({NUMBER})", text)
    return int((figure[1] or "") + figure[2].replace(",", "")) if figure else None


def rule_word(text: str) -> str:
    """A word such as "out-of-reach" as the manual spells it, however it was typed."""
    return text.strip().lower().replace("_", "-").replace(" ", "-")


def written(value: Value) -> str:
    """A rule's value as `--rule` takes it."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def documented(value: Value, rule: Rule) -> object:
    """A rule's value as a file or the JSON holds it."""
    if not isinstance(rule, HouseMelds):
        return value
    return {meld.name: {"cards": meld.typed, "worth": meld.worths} for meld in rule.accept(value) or ()}
