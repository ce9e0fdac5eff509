"""Comparing two versions of a game or a night, figure by figure, to see what one lacks of the other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from scorepad.messages import counted, listed

# All that a file holds, each fact with the words for it. Two copies agree on a fact by having the same key.
Facts = Mapping[object, str]


class Piece(NamedTuple):
    """A deal, a slip or any other piece of a file."""

    noun: str
    marks: frozenset[object]  # two versions of one piece have at least one of these in common
    figures: frozenset[tuple[object, object]]  # each is a name and a value


class Shortfall(NamedTuple):
    missing: str  # such as "2 deals"; empty if nothing is gone
    changed: Sequence[Piece]  # each piece that has other values now, with just the new ones

    def __bool__(self) -> bool:
        return bool(self.missing or self.changed)


def piece(noun: str, marks: Iterable[object], figures: Mapping[Any, object]) -> Piece:
    """None, False and the empty text stand for a figure that is not there."""
    given = (pair for pair in figures.items() if pair[1] not in (None, "") and pair[1] is not False)
    return Piece(noun, frozenset(marks), frozenset(given))


def shortfall(saved: Sequence[Piece], now: Sequence[Piece]) -> Shortfall:
    """What `saved` holds that `now` does not. A piece that has only moved or grown is not lost."""
    spare: dict[object, list[Piece]] = defaultdict(list)
    unclaimed = Counter(now) - Counter(saved)
    for candidate in unclaimed:
        for mark in candidate.marks:
            spare[candidate.noun, mark].append(candidate)
    gone, incomplete = Counter[str](), Counter[str]()
    changed = []
    for was in (Counter(saved) - Counter(now)).elements():
        likely = (other for mark in was.marks for other in spare[was.noun, mark] if unclaimed[other])
        same = max(likely, key=lambda other: len(other.figures & was.figures), default=None)
        if same is None:
            gone[was.noun] += 1
            continue
        unclaimed[same] -= 1
        if not was.figures <= same.figures:
            names = dict(was.figures)
            new = frozenset(figure for figure in same.figures - was.figures if figure[0] in names)
            changed.append(was._replace(figures=new))
        if dict(was.figures).keys() - dict(same.figures).keys():
            incomplete[was.noun] += 1
    words = [counted(number, noun) for noun, number in gone.items()]
    words += [f"some of {counted(number, noun)}" for noun, number in incomplete.items()]
    return Shortfall(listed(words, "and") if words else "", changed)


def has_gone_back(changed: Sequence[Piece], replaced: Iterable[Piece]) -> bool:
    """Whether some changed figure is one that an earlier version of the same piece had."""
    return any(
        now.noun == old.noun and now.marks & old.marks and now.figures & old.figures
        for old in replaced
        for now in changed
    )
