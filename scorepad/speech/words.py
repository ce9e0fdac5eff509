"""Splitting a line into words, and finding what each may mean. The lower a meaning's cost, the likelier."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.notation import english
from scorepad.notation.cards import RANK_MARKS, suit_named
from scorepad.notation.names import names_starting
from scorepad.notation.text import tidy
from scorepad.rules.cards import Rank
from scorepad.rules.sheet import Sheet

DOUBT = 10  # a reading that costs this much is offered, and never saved unasked
MOST_WORDS = 80
_UNKNOWN = DOUBT + 4  # so that a near spelling is tried first
_MOST_WAYS = 48  # of taking one line's words
_LONGEST_PHRASE = 6
# Taking a phrase of one of these kinds as separate words is a doubt.
_NEVER_SPLIT = {"number", "correction", "hedge", "deny", "ask", "tally", "meld", "ending"}
# A word that is only nearly spelt like one of these kinds is not taken for it.
_NEVER_MISSPELT = (
    *("ask", "subject", "deny", "arithmetic", "joiner"),
    *("hedge", "event", "correction", "onward", "elsewhere"),
)
_WORD = re.compile(r"\d+[:.]\d\d\b|\d,\d{3}\b|(?<!\S)-\d+|[^\W_]+(?:'[^\W_]+)?|\S")
_RANKS = r"(?:10|1o|[atxkqj9])+"
_ABBREVIATED_RANKS = ("a", "10", "t", "x", "k", "q", "j", "9")


class Sense(NamedTuple):
    """One thing that a word may mean. The kinds are vocabulary.toml's sections, and `cards` and `ranks`."""

    kind: str
    value: Any = None


class Parse(NamedTuple):
    """One way of taking some words."""

    cost: int
    senses: tuple[Sense, ...]


Lexicon = dict[str, list[Parse]]
_ASK = (Sense("ask", "ask"),)


def ways_to_take(line: str, players: tuple[str, ...], sheet: Sheet) -> list[Parse]:
    """The likeliest ways of taking a whole line. There are none for a line too long to be speech."""
    lexicon = _lexicon(players, sheet)
    words = [part for word in _words(line) for part in _parts(word, lexicon)]
    if len(words) > MOST_WORDS:
        return []
    ways: list[list[Parse]] = [[Parse(0, ())], *([] for _ in words)]  # of taking the first so many words
    for start in range(len(words)):
        best = sorted(ways[start], key=lambda way: way.cost)[:_MOST_WAYS]
        for length, (cost, senses) in _meanings(words, start, lexicon, players):
            ways[start + length] += [Parse(way.cost + cost, way.senses + senses) for way in best]
    return sorted(ways[-1], key=lambda way: way.cost)[:_MOST_WAYS]


def is_everyday(word: str) -> bool:
    return word in _vocabulary()


def is_a_filler(word: str) -> bool:
    return any(not way.senses for way in _vocabulary().get(word, []))


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", tidy(text).casefold().replace("’", "'").replace("…", "."))
    return _WORD.findall("".join(letter for letter in letters if not unicodedata.combining(letter)))


def _parts(word: str, lexicon: Lexicon) -> list[str]:
    """A word without its 's or n't, and with figures set apart from letters that they are run into."""
    if word in lexicon or _cards(word) or _figure(word):
        return [word]
    if negative := re.fullmatch(r"(do|does|did|ca|could|wo|is|was|were|are|have|has|had|ai)n'?t", word):
        return ["do", "not"] if negative[1] == "do" else ["not"]
    return re.findall(r"-?\d+|\D+", re.sub(r"'(s|re|ve|ll|d|m)$", "", word))


@cache
def _sections() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


@cache
def _vocabulary() -> Lexicon:
    lexicon: Lexicon = {}
    for kind, section in _sections().items():
        for value, phrases in section.items():
            senses = _senses(kind, value)
            for phrase in " ".join(phrases.split()).split(", "):
                words, _, cost = phrase.rpartition(":")
                way = Parse(int(cost), senses) if words and cost.isdecimal() else Parse(0, senses)
                lexicon.setdefault(words if way.cost else phrase, []).append(way)
    return lexicon


def _senses(kind: str, value: str) -> tuple[Sense, ...]:
    match kind:
        case "filler":
            return ()
        case "number" | "multiple":
            return (Sense(kind, int(value)),)
        case "rank":
            return (Sense("ranks", (Rank(value),)),)
        case "total":
            return (Sense("joiner", "equals"), Sense(kind))
        case "past":
            return (*_senses(*value.split()), Sense(kind))
        case "elsewhere" if value == "last":
            return (Sense("correction", "correction"), Sense(kind, value))
        case "who":
            return (Sense(kind, (value,)),)
    return (Sense(kind, value),)


