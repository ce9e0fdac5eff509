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
_HOW = (
    f"Meld is cards (ATKQJh KQs), a figure (190), or a sum (150+40, run+dix) of the names\n{listed(_NAMES)}."
)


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
    try:
        return Declared(cards=parse_cards(text))
    except ScorepadError as as_cards:
        unread = words.split("+")[terms.index([])].strip()
        raise _unreadable(text, unread, any(terms), as_cards) from None


def _read_terms(part: str) -> list[int | Named]:
    """What lies between two plus signs: one figure, or names. Empty if it is neither."""
    if _FIGURE.fullmatch(part):
        return [read_number(part, "meld")]
    terms: list[int | Named] = []
    while name := _NAME.match(part):
        terms.append(Named(_NAMES[name[2]], MULTIPLES.index(name[1] or "") + 1))
        part = part[name.end() :]
    return [] if part else terms


def _unreadable(text: str, unread: str, partly_a_sum: bool, as_cards: ScorepadError) -> ScorepadError:
    """Explain it as a sum or as cards, whichever it was more likely meant to be."""
    guess = nearest(unread, _NAMES) if len(unread) > 2 and unread.replace(" ", "").isalpha() else ""
    has_a_suit = re.search(r"(?i)[shdc]\b|\b[shdc]|[^\x00-\x7f]", text)
    if has_a_suit and not (partly_a_sum or guess or _NAME.search(unread)):
        return as_cards.at("in the meld")
    place = f" in the meld {quoted(text)}" if partly_a_sum else " as meld"
    return ScorepadError(f"cannot read {quoted(unread)}{place}.{guess}\n{_HOW}")
