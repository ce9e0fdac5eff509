"""Reading a table's own melds from a sheet file."""

import re
import unicodedata
from dataclasses import replace

from scorepad.errors import ScorepadError
from scorepad.notation.cards import parse_cards
from scorepad.notation.english import NICKNAMES
from scorepad.notation.meld import is_meld
from scorepad.notation.meld_words import plain_words
from scorepad.notation.names import MOST_LETTERS
from scorepad.notation.text import tidy
from scorepad.rules.chart import HouseMeld
from scorepad.rules.rule import Figures, Topic
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.storage.toml_text import check_keys, checked, required, with_plain_keys
from scorepad.wording import quoted

_WORTH = Figures(Topic.MELD, "")
_MOST_MELDS = 50
# A house meld may not have these names. Never add one: a saved sheet that uses it would stop loading.
_TAKEN = ("figure", "back", "help", "quit", "exit", "throw", "throw in", "no marriage", "moon", "plus", "and")


def read_house_melds(document: object, inherited: tuple[HouseMeld, ...]) -> tuple[HouseMeld, ...]:
    """The inherited house melds and the document's. One of the same name replaces the inherited one."""
    melds = [_read(name, values) for name, values in checked(document, dict, "house_melds").items()]
    own = {plain_words(meld.name): meld for meld in melds}
    if len(own) < len(melds):
        raise ScorepadError("house_melds has one name twice, in different spellings. Keep one.")
    merged = {plain_words(meld.name): meld for meld in inherited} | own
    if len(merged) > _MOST_MELDS:
        raise ScorepadError(f"a sheet can have {_MOST_MELDS} house melds at most.")
    return tuple(merged.values())


def check_names(sheet: Sheet) -> None:
    """Refuse a house meld whose name already reads as other meld or is reserved: it could not be typed."""
    for meld in sheet.house_melds:
        without = replace(sheet, house_melds=tuple(other for other in sheet.house_melds if other != meld))
        if is_meld(meld.name, without) or meld.name.lower() in _TAKEN:
            raise ScorepadError(
                f"the house meld {quoted(meld.name)} already reads as something else. Rename it."
            )


def _read(name: str, document: object) -> HouseMeld:
    try:
        letters = "".join(char for char in name if unicodedata.category(char)[0] != "M")  # less vowel signs
        if len(name) > MOST_LETTERS or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", letters):
            raise ScorepadError(f"its name must be words, of {MOST_LETTERS} characters at most.")
        if plain_words(name) in (
            *NICKNAMES,
            *(plain_words(key) for key, rule in RULES.items() if rule.shape),
        ):
            raise ScorepadError("that name already reads as meld. Rename it, or set that meld's own rule.")
        values = with_plain_keys(checked(document, dict, "it"))
        check_keys(values, ("cards", "worth"))
        cards, worth = required(values, "cards", str), values.get("worth")
        if not (worths := _WORTH.accept([worth] if type(worth) is int else worth)):
            raise ScorepadError(f"worth must be {_WORTH.allowed}, such as [50, 500].")
        return HouseMeld(name, tidy(cards), parse_cards(cards), worths)
    except ScorepadError as error:
        raise error.at(f"the house meld {quoted(name)}") from None
