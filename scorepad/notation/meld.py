"""Reading declared meld: cards, or a sum of figures and meld names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scorepad.errors import ScorepadError, Unreadable
from scorepad.notation.cards import parse_cards, spelt_out
from scorepad.notation.english import NO_MELD
from scorepad.notation.meld_words import mentions_a_meld, named_melds, plain_words, respelt
from scorepad.notation.text import read_number, reads, tidy
from scorepad.rules.deal import Hands
from scorepad.rules.declared import PLUS, Declared, Named, Term, in_plain_names
from scorepad.rules.rule import NUMBER
from scorepad.rules.sheet import Sheet
from scorepad.wording import listed, quoted


@lru_cache(maxsize=1024)  # saved games say the same few things over and over
def read_meld(text: str, sheet: Sheet) -> Hands:
    """Read one hand's meld, or partners' hands separated by `/`."""
    parts = [part.strip() for part in tidy(text).split("/")]
    if not all(parts):
        raise ScorepadError(
            f"the meld {quoted(text)} has nothing where a hand's should be. Type 0 for no meld."
        )
    return tuple([_read_hand(part, sheet) for part in parts])


def is_meld(text: str, sheet: Sheet) -> bool:
    return reads(lambda text: read_meld(text, sheet), text)


def read_hand_to_count(text: str, sheet: Sheet) -> Declared:
    """Read the meld calculator's input as cards, or else as meld names."""
    if not reads(parse_cards, text) and _looks_like_names(plain_words(tidy(text)), sheet):
        return _read_hand(tidy(text), sheet)
    return Declared(parse_cards(text))


def _read_hand(text: str, sheet: Sheet) -> Declared:
    cards, plus, more = text.partition(PLUS)
    if plus and reads(parse_cards, cards) and not (added := _read_hand(more, sheet)).cards:
        return Declared(parse_cards(cards), added.terms)
    if spelt := spelt_out(text):
        return Declared(spelt)
    words = plain_words(text)
    if words in NO_MELD:
        return Declared(terms=(0,))
    terms = [_read_terms(part.strip(), sheet) for part in words.split("+")]
    if all(terms):
        return Declared(terms=in_plain_names([term for part in terms for term in part]))
    unread = words.split("+")[terms.index([])].strip()
    if any(terms):  # as cards, "10+KQh" would lose its ten points
        raise _unreadable(unread, f"in the sum {quoted(text)}", sheet)
    try:
        return Declared(parse_cards(text))
    except ScorepadError as error:
        has_a_suit = re.search(r"(?i)[shdc]\b|\b[shdc]|[^\x00-\x7f]", text)
        if has_a_suit and not _looks_like_names(words, sheet):
            raise error.at("in the meld") from None
        raise _unreadable(unread, "as meld", sheet) from None


def _read_terms(part: str, sheet: Sheet) -> Sequence[Term]:
    """Read one part of a sum as a figure or as meld names. Empty if it is neither."""
    return [read_number(part, "meld")] if re.fullmatch(NUMBER, part) else named_melds(part, sheet)


def _looks_like_names(words: str, sheet: Sheet) -> bool:
    if re.search(r"(aces|kings|queens|jacks) (of|in)\b", words):  # cards, in the plural
        return False
    return mentions_a_meld(words, sheet) or bool(respelt(words, sheet))


def _unreadable(part: str, place: str, sheet: Sheet) -> ScorepadError:
    if figures := re.fullmatch(r"([0-9]+)(?:,? and |,? )([0-9]+)", part):
        return ScorepadError(
            f"cannot read {quoted(part)} {place}: it could be a sum, or two sides.\n"
            f"Write {figures[1]}+{figures[2]} to add them, or give one side's at a time."
        )
    if part[-1:].isdecimal() and mentions_a_meld(part, sheet):
        return ScorepadError(
            f"cannot read {quoted(part)} {place}: the figure could be the meld's worth, or more meld.\n"
            "Give just the name (aces), or put a + between things to add (aces+40)."
        )
    guess = respelt(part, sheet)
    return (ScorepadError if guess else Unreadable)(
        f"cannot read {quoted(part)} {place}.{f' Did you mean {guess}?' if guess else ''}\n"
        "Meld is cards (ATKQJh KQs) or a sum (190, 150+40, run+dix), never a mixture.\n"
        f"Put / between partners (150 / 40). The names are {listed(map(Named, sheet.chart), 'and')}."
    )
