"""A doubt is input that is legal but probably not meant. It travels beside the value that it is about."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Doubted(NamedTuple, Generic[T]):
    """A value, such as a changed game or night, with a sentence for each doubt about it."""

    value: T
    doubts: tuple[str, ...] = ()


def all_of(found: Iterable[Doubted[T]]) -> Doubted[tuple[T, ...]]:
    """The values together, with all their doubts."""
    found = list(found)
    return Doubted(tuple(one.value for one in found), tuple(doubt for one in found for doubt in one.doubts))
