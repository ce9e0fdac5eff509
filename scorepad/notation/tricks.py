"""Reading what a side took: points, a count of the pile, `none` or `empty`."""

import re
from typing import Literal

from scorepad.messages import ScorepadError, Unreadable, quoted
from scorepad.notation import english
from scorepad.notation.cards import RANK_MARKS, RANK_WORDS
from scorepad.notation.english import ALL
from scorepad.notation.text import read_number, reads, tidy
from scorepad.rules.cards import SUITS, Rank
from scorepad.rules.rule import NUMBER
from scorepad.rules.sheet import Sheet
from scorepad.rules.tricks import Pile, Taken, counts_alike

_RANKS = RANK_MARKS | RANK_WORDS | {word + "s": rank for word, rank in RANK_WORDS.items()}
_SUM = rf"{NUMBER}(?: ?\+ ?{NUMBER})*"
# A rank in digits needs an x before it, or "4 10" could be two figures.
_PILE_PART = (
    rf"(?:([0-9]{{1,2}}) ?(?:[x×*] ?(10|9)(?![0-9])|[x×*]? ?((?:{'|'.join(RANK_WORDS)})s?|[atkqj]))"
    r"|last(?: trick)?)(?:,? and |[ ,+]*)"
)


def read_tricks(text: str, sheet: Sheet) -> Taken | Literal["all"]:
    """Read typed tricks: all that a file may hold, and also `all`, `150 + last` and `12 counters last`."""
    words = re.sub(english.TOOK, "", tidy(text).lower())
    if words in ALL:
        return "all"
    if points := re.fullmatch(english.PLUS_LAST, words):
        return int(points[1]) + sheet.last_trick
    counters = re.fullmatch(english.COUNTERS, words)
    return _counters(int(counters[1]), bool(counters[2]), sheet) if counters else read_saved_tricks(text)


def is_tricks(text: str, sheet: Sheet) -> bool:
    return reads(lambda text: read_tricks(text, sheet), text)


def _counters(count: int, last: bool, sheet: Sheet) -> int:
    each, in_deck = sheet.card_points[0], 3 * len(SUITS) * sheet.copies
    if not counts_alike(sheet):
        raise ScorepadError(
            f"{sheet.under('card_points')} the cards do not count alike, so counters do not give the "
            "points.\n"
            "Give the points, or count the pile: 5A 4T 3K 2Q 1J last."
        )
    if count > in_deck:
        raise ScorepadError(f"the deck has {in_deck} counters, not {count}. For the last trick, add `last`.")
    return count * each + (sheet.last_trick if last else 0)


def read_saved_tricks(text: str) -> Taken:
    words = tidy(text).lower()
    if words == "none":
        return "none"
    if words == "empty":
        return "empty"
    if re.fullmatch(_SUM, words):
        return sum(read_number(figure, "tricks") for figure in words.split("+"))
    return _read_pile(words, text)


def _read_pile(words: str, text: str) -> Pile:
    counts: dict[Rank, int] = {}
    last = False
    while part := re.match(_PILE_PART, words):
        words = words[part.end() :]
        rank = _RANKS.get(part[2] or part[3])
        if rank in counts or (rank is None and last):
            raise ScorepadError(f"the tricks {quoted(text)} count {rank or 'last'} twice. Give each once.")
        if rank:
            counts[rank] = int(part[1])
        else:
            last = True
    if words or not (counts or last):
        raise Unreadable(
            f"cannot read {quoted(text)} as tricks.\nGive the points (160, 150+10), a count of the pile "
            "(5A 4T 3K last, 12 counters last), `all`, `none` for no trick, or `empty` for tricks "
            "without points."
        )
    return Pile(tuple(counts.items()), last)
