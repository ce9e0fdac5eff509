"""The members are everyone on a saved night. A new name that looks like one of theirs may be a typo."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from scorepad.club.names import plain, words_in
from scorepad.notation.players import PARTNERS, is_plainly_joined

_SHORTEST_WORD = 4  # shorter names are too often one letter apart: Dan and Don


class Members:
    """They are filed under the spellings that lead to them, so that no name is compared with every other."""

    def __init__(self, names: Iterable[str]):
        self.names: list[str] = []
        self._plain: set[str] = set()
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._by_letters: dict[str, set[str]] = defaultdict(set)
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        if name in self:
            return
        self.names.append(name)
        self._plain.add(plain(name))
        for word in words_in(name):
            self._by_word[word].add(name)
        for letters in _with_a_letter_dropped(_letters(name)):
            self._by_letters[letters].add(name)

    def __contains__(self, name: str) -> bool:
        return plain(name) in self._plain

    def like(self, name: str) -> list[str]:
        """The members that a new name looks like. A member's own name looks like nobody's."""
        if name in self or not words_in(name):
            return []
        fuller = set.intersection(*(self._by_word[word] for word in words_in(name)))
        near = (
            member
            for part in _runs_of_words(name)
            for letters in _with_a_letter_dropped(_letters(part))
            for member in self._by_letters.get(letters, ())
            if _letters(member) == _letters(part) or _differ_by_a_typo(name, member)
        )
        return sorted(fuller.union(near))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", plain(name)) or name


def _with_a_letter_dropped(letters: str) -> set[str]:
    """The letters whole, and less each in turn. Two names that are a typo apart share one of these."""
    places = [place for place, letter in enumerate(letters) if letter.isalpha()]
    return {letters, *(letters[:place] + letters[place + 1 :] for place in places)}


def _runs_of_words(name: str) -> Iterator[str]:
    words = words_in(name)
    for start, end in combinations(range(len(words) + 1), 2):
        yield " ".join(words[start:end])


def _differ_by_a_typo(name: str, other: str) -> bool:
    if len(words_in(name)) != len(words_in(other)):
        return False
    unlike = [words for words in zip(words_in(name), words_in(other), strict=True) if words[0] != words[1]]
    if len(unlike) != 1:
        return False
    shorter, longer = sorted(map(_letters, unlike[0]), key=len)
    return len(longer) >= _SHORTEST_WORD and longer.isalpha() and _is_one_typo(shorter, longer)


def _is_one_typo(shorter: str, longer: str) -> bool:
    """Whether a letter was dropped, mistyped, or swapped with the next."""
    while shorter and shorter[0] == longer[0]:
        shorter, longer = shorter[1:], longer[1:]
    return longer[1:] in (shorter, shorter[1:]) or shorter == longer[1::-1] + longer[2:]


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