@lru_cache(maxsize=4)
def _lexicon(players: tuple[str, ...], sheet: Sheet) -> Lexicon:
    """The vocabulary, with this table's melds and names. A name comes before the word that it spells."""
    lexicon = dict(_vocabulary())
    for phrase, name in (english.NICKNAMES | {meld.name: meld.name for meld in sheet.house_melds}).items():
        if phrase != "royal":  # it has a kind of its own, since it may be only an adjective
            lexicon[" ".join(_words(phrase))] = [Parse(0, (Sense("meld", name),))]
    names: Lexicon = {}
    for seat, player in enumerate(players):
        who = (Sense("who", (seat,)),)
        for part in player.split():
            names.setdefault(" ".join(_words(part)), []).append(Parse(1, who))
            names.setdefault(" ".join(_words(part)) + "s", []).append(Parse(4, who))
        names[" ".join(_words(player))] = [Parse(0, who), *names.get(" ".join(_words(player)), [])]
    for phrase, ways in names.items():
        handicap = 4 if ways[0].cost < 4 else 0
        lexicon[phrase] = ways + [Parse(cost + handicap, senses) for cost, senses in lexicon.get(phrase, [])]
    return lexicon


def _meanings(
    words: list[str], start: int, lexicon: Lexicon, players: tuple[str, ...]
) -> Iterator[tuple[int, Parse]]:
    """What may begin at this word, with how many words it takes. A longer phrase comes before a shorter."""
    found = list(_numbers(words[start:], lexicon))
    for length in range(2, min(_LONGEST_PHRASE, len(words) - start) + 1):
        found += [(length, way) for way in lexicon.get(" ".join(words[start : start + length]), [])]
    found += [(1, way) for way in _one_word(words, start, lexicon, players)]
    if start > 2 and words[start] != "?":  # only the start of a line asks
        found = [(length, way) for length, way in found if way.senses != _ASK] or [(1, Parse(_UNKNOWN, ()))]
    longest = max((length for length, way in found if way.cost < 2), default=0)
    kinds = {sense.kind for length, way in found if length == longest for sense in way.senses}
    splitting = DOUBT if kinds & _NEVER_SPLIT else 4
    for length, way in found:
        yield length, Parse(way.cost + (splitting if length < longest else 0), way.senses)


def _one_word(words: list[str], start: int, lexicon: Lexicon, players: tuple[str, ...]) -> list[Parse]:
    word = words[start]
    if word == "a" and _is_an_ace(words, start):
        return [Parse(0, (Sense("ranks", (Rank.ACE,)),)), Parse(4, ())]
    if start == 0 and word in ("is", "are", "did", "do"):
        return [Parse(0, _ASK)]
    known, cards = lexicon.get(word, []), _cards(word)
    ways = [*known, *_figure(word)]
    is_one_card = cards and cards[0].kind == "cards" and len(cards[0].value) == 1
    if cards and (is_one_card or not known):  # "as" is a word and a card
        ways.append(Parse(0, cards))
    if any(_may_not_fit(sense) for way in ways for sense in way.senses):
        ways.append(Parse(_UNKNOWN + 2, ()))
    if word.isalpha() and not any(_is_a_name(way.senses) and way.cost < 2 for way in known):
        ways = _with_starts_of_names(ways, words, start, names_starting(word, players))
    return ways or [*_near_spellings(word, lexicon), Parse(_UNKNOWN, ())]


def _with_starts_of_names(ways: list[Parse], words: list[str], start: int, seats: list[int]) -> list[Parse]:
    """An everyday word hardly starts a name. But first, and before a figure, it may: "so 150" with Sophie."""
    is_a_letter = len(words[start]) == 1 and words[start] != "i"
    leads_a_figure = start == 0 and words[1:] and words[1].isdecimal()
    is_likely = not ways or (start == 0 and is_a_letter and (words[start] != "a" or leads_a_figure))
    names = [Parse(1 if is_likely else DOUBT + 2, (Sense("who", (seat,)),)) for seat in seats]
    if names and leads_a_figure:
        ways = [
            way if way.senses[:1] and way.senses[0].kind == "who" else way._replace(cost=way.cost + DOUBT)
            for way in ways
        ]
    return ways + names


def _may_not_fit(sense: Sense) -> bool:
    """Whether a word may be only chatter, as in "after all that". A figure or a meld never is."""
    return sense.kind in ("tally", "event", "ending") or (sense.kind == "number" and 0 < sense.value <= 4)


