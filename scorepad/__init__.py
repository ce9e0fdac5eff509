"""A pinochle scorekeeper and meld calculator. The names in `__all__` are the whole public API.

>>> count_meld(parse_cards("QS JD"), Suit.HEARTS, load_sheet("standard")).total
40
"""

from os import PathLike

from scorepad.errors import ScorepadError
from scorepad.notation.cards import parse_cards
from scorepad.rules.cards import Card, Rank, Suit
from scorepad.rules.chart import Meld
from scorepad.rules.meld import MeldCount, count_meld
from scorepad.rules.sheet import Sheet

__version__ = "1.1.0"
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


def load_sheet(sheet: str | PathLike[str]) -> Sheet:
    """Load a built-in sheet or one of the table's own by its name, or any sheet file by its path."""
    from scorepad.storage import sheets  # every import of the package runs this file, so it stays light

    return sheets.load_sheet(sheet)
