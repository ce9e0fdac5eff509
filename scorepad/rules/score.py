"""A score, as the parts that it is the sum of."""

from enum import Enum, auto
from typing import NamedTuple


class Loss(Enum):
    """Why a side's meld did not stand."""

    BELOW_MINIMUM = auto()
    NO_TRICK = auto()
    NO_POINTS = auto()
    NOT_PAID = auto()  # the deal was not played


class Part(NamedTuple):
    """One term of a score, printed as it stands: "60 meld"."""

    reason: str
    points: int


class Score(NamedTuple):
    """One side's outcome on one deal. It scores the sum of its parts, and nothing else."""

    parts: tuple[Part, ...] = ()
    meld_counted: int | None = None
    loss: Loss | None = None
    forgone: tuple[Part, ...] = ()  # the parts that the side earned, when it scores something else instead

    @property
    def points(self) -> int:
        return sum([part.points for part in self.parts])

    def plus(self, reason: str, points: int) -> "Score":
        return self._replace(parts=(*self.parts, Part(reason, points))) if points else self

    def instead(self, *parts: Part) -> "Score":
        return self._replace(parts=parts, forgone=self.forgone or self.parts)