def _is_an_ace(words: list[str], place: int) -> bool:
    """Whether an "a" stands among cards, and is not the article."""
    before = [word for word in words[:place] if word not in ",-"][-1:]
    after = [word for word in words[place + 1 :] if word not in ",-"][:1]
    next_to_a_rank = any(word in _ABBREVIATED_RANKS for word in before + after)
    return next_to_a_rank or any(word in ("of", *"♠♥♦♣") for word in after)


def _cards(word: str) -> tuple[Sense, ...]:
    """Cards in shorthand, such as `kqh` or `h10`; or several ranks with no suit, such as `akqj`."""

    def ranks(marks: str) -> list[Rank]:
        return [RANK_MARKS.get(mark, Rank.TEN) for mark in re.findall("10|1o|.", marks)]

    if re.fullmatch(f"({_RANKS}[shdc])+", word):
        groups = re.findall(f"({_RANKS})([shdc])", word)
    elif re.fullmatch(f"[shdc]{_RANKS}", word):
        groups = [(word[1:], word[0])]
    elif re.fullmatch(_RANKS, word) and len(word) > 1 and not word.isdecimal():
        return (Sense("ranks", tuple(ranks(word))),)
    else:
        return ()
    return (
        Sense("cards", tuple((rank, suit_named(suit)) for marks, suit in groups for rank in ranks(marks))),
    )


def _figure(word: str) -> list[Parse]:
    """A figure in digits: as typed, as dictated (2:40), or with a letter for a digit (17o)."""
    digits = word.replace(",", "").replace(":", "").replace(".", "").replace("o", "0")
    if not re.fullmatch("-?[0-9]{1,6}", digits) or word[0] == "o":
        return []
    is_plain = re.fullmatch("[0-9,:]+", word)
    return [Parse(0 if is_plain else DOUBT, (Sense("number", abs(int(digits))),))]


def _numbers(words: list[str], lexicon: Lexicon) -> Iterator[tuple[int, Parse]]:
    """The numbers that several words make together: "fifty-one", "two fifty", "a hundred and ten"."""
    parts, cost = list[int](), 0
    for length, word in enumerate(words[:_LONGEST_PHRASE], 1):
        if parts and (word == "-" or (word in ("and", "n") and parts[-1] >= 100)):
            continue
        ways = [
            way
            for way in lexicon.get(word, []) + _figure(word)
            if way.senses and way.senses[0].kind == "number"
        ]
        if not ways:
            return
        parts.append(ways[0].senses[0].value)
        if word.isdecimal() and words[1:2] != ["hundred"]:  # "3 20"
            cost = DOUBT
        elif ways[0].cost >= DOUBT:  # "won fifty" is dictated
            cost = max(cost, 2)
        if len(parts) > 1 and (number := _spoken_number(parts)):
            yield length, Parse(cost, (Sense("number", number),))


def _spoken_number(parts: list[int]) -> int | None:
    match parts:
        case [number] if number < 100:
            return number
        case [tens, units] if tens in range(20, 100, 10) and 0 < units < 10:
            return tens + units
        case [100 | 1000, *_]:
            return _spoken_number([1, *parts])
        case [count, 100 | 1000 as scale, *rest] if 0 < count < 20:
            more = _spoken_number(rest) if rest else 0
            return None if more is None else count * scale + more
        case [hundreds, 0, units] if hundreds < 10 and units < 10:
            return hundreds * 100 + units
        case [hundreds, *rest] if 0 < hundreds < 10 and (more := _spoken_number(rest)) and 10 <= more < 100:
            return hundreds * 100 + more
    return None


def _near_spellings(word: str, lexicon: Lexicon) -> Iterator[Parse]:
    """A name may be further from its spelling than a word may, and so may letters in the wrong order."""
    single_words = [known for known in lexicon if " " not in known and len(word) > 2]
    for name, ways in lexicon.items():  # "Bernie" for Bernadette
        if len(word) > 3 and name[:3] == word[:3] and not ways[0].cost and _is_a_name(ways[0].senses):
            yield Parse(DOUBT + 3, ways[0].senses)
    for near in difflib.get_close_matches(word[:30], single_words, 4, 0.66):
        distance = round(10 * (1 - difflib.SequenceMatcher(None, word[:30], near).ratio()))
        for cost, senses in lexicon[near]:
            is_near = distance < 3 or _is_a_name(senses) or sorted(word) == sorted(near)
            if is_near and cost < 4 and senses and senses[0].kind not in _NEVER_MISSPELT:
                is_telling = _is_a_name(senses) or senses[0].kind not in ("who", "ending", "tally", "topic")
                yield Parse(DOUBT + distance if is_telling else _UNKNOWN + 1, senses)


def _is_a_name(senses: tuple[Sense, ...]) -> bool:
    return any(kind == "who" and isinstance(value[0], int) for kind, value in senses)
