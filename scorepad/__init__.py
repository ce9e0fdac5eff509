"""A pinochle scorekeeper and meld calculator. The names in `__all__` are the whole public API.

>>> count_meld(parse_cards("QS JD"), Suit.HEARTS, load_sheet("standard")).total
40
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scorepad.messages import ScorepadError
    from scorepad.notation.cards import parse_cards
    from scorepad.rules.cards import Card, Rank, Suit
    from scorepad.rules.chart import Meld
    from scorepad.rules.meld import MeldCount, count_meld
    from scorepad.rules.sheet import Sheet
    from scorepad.storage.sheets import load_sheet

__version__ = "2.0.0"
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

# Every command starts by running this file, so each name is loaded only when it is first used.
_HOMES = {
    **dict.fromkeys(("Card", "Rank", "Suit"), "rules.cards"),
    **dict.fromkeys(("MeldCount", "count_meld"), "rules.meld"),
    "Meld": "rules.chart",
    "ScorepadError": "messages",
    "Sheet": "rules.sheet",
    "load_sheet": "storage.sheets",
    "parse_cards": "notation.cards",
}

if not TYPE_CHECKING:  # or a type checker would accept any name at all

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'scorepad' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"scorepad.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
