"""What each word may mean: vocabulary.toml, one table's melds and names, and near spellings of those."""

import difflib
import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.notation import english
from scorepad.notation.text import tidy
from scorepad.rules.cards import Rank
from scorepad.rules.sheet import Sheet
from scorepad.speech.reasons import Reason, Reasons, doubts_in

_WORD = re.compile(r"\d+[:.]\d\d\b|\d,\d{3}\b|(?<!\S)-\d+|[^\W_]+(?:'[^\W_]+)?|\S")
_SUFFIXES = {
    "second": Reason.SECOND_SENSE,
    "rare": Reason.RARE_SENSE,
    "doubt": Reason.DOUBTFUL_SENSE,
    "sound": Reason.SPELLING,
}
_VALUES = ("number", "meld", "melds", "plural", "ranks", "multiple", "royal", "tally")
_RESPELT = (*_VALUES, "suit", "trump", "topic", "unit", "who", "around", "ending", "word", "filler")
_LONGEST = 30
# These are on difflib's scale, where 1 is the same word.
_LIKE = 0.66
_NEAR = 0.75
_VERY_NEAR = 0.82


class Sense(NamedTuple):
    """One thing that a word may mean. Its kind is a section of vocabulary.toml, or cards or unknown."""

    kind: str
    value: Any = None


class Parse(NamedTuple):
    """One way of taking some words."""

    reasons: Reasons
    senses: tuple[Sense, ...]
    spoken: tuple[str, ...] = ()  # for each sense, the words that it came from

    @property
    def kind(self) -> str:
        return self.senses[0].kind

    @property
    def is_a_name(self) -> bool:
        return self.kind == "who" and isinstance(self.senses[0].value[0], int)

    def because(self, *reasons: Reason) -> "Parse":
        return self._replace(reasons=self.reasons + reasons)

    def followed_by(self, more: "Parse") -> "Parse":
        return Parse(self.reasons + more.reasons, self.senses + more.senses, self.spoken + more.spoken)


Lexicon = dict[str, list[Parse]]
UNKNOWN = Parse((Reason.PASSED_OVER,), (Sense("unknown"),))


def plainly(kind: str, value: Any) -> Parse:
    """A parse of one sense, with nothing against it."""
    return Parse((), (Sense(kind, value),))


def words_of(text: str) -> list[str]:
    """The words, figures and marks of a text, in small letters and without accents."""
    plain = tidy(text).casefold().replace("’", "'").replace("…", ".")
    letters = unicodedata.normalize("NFKD", plain)
    return _WORD.findall("".join(letter for letter in letters if not unicodedata.combining(letter)))


def is_everyday(word: str) -> bool:
    return word in _vocabulary()


def is_a_filler(word: str) -> bool:
    return any(parse.kind == "filler" for parse in _vocabulary().get(word, []))


@cache
def _vocabulary() -> Lexicon:
    sections = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))
    lexicon: Lexicon = {}
    for kind, section in sections.items():
        for value, entries in section.items():
            senses = _senses(kind, value)
            for entry in " ".join(entries.split()).split(", "):
                phrase, reasons = _without_its_suffix(entry)
                lexicon.setdefault(phrase, []).append(Parse(reasons, senses))
    return lexicon


def _without_its_suffix(entry: str) -> tuple[str, Reasons]:
    phrase, _, suffix = entry.rpartition(":")
    if suffix in _SUFFIXES and phrase:
        return phrase, (_SUFFIXES[suffix],)
    return entry, ()


def _senses(kind: str, value: str) -> tuple[Sense, ...]:
    match kind:
        case "number" | "multiple":
            return (Sense(kind, int(value)),)
        case "rank":
            return (Sense("ranks", (Rank(value),)),)
        case "who":
            return (Sense(kind, (value,)),)
        case "several":
            return tuple(sense for pair in value.split(", ") for sense in _senses(*pair.split()))
    return (Sense(kind, value),)


