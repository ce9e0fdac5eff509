"""Fitting a sheet to the names typed."""

from collections.abc import Mapping
from typing import Any

from scorepad.entry.house_rules import with_typed_rules
from scorepad.entry.players import Players
from scorepad.rules.cards import DECKS, SUITS
from scorepad.rules.sheet import Sheet, side_count

USUAL_SHEETS = {3: "cutthroat", 5: "five-hand", 6: "triple-deck", 8: "triple-deck"}
_WIDOW_FOR_THREE = {"single": 3, "double": 5}


def seats(players: Players, rules: Mapping[str, Any]) -> bool:
    """Whether these rules, as they are, have a place for these names."""
    count, sides = len(players.names), side_count(rules["players"], rules["sides"], rules["called_partner"])
    if players.sides:
        return (count, players.sides) == (rules["players"], sides)
    return count in (rules["players"], sides)


def fitted_to(players: Players, sheet: Sheet, given: Mapping[str, object]) -> Sheet:
    """The sheet with the `given` rules, and with whatever else it takes to seat the names."""
    rules: dict[str, Any] = {**sheet.rules, **given}
    count = len(players.names)
    if seats(players, rules) or rules["stock"] or count not in (3, 4, 5, 6, 8):
        return with_typed_rules(sheet, given)
    five_alone = count == 5 and rules["auction"] != "none"
    fit: dict[str, object] = {"players": count, "called_partner": five_alone}
    fit["sides"] = players.sides if players.sides > 2 else 0
    if count != rules["players"]:
        deck = DECKS[rules["deck"]]
        least = deck.copies * len(deck.ranks) * len(SUITS) % count
        fit["widow"] = _WIDOW_FOR_THREE.get(rules["deck"], least) if count == 3 else least
    return with_typed_rules(sheet, fit | dict(given))
