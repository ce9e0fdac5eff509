"""Reading declared meld: cards, or a sum of figures and meld names."""

import re
from functools import lru_cache

from scorepad.entry.cards import parse_cards
from scorepad.entry.text import NUMBER, read_number, tidy
from scorepad.errors import ScorepadError, listed, nearest, quoted
from scorepad.rules.deal import Hands
from scorepad.rules.declared import MULTIPLES, Declared, Named
from scorepad.rules.sheet import MELD_CHART

_NAMES = {key.replace("_", " "): key for key in (*MELD_CHART, "dix")}
_NAME = re.compile(
    rf"(?:({'|'.join(MULTIPLES[1:])}) )?({'|'.join(_NAMES)})\b(?: around\b)?(?:,? and |, ?| |$)"
)
_FIGURE = re.compile(NUMBER)


@lru_cache(maxsize=1024)
def read_meld(text: str) -> Hands:
    """One hand's meld, or two partners' either side of a `/`."""
    parts = [part.strip() for part in tidy(text).split("/")]
    if not all(parts):
        raise ScorepadError(
            f"the meld {quoted(text)} has nothing where a hand's should be. Type 0 for no meld."
        )
    return tuple(_read_hand(part) for part in parts)


def _read_hand(text: str) -> Declared:
    words = text.lower().replace("_", " ").replace("royal-", "royal ")
    if words in ("none", "nothing"):
        return Declared(terms=(0,))
    terms = [_read_terms(part.strip()) for part in words.split("+")]
    if all(terms):
        return Declared(terms=tuple(term for part in terms for term in part))
    unread = words.split("+")[terms.index([])].strip()
    if any(terms):  # as cards, "10+KQh" would lose its ten points
        raise _unreadable(unread, f"in the sum {quoted(text)}")
    try:
        return Declared(cards=parse_cards(text))
    except ScorepadError as error:
        has_a_suit = re.search(r"(?i)[shdc]\b|\b[shdc]|[^\x00-\x7f]", text)
        if has_a_suit and not _NAME.search(words) and not _misspelt_name(unread):
            raise error.at("in the meld") from None
        raise _unreadable(unread, "as meld") from None


def _read_terms(part: str) -> list[int | Named]:
    """What lies between two plus signs: one figure, or names. Empty if it is neither."""
    if _FIGURE.fullmatch(part):
        return [read_number(part, "meld")]
    terms: list[int | Named] = []
    while name := _NAME.match(part):
        terms.append(Named(_NAMES[name[2]], MULTIPLES.index(name[1] or "") + 1))
        part = part[name.end() :]
    return [] if part else terms


def _misspelt_name(word: str) -> str:
    return nearest(word, _NAMES) if len(word) > 2 and word.replace(" ", "").isalpha() else ""


def _unreadable(part: str, place: str) -> ScorepadError:
    return ScorepadError(
        f"cannot read {quoted(part)} {place}.{_misspelt_name(part)}\n"
        "Meld is cards (ATKQJh KQs) or a sum (190, 150+40, run+dix), never a mixture.\n"
        f"Put / between partners (150 / 40). The names are {listed(_NAMES, 'and')}."
    )