@lru_cache(maxsize=4)
def lexicon_for(players: tuple[str, ...], sheet: Sheet) -> Lexicon:
    """The vocabulary, with this table's melds and names. A name comes before the word that it spells."""
    lexicon = dict(_vocabulary())
    melds = english.NICKNAMES | {meld.name: meld.name for meld in sheet.house_melds}
    del melds["royal"]  # it has a kind of its own, since it may be only an adjective
    for phrase, name in melds.items():
        lexicon[" ".join(words_of(phrase))] = [plainly("meld", name)]
    names = _names(players)
    _never_filler(set(names), lexicon)
    for name, parses in names.items():
        other_senses = [parse.because(Reason.RARE_SENSE) for parse in lexicon.get(name, [])]
        lexicon[name] = parses + other_senses
    for name, parses in names.items():  # "Bobs 40", without its apostrophe
        possessives = [parse._replace(reasons=(Reason.RARE_SENSE,)) for parse in parses]
        lexicon[f"{name}s"] = lexicon.get(f"{name}s", []) + possessives
    return lexicon


def _names(players: tuple[str, ...]) -> Lexicon:
    """Each player's name, and each word of it that is not another player's whole name."""
    names: Lexicon = {}
    for seat, player in enumerate(players):
        for part in player.split():
            parse = plainly("who", (seat,)).because(Reason.SECOND_SENSE)
            names.setdefault(" ".join(words_of(part)), []).append(parse)
    for seat, player in enumerate(players):
        names[" ".join(words_of(player))] = [plainly("who", (seat,))]
    return names


def _never_filler(names: set[str], lexicon: Lexicon) -> None:
    """With a player called Will, "will" is not dropped unasked. But "the" of The Smiths still is."""
    small_word = plainly("filler", "small")
    names = {name for name in names if name.isalpha() and small_word not in lexicon.get(name, [])}
    for phrase, parses in lexicon.items():
        if not names.isdisjoint(phrase.split()):
            lexicon[phrase] = [
                parse.because(Reason.NAME_AS_WORD) if parse.kind == "filler" else parse for parse in parses
            ]


def respellings(word: str, lexicon: Lexicon) -> list[Parse]:
    """The senses of the nearest known words."""
    word = word[:_LONGEST]
    if len(word) < 3:
        return [UNKNOWN]
    single_words = [known for known in lexicon if " " not in known]
    near: list[tuple[float, Parse]] = []
    like_names = [parse for known in single_words for parse in _shortened(word, known, lexicon)]
    for known in difflib.get_close_matches(word, single_words, 6, _LIKE):
        likeness = _likeness(word, known)
        for parse in lexicon[known]:
            if _is_a_misspelling(word, known, likeness, parse):
                near.append((likeness, parse.because(Reason.SPELLING)))
            elif parse.is_a_name:
                like_names.append(parse.because(Reason.LIKE_A_NAME))
    best = max((likeness for likeness, _ in near), default=0)
    nearest = [parse for likeness, parse in near if likeness == best or parse.is_a_name]
    if any(parse.kind in _VALUES for parse in nearest):
        return nearest
    return [*nearest, *like_names] or [UNKNOWN]


def _shortened(word: str, known: str, lexicon: Lexicon) -> list[Parse]:
    """A pet name starts as the name does: "Bernie" for Bernadette."""
    parse = lexicon[known][0]
    if len(word) > 3 and word[:3] == known[:3] and parse.is_a_name and not parse.reasons:
        return [parse.because(Reason.LIKE_A_NAME)]
    return []


def _likeness(word: str, known: str) -> float:
    likeness = difflib.SequenceMatcher(None, word, known).ratio()
    if _has_two_letters_swapped(word, known):
        return max(likeness, _VERY_NEAR)
    return likeness


def _has_two_letters_swapped(word: str, known: str) -> bool:
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    return known in swaps


def _is_a_misspelling(word: str, known: str, likeness: float, parse: Parse) -> bool:
    """Many short English words are one letter from a value: "kind" is no king, and "fine" no five."""
    if doubts_in(parse.reasons) or parse.kind not in _RESPELT:
        return False
    if parse.is_a_name:
        return likeness >= _NEAR
    if word[0] != known[0]:
        return False
    if parse.kind == "suit":
        return likeness >= _NEAR and len(known) > 3
    is_long_enough = len(word) > 4 or (len(word) == 4 and _has_two_letters_swapped(word, known))
    return likeness >= _VERY_NEAR and is_long_enough
