"""Other people's shorthand for cards: counts such as QSx2, and bridge's four suits between dots."""

import re

from scorepad.rules.cards import SUITS

_CARD = r"(?:10|[9atkqj])[shdc♠♥♦♣]"
_RANKS = r"(?:10|[9atkqj])"
_COUNT_FIRST = re.compile(rf"(?i)(?<!\w)([1-6]) ?[x×*] ?({_CARD})(?!\w)")
_COUNT_LAST = re.compile(rf"(?i)(?<!\w)({_CARD})(?: ?[x×*] ?([1-6])|\(([1-6])\))(?!\w)")
_DOTTED = re.compile(rf"(?i)(?<![\w.])(?:{_RANKS}*|-)(?:\.(?:{_RANKS}*|-)){{2,}}(?![\w.])")
_GROUPS_OF_RANKS = re.compile(rf"(?i)(?:{_RANKS}{{2,}}+[ .,;/-]++){{2,}}{_RANKS}++\.?")  # ATKQJ KQ9 A9 TJ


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
    has_a_count = re.search(rf"(?i)(?<!\w)[1-6][x×*]{_RANKS}+[shdc]|{_CARD}[x×*][1-6]", text)
    return bool(has_a_count) or any(_has_several_ranks(dotted) for dotted in _DOTTED.findall(text))


def _by_suit(dotted: re.Match[str]) -> str:
    groups = dotted[0].replace("-", "").split(".")
    if len(groups) != len(SUITS) or not _has_several_ranks(dotted[0]):
        return dotted[0]
    pairs = zip(groups, SUITS, strict=True)
    return " ".join(ranks.upper() + suit.letter.lower() for ranks, suit in pairs if ranks)


def _has_several_ranks(dotted: str) -> bool:
    """In "A.10.K.Q.J" the dots are only punctuation."""
    return bool(re.search(rf"(?i){_RANKS}{_RANKS}", dotted))
