"""Splitting a line into words, and finding the likeliest ways of taking them all."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorepad.notation.cards import RANK_MARKS, suit_named
from scorepad.notation.names import names_starting
from scorepad.notation.text import tidy
from scorepad.rules.cards import SUITS, Rank
from scorepad.rules.sheet import Sheet
from scorepad.speech.figures import figure_in, numbers_starting
from scorepad.speech.lexicon import UNKNOWN, Lexicon, Parse, lexicon_for, plainly, respellings, words_of
from scorepad.speech.reasons import Reason, rank

MOST_WORDS = 80
_MOST_WAYS = 48  # of taking one line's words
_LONGEST_PHRASE = 6
# A phrase of one of these kinds seldom means anything else.
_SAYINGS = {
    "number",
    "correction",
    "hedge",
    "deny",
    "ask",
    "tally",
    "meld",
    "ending",
    "filler",
    "arithmetic",
    "around",
    "who",
}
_RANKS = r"(?:10|1o|[atxkqj9])+"
_ABBREVIATED_RANKS = ("a", "10", "t", "x", "k", "q", "j", "9")
_NEGATIVE = re.compile(r"(do|does|did|ca|could|wo|is|was|were|are|have|has|had|ai)n'?t")
_CARD = r"(?:10|[9atkqj])[shdc♠♥♦♣]"
_ONE_RANK = r"(?:10|[9atkqj])"
_COUNT_FIRST = re.compile(rf"(?i)(?<!\w)([1-6]) ?[x×*] ?({_CARD})(?!\w)")
_COUNT_LAST = re.compile(rf"(?i)(?<!\w)({_CARD})(?: ?[x×*] ?([1-6])|\(([1-6])\))(?!\w)")
_DOTTED = re.compile(rf"(?i)(?<![\w.])(?:{_ONE_RANK}*|-)(?:\.(?:{_ONE_RANK}*|-)){{2,}}(?![\w.])")
# Groups of ranks with no suits, as in ATKQJ KQ9 A9 TJ.
_GROUPS_OF_RANKS = re.compile(rf"(?i)(?:{_ONE_RANK}{{2,}}+[ .,;/-]++){{2,}}{_ONE_RANK}++\.?")


def ways_to_take(line: str, players: tuple[str, ...], sheet: Sheet) -> list[Parse]:
    """The likeliest ways of taking a whole line. There are none if it is too long, or has a mistyped card."""
    lexicon = lexicon_for(players, sheet)
    line = written_out(tidy(line))
    typed = words_of(line)
    words = [part for word in typed for part in _parts(word, lexicon)]
    if len(words) > MOST_WORDS or is_unclear(line) or _has_a_mistyped_card(typed, lexicon):
        return []
    spoken = _Line(words, lexicon, players)
    ways: list[list[Parse]] = [[] for _ in range(len(words) + 1)]  # of taking the first so many words
    ways[0].append(Parse((), ()))
    for start in range(len(words)):
        best = _likeliest(ways[start])
        for length, meaning in spoken.meanings(start):
            ways[start + length] += [way.followed_by(meaning) for way in best]
    return _likeliest(ways[-1])


def without_padding(line: str, players: tuple[str, ...], sheet: Sheet) -> str:
    """The line without any "ok", "um" or "please" at either end."""
    lexicon = lexicon_for(players, sheet)
    words = line.split()
    for end in 0, -1:
        while words and _is_padding(words[end].lower().strip(",.!"), lexicon, players):
            del words[end]
    if len(words) == len(line.split()):
        return line.strip()
    return " ".join(words).strip(",.!")


def _is_padding(word: str, lexicon: Lexicon, players: tuple[str, ...]) -> bool:
    return plainly("filler", "padding") in lexicon.get(word, []) and not names_starting(word, players)


def _likeliest(ways: list[Parse]) -> list[Parse]:
    return sorted(ways, key=lambda way: rank(way.reasons))[:_MOST_WAYS]


def _parts(word: str, lexicon: Lexicon) -> list[str]:
    """A word without its 's or n't, and with figures set apart from letters that they are run into."""
    if word in lexicon or _cards(word) or figure_in(word):
        return [word]
    if negative := _NEGATIVE.fullmatch(word):
        return ["do", "not"] if negative[1] == "do" else ["not"]
    return re.findall(r"-?\d+|\D+", re.sub(r"'(s|re|ve|ll|d|m)$", "", word))


def _has_a_mistyped_card(words: list[str], lexicon: Lexicon) -> bool:
    """Whether something like 8H or KG stands among cards. No guess may drop it or mend it."""
    unknown = [word for word in words if word not in lexicon]
    others = [word for word in unknown if not (_cards(word) or figure_in(word))]
    has_cards = any(parse.kind == "cards" for word in unknown for parse in _cards(word))
    is_mistyped = any(re.fullmatch(rf"\w\w?[shdc]|{_RANKS}\w", word) for word in others)
    return has_cards and (is_mistyped or _ends_in_half_a_card(words))


def _ends_in_half_a_card(words: list[str]) -> bool:
    """The A in "KS QS JD A" is no article."""
    match list(filter(str.isalnum, words)):
        case [*_, before, "a" | "k" | "q" | "j" | "t"]:
            return any(parse.kind == "cards" for parse in _cards(before))
    return False


class _Line(NamedTuple):
    words: list[str]
    lexicon: Lexicon
    players: tuple[str, ...]

    def meanings(self, start: int) -> Iterator[tuple[int, Parse]]:
        """What may begin at this word, with how many words it takes. A longer phrase comes first."""
        found = [*self._phrases(start), *((1, parse) for parse in self._one_word(start))]
        if start > 2 and self.words[start] != "?":  # only the start of a line asks
            found = [(length, parse) for length, parse in found if parse.kind != "ask"] or [(1, UNKNOWN)]
        usual = [length for length, parse in found if parse.reasons in ((), (Reason.SECOND_SENSE,))]
        longest = max(usual, default=0)
        splitting = Reason.SPLIT_PHRASE
        if any(length == longest and parse.kind in _SAYINGS for length, parse in found):
            splitting = Reason.SPLIT_SAYING
        for length, parse in found:
            if length < longest:
                parse = parse.because(splitting)
            phrase = " ".join(self.words[start : start + length])
            yield length, parse._replace(spoken=(phrase,) * len(parse.senses))

    def _phrases(self, start: int) -> Iterator[tuple[int, Parse]]:
        words = self.words[start : start + _LONGEST_PHRASE]
        yield from numbers_starting(words, self.lexicon)
        for length in range(2, len(words) + 1):
            for parse in self.lexicon.get(" ".join(words[:length]), []):
                yield length, parse

    def _one_word(self, start: int) -> list[Parse]:
        word = self.words[start]
        if word == "a" and self._is_an_ace(start):
            return [plainly("ranks", (Rank.ACE,)), plainly("filler", "small").because(Reason.RARE_SENSE)]
        if word in ("nine", "9") and start and self.words[start - 1] in ("a", "the"):
            return self._a_nine(start)
        if start == 0 and word in ("is", "are", "did", "do"):
            return [plainly("ask", "ask")]
        known = self.lexicon.get(word, [])
        parses = [*known, *figure_in(word)]
        for cards in _cards(word):
            is_one_card = cards.kind == "cards" and len(cards.senses[0].value) == 1
            if is_one_card and self._is_among_cards(start):  # "JS" is no jacks around there
                return [cards, *(parse for parse in known if parse.is_a_name)]
            if is_one_card or not known:  # "as" is a word and a card
                parses.append(cards)
        if known and known[0].is_a_name and Reason.RARE_SENSE not in known[0].reasons:
            return self._as_a_name_or_a_word(parses, start)
        if word.isalpha():
            parses = self._with_starts_of_names(parses, start)
        return parses or respellings(word, self.lexicon)

    def _as_a_name_or_a_word(self, parses: list[Parse], start: int) -> list[Parse]:
        """With a player called Dix, "dix 10" may be either. "A dix" and "jack of clubs" are plain enough."""
        if parses[0].reasons or (start and self.words[start - 1] in ("a", "the")):
            return parses
        return [
            parse if parse.kind in ("who", "ranks", "suit") else parse.because(Reason.NAME_AS_WORD)
            for parse in parses
        ]

    def _with_starts_of_names(self, parses: list[Parse], start: int) -> list[Parse]:
        """An everyday word hardly starts a name, unless it leads a figure: "so 150" with Sophie seated."""
        word = self.words[start]
        names = [plainly("who", (seat,)) for seat in names_starting(word, self.players)]
        leads_a_figure = start == 0 and "".join(self.words[1:2]).isdecimal()
        is_an_initial = start == 0 and len(word) == 1 and word != "i" and (word != "a" or leads_a_figure)
        reason = Reason.WORD_AS_NAME
        if is_an_initial or not parses:
            reason = Reason.SECOND_SENSE
        if names and leads_a_figure:
            parses = [
                parse if parse.kind == "who" else parse.because(Reason.NAME_AS_WORD) for parse in parses
            ]
        return parses + [name.because(reason) for name in names]

    def _a_nine(self, place: int) -> list[Parse]:
        """ "The nine" is the dix, unless its suit follows. It is never a figure."""
        following = "".join(self.words[place + 1 : place + 2])
        if following in ("of", "in", *_ABBREVIATED_RANKS) or suit_named(following):
            return [plainly("ranks", (Rank.NINE,))]
        return [plainly("meld", "dix")]

    def _is_among_cards(self, place: int) -> bool:
        others = self.words[:place] + self.words[place + 1 :]
        return any(parse.kind == "cards" for word in others if word != "as" for parse in _cards(word))

    def _is_an_ace(self, place: int) -> bool:
        """Whether an "a" stands among cards, and is not the article."""
        before = [word for word in self.words[:place] if word not in ",-"][-1:]
        after = [word for word in self.words[place + 1 :] if word not in ",-"][:1]
        next_to_a_rank = any(word in _ABBREVIATED_RANKS for word in before + after)
        return next_to_a_rank or any(word in ("of", *"♠♥♦♣") for word in after)


def _cards(word: str) -> list[Parse]:
    """Cards in shorthand, such as `kqh` or `h10`; or several ranks with no suit, such as `akqj`."""
    if re.fullmatch(f"({_RANKS}[shdc])+", word):
        groups = re.findall(f"({_RANKS})([shdc])", word)
    elif re.fullmatch(f"[shdc]{_RANKS}", word):
        groups = [(word[1:], word[0])]
    elif re.fullmatch(_RANKS, word) and len(word) > 1 and not word.isdecimal():
        return [plainly("ranks", _ranks(word))]
    else:
        return []
    cards = [(rank, suit_named(suit)) for marks, suit in groups for rank in _ranks(marks)]
    return [plainly("cards", tuple(cards))]


def _ranks(marks: str) -> tuple[Rank, ...]:
    return tuple(RANK_MARKS.get(mark, Rank.TEN) for mark in re.findall("10|1o|.", marks))


def written_out(text: str) -> str:
    """The text with each such card in full. A count between two cards may be either's, so it is left."""
    text = _DOTTED.sub(_by_suit, text)
    first, last = _COUNT_FIRST.findall(text), _COUNT_LAST.findall(text)
    if re.search(rf"(?i){_CARD} [x×*]? ?[1-6] ?[x×*]? {_CARD}", text) and bool(first) == bool(last):
        return text
    text = _COUNT_FIRST.sub(lambda said: " ".join([said[2]] * int(said[1])), text)
    return _COUNT_LAST.sub(lambda said: " ".join([said[1]] * int(said[2] or said[3])), text)


def is_unclear(text: str) -> bool:
    """Whether there is still a count, or a hand by suits, that `written_out` could not take."""
    if _GROUPS_OF_RANKS.fullmatch(text):
        return True
    has_a_count = re.search(rf"(?i)(?<!\w)[1-6][x×*]{_ONE_RANK}+[shdc]|{_CARD}[x×*][1-6]", text)
    return bool(has_a_count) or any(_has_several_ranks(dotted) for dotted in _DOTTED.findall(text))


def _by_suit(dotted: re.Match[str]) -> str:
    groups = dotted[0].replace("-", "").split(".")
    if len(groups) != len(SUITS) or not _has_several_ranks(dotted[0]):
        return dotted[0]
    pairs = zip(groups, SUITS, strict=True)
    return " ".join(ranks.upper() + suit.letter.lower() for ranks, suit in pairs if ranks)


def _has_several_ranks(dotted: str) -> bool:
    """In "A.10.K.Q.J" the dots are only punctuation."""
    return bool(re.search(rf"(?i){_ONE_RANK}{_ONE_RANK}", dotted))
