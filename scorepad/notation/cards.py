"""Reading cards: ranks then their suit, or a suit then its ranks. The first thing typed decides which."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, product, starmap
from typing import NamedTuple

from scorepad.messages import ScorepadError, Unreadable, masked, quoted
from scorepad.notation.english import CARD_FILLERS
from scorepad.notation.text import tidy
from scorepad.rules.cards import RANKS, SUITS, Card, Rank, Suit

_SYMBOLS = {Suit.SPADES: "♠♤", Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢◆◇", Suit.CLUBS: "♣♧"}
_SUIT_MARKS = {mark: suit for suit in SUITS for mark in (suit.letter.lower(), *_SYMBOLS[suit])}
RANK_MARKS = {rank.lower(): rank for rank in RANKS} | {"t": Rank.TEN}
RANK_WORDS = {rank.name.lower(): rank for rank in RANKS}
_MARKS: dict[str, Rank | Suit] = {**RANK_MARKS, **_SUIT_MARKS}
_WORDS: dict[str, Rank | Suit] = {
    **RANK_WORDS,
    **{word: suit for suit in SUITS for word in (suit, suit[:-1])},
}
_SPELLED = {str(card): card for card in starmap(Card, product(RANKS, SUITS))}

_CHUNK = re.compile(r"[^\W\d_]+|[0-9]+|\S")
_MARK = re.compile(r"10|.")
_RANK_WORD = "|".join(RANK_WORDS)
_HOW = "Write ranks then their suit (AH 10H, or ATKQJh), or a suit then its ranks (H:ATKQJ)."


class _Token(NamedTuple):
    value: Rank | Suit
    start: int
    end: int


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards in `text`, in the order typed. Anything unclear raises ScorepadError."""
    text = tidy(text)
    if spelt := spelt_out(text):
        return spelt
    groups = [list(run) for _, run in groupby(_tokens(text), key=lambda token: type(token.value))]
    if not groups:
        raise Unreadable(f"there are no cards in {quoted(text)}.\n{_HOW}")
    suit_first = isinstance(groups[0][0].value, Suit)
    cards = []
    for first in range(0, len(groups), 2):
        leading, following = groups[first], groups[first + 1] if first + 1 < len(groups) else []
        suits, ranks = (leading, following) if suit_first else (following, leading)
        _check_group(text, ranks, suits, suit_first)
        cards += [Card(Rank(rank.value), Suit(suits[0].value)) for rank in ranks]
    return tuple(cards)


def spelt_out(text: str) -> tuple[Card, ...]:
    """The cards, read quickly if spelt exactly as in game files (`AH 10H`). Empty for any other text."""
    words = text.split()
    return tuple([_SPELLED[word] for word in words]) if _SPELLED.keys() >= set(words) else ()


