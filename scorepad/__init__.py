"""A pinochle scorekeeper and meld calculator. The names in `__all__` are the whole public API.

>>> count_meld(parse_cards("QS JD"), Suit.HEARTS, load_sheet("standard")).total
40
"""

from scorepad.entry.cards import parse_cards
from scorepad.errors import ScorepadError
from scorepad.rules.cards import Card, Rank, Suit
from scorepad.rules.meld import Meld, MeldCount, count_meld
from scorepad.rules.sheet import Sheet
from scorepad.storage.sheets import load_sheet

__version__ = "1.0.0"
__all__ = [
    "Card",
    "Meld",
    "MeldCount",
    "Rank",
    "ScorepadError",
    "Sheet",
    "Suit",
    "count_meld",
    "load_sheet",
    "parse_cards",
]
