"""Reading declared meld: cards, or a sum of figures and meld names."""

import re

from scorepad.entry.cards import parse_cards
from scorepad.entry.text import read_number, reads, tidy
from scorepad.errors import ScorepadError
from scorepad.rules.deal import Hands
from scorepad.rules.declared import MULTIPLES, Declared, Named
from scorepad.rules.rule import NUMBER
from scorepad.rules.sheet import Sheet
from scorepad.wording import listed, nearest, quoted

Names = dict[str, str]  # as typed, and as on the chart


def read_meld(text: str, sheet: Sheet) -> Hands:
    """One hand's meld, or two partners' either side of a `/`."""
    parts = [part.strip() for part in tidy(text).split("/")]
    if not all(parts):
        raise ScorepadError(
            f"the meld {quoted(text)} has nothing where a hand's should be. Type 0 for no meld."
        )
    return tuple(_read_hand(part, _names(sheet)) for part in parts)


def is_meld(text: str, sheet: Sheet) -> bool:
    return reads(lambda text: read_meld(text, sheet), text)


def _names(sheet: Sheet) -> dict[str, str]:
    return {key.replace("_", " "): key for key in sheet.chart}


def _name_pattern(names: Names) -> str:
    return rf"(?:({'|'.join(MULTIPLES[1:])}) )?({'|'.join(names)})\b(?: around\b)?(?:,? and |, ?| |$)"


def _read_hand(text: str, names: Names) -> Declared:
    words = text.lower().replace("_", " ").replace("royal-", "royal ")
    if words in ("none", "nothing"):
        return Declared(terms=(0,))
    terms = [_read_terms(part.strip(), names) for part in words.split("+")]
    if all(terms):
        return Declared(terms=tuple(term for part in terms for term in part))
    unread = words.split("+")[terms.index([])].strip()
    if any(terms):  # as cards, "10+KQh" would lose its ten points
        raise _unreadable(unread, f"in the sum {quoted(text)}", names)
    try:
        return Declared(cards=parse_cards(text))
    except ScorepadError as error:
        has_a_suit = re.search(r"(?i)[shdc]\b|\b[shdc]|[^\x00-\x7f]", text)
        if has_a_suit and not re.search(_name_pattern(names), words) and not _misspelt_name(unread, names):
            raise error.at("in the meld") from None
        raise _unreadable(unread, "as meld", names) from None


def _read_terms(part: str, names: Names) -> list[int | Named]:
    """What lies between two plus signs: one figure, or names. Empty if it is neither."""
    if re.fullmatch(NUMBER, part):
        return [read_number(part, "meld")]
    terms: list[int | Named] = []
    while name := re.match(_name_pattern(names), part):
        terms.append(Named(names[name[2]], MULTIPLES.index(name[1] or "") + 1))
        part = part[name.end() :]
    return [] if part else terms


def _misspelt_name(word: str, names: Names) -> str:
    return nearest(word, names) if len(word) > 2 and word.replace(" ", "").isalpha() else ""


def _unreadable(part: str, place: str, names: Names) -> ScorepadError:
    return ScorepadError(
        f"cannot read {quoted(part)} {place}.{_misspelt_name(part, names)}\n"
        "Meld is cards (ATKQJh KQs) or a sum (190, 150+40, run+dix), never a mixture.\n"
        f"Put / between partners (150 / 40). The names are {listed(names, 'and')}."
    )
