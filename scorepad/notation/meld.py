"""Reading declared meld: cards, or a sum of figures and names such as "run, 100 aces and a marriage"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scorepad.messages import ScorepadError, Unreadable, closest, listed, quoted
from scorepad.notation.cards import parse_cards, spelt_out
from scorepad.notation.english import CALLED, NICKNAMES, NO_MELD, NUMBER_WORDS
from scorepad.notation.text import read_number, reads, tidy
from scorepad.rules.chart import Lie
from scorepad.rules.deal import Hands
from scorepad.rules.declared import MULTIPLES, PLUS, Declared, Named, Term, in_plain_names
from scorepad.rules.rule import NUMBER
from scorepad.rules.sheet import Sheet


@lru_cache(maxsize=1024)  # saved games say the same few things over and over
def read_meld(text: str, sheet: Sheet) -> Hands:
    """Read one hand's meld, or partners' hands separated by `/`."""
    parts = [part.strip() for part in tidy(text).split("/")]
    if not all(parts):
        raise ScorepadError(f"the meld {quoted(text)} has nothing for one of the hands. Type 0 for no meld.")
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


def plain_words(text: str) -> str:
    """The text in lower case, with a space for the dash in "royal-marriage" but not in "A-J"."""
    words = text.lower()
    return re.sub(r"(?<=[a-z]{3})[-_](?=[a-z]{3})", " ", words) if "-" in words or "_" in words else words


def named_melds(text: str, sheet: Sheet) -> list[Named]:
    """The melds in "run, 100 aces and a marriage". Empty unless all of the text is names."""
    names, melds = _names(sheet), []
    if text in names:
        return [Named(names[text])]
    if text[-1:].isdecimal() or re.search(r"marriages?,? royal(?! (marriage|flush|family|sequence))", text):
        return []  # in "kings 80" the figure is no count, and in "marriage, royal" there is one marriage
    while said := _pattern(sheet).match(text):
        melds += _melds(said, names[said["name"]], sheet)
        text = text[said.end() :]
    return [] if text else melds


def mentions_a_meld(text: str, sheet: Sheet) -> bool:
    return bool(_pattern(sheet).search(text))


def is_one_name(text: str, sheet: Sheet) -> bool:
    return text in _names(sheet)


def respelt(text: str, sheet: Sheet) -> str | None:
    """The names that the text may be a misspelling of. No word is dropped, since that changes the worth."""
    if len(text.split()) > 12:
        return None
    known = {word for name in _names(sheet) for word in name.split()} | {*MULTIPLES, "around"}
    guess = " ".join(_respelt_word(word, known) for word in text.split())
    return guess if guess != text and re.fullmatch(f"(?:{_plain_pattern(sheet)})+", guess) else None


def _respelt_word(word: str, known: set[str]) -> str:
    close = closest(word, known, cutoff=0.66) if len(word) > 2 else None
    if close is None or word in (f"{close}s", close) or word.endswith(close) or len(word) > len(close) + 2:
        return word  # a plural, or two words run together, is more than the meld it resembles
    return close


@lru_cache
def _names(sheet: Sheet) -> dict[str, str]:
    return NICKNAMES | {plain_words(name): name for name in sheet.chart}


def _plain_pattern(sheet: Sheet) -> str:
    """A regex for one meld name and its separator. "royal" is no name if a word other than "and" follows."""
    names = "|".join(map(re.escape, sorted(_names(sheet), key=len, reverse=True)))
    return (
        rf"(?:(?P<times>{'|'.join(MULTIPLES[1:])}) )?(?P<name>{names})(?<!\broyal(?= (?!and )))"
        r"(?P<plural>e?s)?(?: around)?(?:,? and |, ?| |$)"
    )


@lru_cache
def _pattern(sheet: Sheet) -> re.Pattern[str]:
    number = "|".join(["[0-9][0-9,]{0,5}", *sorted(NUMBER_WORDS, key=len, reverse=True)])
    return re.compile(rf"\b(?:(?:an?|one|the) )?(?:(?P<number>{number}) )??{_plain_pattern(sheet)}")


def _melds(said: re.Match[str], name: str, sheet: Sheet) -> list[Named]:
    phrase, times = said[0].strip(", ").removesuffix(" and"), MULTIPLES.index(said["times"] or "") + 1
    if not (said["number"] or said["plural"]):
        return [Named(name, times)]
    number = NUMBER_WORDS.get(said["number"]) or int((said["number"] or "0").replace(",", ""))
    shape = sheet.chart[name].shape if name in sheet.chart else None
    if shape and shape.lie is Lie.AROUND and number and times == 1:
        return [_around(name, number, phrase, sheet)]
    # "2 marriage" could be one marriage that is worth 2.
    counted = said["plural"] or name == "dix" or number == 1 or not said["number"].isdecimal()
    if times == 1 and counted and (number == 1 or (shape and shape.small and 1 < number <= 3 * sheet.copies)):
        doubles = name == "royal_marriage" and number <= sheet.copies
        return [Named(name, number)] if doubles else [Named(name)] * number
    plain = Named(name)
    if shape and shape.small:
        raise ScorepadError(
            f"cannot read {quoted(phrase)}: how many? Write `{plain}`, or `2 marriages`, `2 dix`."
        )
    raise ScorepadError(
        f"cannot tell what {quoted(phrase)} is worth. One is `{plain}`, and two in one hand are "
        f'`double {plain}`;\none in each partner\'s hand is "{plain} / {plain}".'
    )


def _around(name: str, figure: int, phrase: str, sheet: Sheet) -> Named:
    """The around that the sheet values at this figure, or the one so nicknamed, provided they agree."""
    worths = sheet.chart[name].worths
    meant = {figures.index(figure) + 1 for figures in (worths, CALLED[name]) if figure in figures}
    if len(meant) == 1:
        return Named(name, meant.pop())
    choices = listed(f"`{Named(name, times)}` ({worths[times - 1]})" for times in sorted(meant) or (1, 2))
    fault = "could be either" if meant else "is no meld"
    raise ScorepadError(f"{quoted(phrase)} {fault} {sheet.under(name)}. Write {choices}.")
