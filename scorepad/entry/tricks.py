"""Reading what a side took: points, a count of the pile, `none` or `empty`."""

import re

from scorepad.entry.cards import RANK_MARKS, RANK_WORDS
from scorepad.entry.text import read_number, tidy
from scorepad.errors import ScorepadError
from scorepad.rules.cards import Rank
from scorepad.rules.rule import NUMBER
from scorepad.rules.tricks import Pile, Taken
from scorepad.wording import quoted

_RANKS = RANK_MARKS | RANK_WORDS | {word + "s": rank for word, rank in RANK_WORDS.items()}
_SUM = re.compile(rf"{NUMBER}(?: ?\+ ?{NUMBER})*")
# A rank in digits needs an x before it, or "4 10" could be two figures.
_PILE_PART = re.compile(
    rf"(?:([0-9]{{1,2}}) ?(?:[x×*] ?(10|9)(?![0-9])|[x×*]? ?((?:{'|'.join(RANK_WORDS)})s?|[atkqj]))"
    r"|last(?: trick)?)(?:,? and |[ ,+]*)"
)


def read_tricks(text: str) -> Taken:
    words = tidy(text).lower()
    if words == "none":
        return "none"
    if words == "empty":
        return "empty"
    if _SUM.fullmatch(words):
        return sum(read_number(figure, "tricks") for figure in words.split("+"))
    return _read_pile(words, text)


def _read_pile(words: str, text: str) -> Pile:
    counts: dict[Rank, int] = {}
    last = False
    while part := _PILE_PART.match(words):
        words = words[part.end() :]
        rank = _RANKS.get(part[2] or part[3])
        if rank in counts or (rank is None and last):
            raise ScorepadError(
                f"the tricks {quoted(text)} count {rank or 'last'} twice. Give each rank once."
            )
        if rank:
            counts[rank] = int(part[1])
        else:
            last = True
    if words or not (counts or last):
        raise ScorepadError(
            f"cannot read {quoted(text)} as tricks.\nGive the points (160, 150+10), a count of the pile "
            "(5A 4T 3K last), `none` for no trick, or `empty` for tricks without points."
        )
    return Pile(tuple(counts.items()), last)
