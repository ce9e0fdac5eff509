"""What passes from reading to settling. A doubt says that something legal is probably not meant."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from scorepad.messages import Remark, ScorepadError

T = TypeVar("T")


class Doubted(NamedTuple, Generic[T]):
    """A value, such as a changed game or night, with a sentence for each doubt about it."""

    value: T
    doubts: tuple[str, ...] = ()


def all_of(found: Iterable[Doubted[T]]) -> Doubted[tuple[T, ...]]:
    """The values together, with all their doubts."""
    found = list(found)
    return Doubted(tuple(one.value for one in found), tuple(doubt for one in found for doubt in one.doubts))


class Grade(Enum):
    SURE = "every word is understood, and there is one reading"
    CLOSE = "it would be sure but for its spelling"
    LOOSE = "anything else that is worth asking about"


class Graded(NamedTuple, Generic[T]):
    """What speech made of some words, before any of it is tried in the game."""

    meanings: Sequence[T]  # the likeliest first
    grade: Grade = Grade.LOOSE  # that of the first


class Reading(NamedTuple, Generic[T]):
    """One thing that was perhaps meant, once it has been tried."""

    meaning: T
    doubts: tuple[str, ...] = ()
    words: str = ""  # how an answer is said back
    command: str = ""  # how a command is shown, if it was not typed in notation
    is_close: bool = False  # it would be sure but for its spelling, so Enter accepts it


class Readings(NamedTuple, Generic[T]):
    """All that a line or a command may mean."""

    as_typed: Reading[T] | ScorepadError | Remark  # its one plain meaning, or else why it has none
    guesses: Sequence[Reading[T]] = ()  # the likeliest first; only a person can accept one
