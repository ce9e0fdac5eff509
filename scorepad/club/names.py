"""Members' names: finding a player by the start of one or its words, telling look-alikes, and mending one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from scorepad.club.night import ClubTable, Night, Pair, Round
from scorepad.doubts import Doubted, all_of
from scorepad.messages import Misuse, ScorepadError, listed, quoted
from scorepad.notation.names import (
    AND,
    MOST_LETTERS,
    PARTNERS,
    find_name,
    is_plainly_joined,
    names_starting,
    read_name,
    split_rename,
)
from scorepad.notation.text import check_length, reads
from scorepad.rules.table import folded

LONGEST_PAIR = 2 * MOST_LETTERS + len(" and ")
_GENERATIONS = {"jr", "sr", "junior", "senior", "ii", "iii"}
_PLAIN_LETTERS = str.maketrans("’‘`´ʼøłđ", "'''''old", "".join(map(chr, range(0x300, 0x370))))


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name as it is compared where accents and the kind of apostrophe do not matter."""
    return folded(name.replace("´", "'")).translate(_PLAIN_LETTERS)


@lru_cache(maxsize=4096)
def words_in(name: str) -> tuple[str, ...]:
    return tuple(word for word in re.split("[-,. ]+", plain(name)) if word)


def has_the_words(name: str, text: str) -> bool:
    """Whether the text is nothing but whole words of the name: `Bob Jr` of Bob Miller Jr."""
    return bool(words_in(text)) and set(words_in(text)) <= set(words_in(name))


def matching(text: str, names: Sequence[str]) -> list[str]:
    """The names that start with the text; or else those that do so without accents, or have it as a word."""
    check_length(text)
    if starting := [names[place] for place in names_starting(text, names)]:
        return starting
    same = [name for name in names if plain(name) == plain(text)]
    return same or [
        name
        for name in names
        if has_the_words(name, text) or (plain(text) and plain(name).startswith(plain(text)))
    ]


class Roll:
    """A list of players, in which to find those who are named."""

    def __init__(self, players: Sequence[str]):
        self.players = players

    def one(self, text: str) -> Doubted[str]:
        found = matching(text, self.players)
        if not found and _GENERATIONS.intersection(words_in(text)):  # the nearest name would be his father's
            raise ScorepadError(f"no player is called {quoted(text)}.")
        if not self.players:
            raise ScorepadError(f"there are no players yet, so none is called {quoted(text)}.")
        if not found:
            find_name(text, self.players)  # it refuses, with the nearest name
        if len(found) > 1:
            raise ScorepadError(f"{quoted(text)} could be {listed(found)}. Type more of the name.")
        [player] = found
        others = [name for name in self.players if name != player and has_the_words(name, text)]
        if others and plain(text) != plain(player):
            return Doubted(player, (f"{quoted(text)} was taken as {player}, and not as {listed(others)}.",))
        return Doubted(player)

    def pair(self, text: str, pairs: Iterable[Pair] = ()) -> Doubted[Pair]:
        """One player, or two partners: `Ann+Cal`, or a word that fits only the two of one of these pairs."""
        found = matching(text, self.players)
        for pair in pairs:
            if len(found) == 2 and set(pair) == set(found):
                return Doubted(pair)
        if found or len(text) > LONGEST_PAIR:
            return all_of([self.one(text)])
        for joiner in re.finditer(f"{AND.pattern}| and ", text):
            halves = text[: joiner.start()], text[joiner.end() :]
            if any(matching(half, self.players) for half in halves):
                return all_of(map(self.one, halves))
        return all_of([self.one(text)])

    def pairs(self, texts: Iterable[str], pairs: Sequence[Pair]) -> Doubted[tuple[Pair, ...]]:
        return all_of(self.pair(text, pairs) for text in texts)

    def knows(self, text: str) -> bool:
        """Whether the text names a player, or could name two partners."""
        return reads(self.pair, text) or len(matching(text, self.players)) == 2

    def whole_names_joined(self, words: Sequence[str]) -> list[str]:
        """Put together any words that spell one player's whole name, so that it needs no quotes."""
        known, names = set(map(plain, self.players)), []
        while words:
            fitting = (n for n in (4, 3, 2) if n <= len(words) and plain(" ".join(words[:n])) in known)
            length = next(fitting, 1)
            names.append(" ".join(words[:length]))
            words = words[length:]
        return names

    def as_one_name(self, words: Sequence[str]) -> Sequence[str]:
        """Put together words such as `Bob Jr` that are all one player's, unless each names another."""
        whole = " ".join(words)
        if sum(has_the_words(player, whole) for player in self.players) != 1:
            return words
        each = [matching(word, self.players) for word in words]
        are_several = all(len(found) == 1 for found in each) and len({found[0] for found in each}) > 1
        return words if are_several else [whole]

    def as_two_names(self, words: Sequence[str]) -> Sequence[str]:
        """Cut words such as "Helen and Mary Ann" in two, if only one cut leaves a player on each side."""
        bare = [word for word in words if word.lower() not in ("and", "with", "for")]
        cuts = [(" ".join(bare[:place]), " ".join(bare[place:])) for place in range(1, len(bare))]
        fitting = [halves for halves in cuts if all(matching(half, self.players) for half in halves)]
        return fitting[0] if len(fitting) == 1 else self.whole_names_joined(words)

    def doubts_about_newcomers(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(
            f"{quoted(name)} comes as a new player, beside {listed(found[:5], 'and')}."
            for name in names
            if (found := matching(name, self.players))
        )


def read_rename(players: Sequence[str], words: Sequence[str]) -> Doubted[tuple[str, str]]:
    """The player and the new name in OLD=NEW."""
    text = " ".join(words)
    if text.count("=") == 1:
        old, new = text.split("=")
        player, doubts = Roll(players).one(old)
        return Doubted((player, read_name(new)), doubts)
    if len(words) > 1:
        raise Misuse("give one OLD=NEW at a time.")
    place, name = split_rename(text, players)
    return Doubted((players[place], name))


def renamed(night: Night, new_names: Mapping[str, str]) -> Night:
    def mended(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new_names.get(name, name) for name in names)

    def reseated(table: ClubTable) -> ClubTable:
        return table._replace(pairs=tuple(map(mended, table.pairs)))

    rounds = tuple(
        Round(tuple(map(reseated, tables)), mended(unseated), begun)
        for tables, unseated, begun in night.rounds
    )
    night = night._replace(players=mended(night.players), late=mended(night.late), left=mended(night.left))
    return night._replace(rounds=rounds)


def respelt(night: Night, old: str, new: str) -> Night:
    """Another night may have the old name with other capitals or accents."""
    return renamed(night, {player: new for player in night.players if plain(player) == plain(old)})


def has_both(night: Night, old: str, new: str) -> bool:
    return sum(plain(player) in (plain(old), plain(new)) for player in night.players) > 1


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
    may_be_near = len(set(one) - set(other)) <= most_typos  # this spares nearly every pair the slow test
    return longer.startswith(shorter) or (may_be_near and _are_within(most_typos, one, other))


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
