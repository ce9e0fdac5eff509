"""What a word that is not in the lexicon may be a misspelling of."""

import difflib

from scorepad.speech.lexicon import UNKNOWN, Lexicon, Parse
from scorepad.speech.reasons import Reason, doubts_in

_VALUES = ("number", "meld", "melds", "plural", "ranks", "multiple", "royal", "tally")
_RESPELT = (*_VALUES, "suit", "trump", "topic", "unit", "who", "around", "ending", "word", "filler")
_LONGEST = 30
# These are on difflib's scale, where 1 is the same word.
_LIKE = 0.66
_NEAR = 0.75
_VERY_NEAR = 0.82


def respellings(word: str, lexicon: Lexicon) -> list[Parse]:
    """The senses of the nearest known words."""
    word = word[:_LONGEST]
    if len(word) < 3:
        return [UNKNOWN]
    single_words = [known for known in lexicon if " " not in known]
    near: list[tuple[float, Parse]] = []
    like_names = [parse for known in single_words for parse in _shortened(word, known, lexicon)]
    for known in difflib.get_close_matches(word, single_words, 6, _LIKE):
        likeness = _likeness(word, known)
        for parse in lexicon[known]:
            if _is_a_misspelling(word, known, likeness, parse):
                near.append((likeness, parse.because(Reason.SPELLING)))
            elif parse.is_a_name:
                like_names.append(parse.because(Reason.LIKE_A_NAME))
    best = max((likeness for likeness, _ in near), default=0)
    nearest = [parse for likeness, parse in near if likeness == best or parse.is_a_name]
    if any(parse.kind in _VALUES for parse in nearest):
        return nearest
    return [*nearest, *like_names] or [UNKNOWN]


def _shortened(word: str, known: str, lexicon: Lexicon) -> list[Parse]:
    """A pet name starts as the name does: "Bernie" for Bernadette."""
    parse = lexicon[known][0]
    if len(word) > 3 and word[:3] == known[:3] and parse.is_a_name and not parse.reasons:
        return [parse.because(Reason.LIKE_A_NAME)]
    return []


def _likeness(word: str, known: str) -> float:
    likeness = difflib.SequenceMatcher(None, word, known).ratio()
    if _has_two_letters_swapped(word, known):
        return max(likeness, _VERY_NEAR)
    return likeness


def _has_two_letters_swapped(word: str, known: str) -> bool:
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    return known in swaps


def _is_a_misspelling(word: str, known: str, likeness: float, parse: Parse) -> bool:
    """Many short English words are one letter from a value: "kind" is no king, and "fine" no five."""
    if doubts_in(parse.reasons) or parse.kind not in _RESPELT:
        return False
    if parse.is_a_name:
        return likeness >= _NEAR
    if word[0] != known[0]:
        return False
    if parse.kind == "suit":
        return likeness >= _NEAR and len(known) > 3
    is_long_enough = len(word) > 4 or (len(word) == 4 and _has_two_letters_swapped(word, known))
    return likeness >= _VERY_NEAR and is_long_enough
