"""Figures, in digits or in words: "170", "2:40", "two fifty", "a hundred and ten"."""

import re
from collections.abc import Callable, Iterator, Sequence

from scorepad.speech.lexicon import Lexicon, Parse, plainly
from scorepad.speech.reasons import Option, Reason, Reasons, doubts_in


def figure_in(word: str) -> list[Parse]:
    """A figure in digits: as typed, as dictated (2:40), or with a letter for a digit (17o, l20)."""
    digits = re.sub("[,:.]", "", word.removesuffix(".00")).replace("o", "0")
    digits = re.sub("^l(?=[0-9])", "1", digits)
    if not re.fullmatch("-?[0-9]{1,6}", digits) or not re.match("-|l?[0-9]", word):
        return []
    parse = plainly("number", abs(int(digits)))
    if re.search("[-.]", word):
        return [parse.because(Reason.ODD_FIGURE)]
    if re.search("[lo]", word):
        return [parse.because(Reason.SPELLING)]
    return [parse]


def numbers_starting(words: Sequence[str], lexicon: Lexicon) -> Iterator[tuple[int, Parse]]:
    """The numbers that the first few words make together, each with how many words it takes."""
    parts: list[int] = []
    reasons: Reasons = ()
    for length, word in enumerate(words, 1):
        if parts and _joins_number_words(word, parts[-1]):
            continue
        numbers = [parse for parse in lexicon.get(word, []) + figure_in(word) if parse.kind == "number"]
        if not numbers:
            return
        parts.append(numbers[0].senses[0].value)
        if word.isdecimal() and list(words[1:2]) != ["hundred"]:  # "3 20"
            reasons = (Reason.ODD_FIGURE,)
        elif doubts_in(numbers[0].reasons) and not reasons:
            reasons = (Reason.DICTATED,)
        if len(parts) > 1 and (number := _spoken_number(parts)):
            yield length, plainly("number", number).because(*reasons)


def _joins_number_words(word: str, after: int) -> bool:
    return word == "-" or (word in ("and", "n") and after >= 100)


def _spoken_number(parts: list[int]) -> int | None:
    match parts:
        case [number] if number < 100:
            return number
        case [tens, units] if tens in range(20, 100, 10) and 0 < units < 10:
            return tens + units
        case [100 | 1000, *_]:
            return _spoken_number([1, *parts])
        case [count, 100 | 1000 as scale] if 0 < count < 20:
            return count * scale
        case [count, 100 | 1000 as scale, *rest] if 0 < count < 20:
            more = _spoken_number(rest)
            return None if more is None else count * scale + more
        case [hundreds, 0, units] if hundreds < 10 and units < 10:
            return hundreds * 100 + units
        case [hundreds, *rest] if 0 < hundreds < 10 and (more := _spoken_number(rest)) and 10 <= more < 100:
            return hundreds * 100 + more
    return None


def figures_meant(figure: int, is_likely: Callable[[int], bool]) -> Iterator[Option[int]]:
    """The figure; and if it is unlikely, what it would be on the right scale or without a doubled key."""
    yield (), figure  # if it is unlikely, the rules will refuse it or doubt it
    if is_likely(figure):
        return
    undoubled = int(re.sub(r"(\d)\1", r"\1", str(figure), count=1))
    mended = [undoubled, figure * 10]
    if figure % 10 == 0:
        mended.insert(0, figure // 10)
    for other in dict.fromkeys(mended):
        if is_likely(other):
            yield (Reason.WRONG_SCALE,), other
