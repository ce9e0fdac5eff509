"""The members are everyone on a saved night. A new name that looks like one of theirs may be a typo."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from scorepad.club.names import has_the_words, plain, words_in
from scorepad.notation.names import PARTNERS, is_plainly_joined


class Members:
    """Names that differ only in capitals or accents are one member's."""

    def __init__(self, names: Iterable[str]):
        self.names: list[str] = []
        self._plain: set[str] = set()
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        if name not in self:
            self.names.append(name)
            self._plain.add(plain(name))

    def __contains__(self, name: str) -> bool:
        return plain(name) in self._plain


def looks_like(name: str, member: str) -> bool:
    if has_the_words(member, name) or has_the_words(name, member) or _letters(member) in _runs_of_words(name):
        return True
    pairs = list(zip(words_in(name), words_in(member), strict=False))
    return bool(pairs) and all(_are_alike(_letters(one), _letters(other)) for one, other in pairs)


@lru_cache(maxsize=8192)
def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", plain(name)) or name


@lru_cache(maxsize=1)
def _runs_of_words(name: str) -> set[str]:
    """The letters of each word of the name, of each two together, and so on."""
    words = words_in(name)
    return {_letters(" ".join(words[start:end])) for start, end in combinations(range(len(words) + 1), 2)}


def _are_alike(one: str, other: str) -> bool:
    """Short names are too often one letter apart, as are Dan and Don. A number must be the same."""
    shorter, longer = sorted((one, other), key=len)
    if not longer.isalpha():
        return shorter == longer
    most_typos = min(len(longer) // 4, 2)
    if len(set(one) - set(other)) > most_typos:  # this spares nearly every pair the slow test
        return longer.startswith(shorter)
    return longer.startswith(shorter) or _are_within(most_typos, one, other)


def _are_within(typos: int, one: str, other: str) -> bool:
    """A typo is a letter that was dropped, added, mistyped, or swapped with the next."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or not typos or abs(len(one) - len(other)) > typos:
        return one == other
    mended = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        mended.append((one[2:], other[2:]))
    return any(_are_within(typos - 1, *words) for words in mended)


def mostly_the_same(players: Iterable[str], others: Iterable[str]) -> bool:
    """Whether two lists share more than half of the longer one."""
    ours, theirs = set(map(plain, players)), set(map(plain, others))
    return 2 * len(ours & theirs) > max(len(ours), len(theirs))


def as_a_couple(name: str, members: Members) -> tuple[list[str], bool]:
    """The two players that a name such as `Ann & Bob` may be, if any, and whether it surely is."""
    halves = re.split(PARTNERS, name)
    if name in members or len(halves) != 2 or not all(halves):
        return [], False
    one, other = halves
    with_the_surname = [f"{one} {other.split()[-1]}", other] if " " not in one and " " in other else halves
    if with_the_surname != halves and with_the_surname[0] in members:  # Jim & Mary Lund
        return with_the_surname, False
    if one in members and other in members:
        return halves, True
    if all(half in members or " " not in half for half in halves):
        return halves, is_plainly_joined(name) or " and " in name.lower()  # Al&Jo may be one name
    return with_the_surname, False
