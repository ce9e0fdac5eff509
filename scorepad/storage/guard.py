"""Comparing two versions of a game or a night, figure by figure, to see what one lacks of the other."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple

from scorepad.wording import counted, listed


class Piece(NamedTuple):
    """A deal, a slip or any other piece of a file."""

    noun: str
    marks: frozenset[object]  # two versions of one piece have at least one of these in common
    figures: frozenset[tuple[object, object]]  # each is a name and a value


class Kin(NamedTuple):
    """Two files that started alike are the same game or night, even if they have gone different ways."""

    date: datetime.date | None
    players: Set[str]  # folded
    first_players: Set[str]  # those that it started with
    start: object  # its seed or its first deal, if it has one
    entries: Sequence[tuple[object, str]]  # each deal or slip, and what to call it


class Shortfall(NamedTuple):
    missing: str  # such as "2 deals"; empty if nothing is gone
    is_changed: bool  # some figure is there, but with another value

    def __bool__(self) -> bool:
        return bool(self.missing) or self.is_changed


def piece(noun: str, marks: Iterable[object], figures: Mapping[Any, object]) -> Piece:
    """None, False and the empty text stand for a figure that is not there."""
    given = (
        (name, value) for name, value in figures.items() if value not in (None, "") and value is not False
    )
    return Piece(noun, frozenset(marks), frozenset(given))


def shortfall(saved: Sequence[Piece], now: Sequence[Piece]) -> Shortfall:
    """What `saved` holds that `now` does not. A piece that has only moved or grown is not lost."""
    spare: dict[object, list[Piece]] = defaultdict(list)
    unclaimed = Counter(now) - Counter(saved)
    for candidate in unclaimed:
        for mark in candidate.marks:
            spare[candidate.noun, mark].append(candidate)
    gone, incomplete, is_changed = Counter[str](), Counter[str](), False
    for was in (Counter(saved) - Counter(now)).elements():
        likely = (other for mark in was.marks for other in spare[was.noun, mark] if unclaimed[other])
        same = max(likely, key=lambda other: len(other.figures & was.figures), default=None)
        if same is None:
            gone[was.noun] += 1
            continue
        unclaimed[same] -= 1
        is_changed |= not was.figures <= same.figures
        if dict(was.figures).keys() - dict(same.figures).keys():
            incomplete[was.noun] += 1
    words = [counted(number, noun) for noun, number in gone.items()]
    words += [f"some of {counted(number, noun)}" for noun, number in incomplete.items()]
    return Shortfall(listed(words, "and") if words else "", is_changed)