def parse_trick(text: str) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The cards played, and those after the word `holding`."""
    played, *held = re.split(r"(?i)\bholding\b", tidy(text), maxsplit=1)
    if not played.strip():
        raise ScorepadError("no card has been played, and any may be led. Put the trick before `holding`.")
    return parse_cards(played), parse_cards(held[0]) if held else ()


def suit_named(text: str) -> Suit | None:
    """The suit that this symbol, or this start of a name, stands for."""
    word = tidy(text).lower()
    return _SUIT_MARKS.get(word) or next((suit for suit in SUITS if word and suit.startswith(word)), None)


@lru_cache
def read_trump(text: str) -> Suit:
    if suit := suit_named(text):
        return suit
    message = f"trump must be spades, hearts, diamonds or clubs (s, h, d, c), not {quoted(text)}."
    if text.strip().lower() == "none":
        message += "\nFor a bidder with no marriage, leave it out, and end the deal so."
    raise ScorepadError(message)


def _check_group(text: str, ranks: list[_Token], suits: list[_Token], suit_first: bool) -> None:
    order = "a suit, so each suit comes before" if suit_first else "a rank, so each suit comes after"
    rule = f"The list starts with {order} its ranks."
    if not suits:
        raise _unreadable(text, ranks[0].start, ranks[-1].end, "has no suit", f"{rule}\n{_HOW}")
    if not ranks or len(suits) > 1:
        bare = suits[0 if suit_first else 1]
        raise _unreadable(text, bare.start, bare.end, "is a suit with no rank", f"{rule}\n{_HOW}")
    if suit_first and re.match(r"\W*(of|in)\b", text[ranks[-1].end :], re.IGNORECASE):
        raise _unreadable(text, ranks[-1].start, ranks[-1].end, "could belong to either suit", rule)


def _tokens(text: str) -> Iterator[_Token]:
    for chunk in _CHUNK.finditer(text):
        word, (start, end) = chunk[0].lower(), chunk.span()
        if word in _WORDS:
            yield _Token(_WORDS[word], start, end)
        elif word not in CARD_FILLERS and not _is_punctuation(word) and not _is_article(text, start, end):
            yield from _marks(text, start, end)


def _is_punctuation(chunk: str) -> bool:
    return len(chunk) == 1 and (unicodedata.category(chunk)[0] == "P" or chunk in "+|<>=~^`´")


def _marks(text: str, start: int, end: int) -> Iterator[_Token]:
    """Yield a rank or a suit for each mark in a run such as `ATKQJh`."""
    word = text[start:end].lower()
    if word.endswith("s") and word[:-1] in RANK_WORDS:
        raise _unreadable(text, start, end, "does not say which cards", "Name each one, with its suit.")
    if "jack" in word:
        raise _unreadable(text, start, end, "could be a jack, or J A C K", "Put spaces between the cards.")
    for mark in _MARK.finditer(text, start, end):
        value = _MARKS.get(mark[0].lower())
        if value is None and word.isdigit():
            advice = "The ranks are A 10 K Q J 9. For two of a card, type it twice."
            raise _unreadable(text, start, end, "is not a pinochle rank", advice)
        if value is None:
            raise _unreadable(text, start, end, "is not a card", _HOW)
        yield _Token(value, *mark.span())


def _is_article(text: str, start: int, end: int) -> bool:
    """Whether this is the "a" of "a queen of spades". Where it could as well be an ace, refuse."""
    before, after = text[:start], text[end:]
    if text[start:end] not in ("a", "A") or not re.match(rf"(?i) ({_RANK_WORD}|10|[9atkqj](?!nd))", after):
        return False
    phrase = rf"(?i) ({_RANK_WORD})(,? and (an? )?({_RANK_WORD}))* (of|in)\b"
    if re.match(phrase, after) and not re.search(r"\b(10|[9TKQJ])\W*$", before):
        return True
    if re.match(rf"(?i) ({_RANK_WORD})\b", after) or _reads_as_english(text, start):
        advice = "Write `ace` for the card, or leave the word out."
        raise _unreadable(text, start, end, 'could be an ace, or the word "a"', advice)
    return False


def _reads_as_english(text: str, start: int) -> bool:
    """Whether an "a" before a short rank, as in "a 10 of hearts", could be the English word."""
    if text[start] == "A":
        return bool(re.fullmatch(r"A (10|9) of \w+( and .*)?", text)) and start == 0
    after_and = text[:start].lower().endswith("and ")
    among_capitals = re.search(r"[ATKQJ](?![a-z]{2})|[09][SHDC]", text)
    before_a_figure = re.match(r"a (10|9)( of | in |[♠♥♦♣])", text[start:])
    return bool(after_and or among_capitals or before_a_figure)


def _unreadable(text: str, start: int, end: int, fault: str, advice: str) -> ScorepadError:
    """An error that shows the text, with carets under the faulty part."""
    first = max(0, start - 24)  # short enough never to be wrapped
    shown = masked(text[first : first + 36])
    pointer = " " * (start - first) + "^" * min(end - start, 12)
    return Unreadable(f"{quoted(text[start:end])} {fault}.\n    {shown}\n    {pointer}\n{advice}")
