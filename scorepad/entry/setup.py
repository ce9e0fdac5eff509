"""Setting a game up: seating the names that were typed, on a sheet that is fitted to them."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import read_house_rules, with_typed_rules
from scorepad.notation.names import find_player
from scorepad.notation.players import Players
from scorepad.rules.cards import DECKS, SUITS
from scorepad.rules.game import Game, Standings
from scorepad.rules.sheet import Sheet, side_count
from scorepad.rules.table import Table

_USUAL_SHEETS: dict[object, str] = {3: "cutthroat", 5: "five-hand", 6: "triple-deck", 8: "triple-deck"}
_WIDOW_FOR_THREE = {"single": 3, "double": 5}


class Setup(NamedTuple):
    """What was typed about a new game."""

    names: Sequence[str] = ()
    dealer: str | None = None
    target: str | None = None
    sheet: str | None = None
    rules: Sequence[str] = ()

    @property
    def house_rules(self) -> dict[str, object]:
        target = [] if self.target is None else [f"target={self.target}"]
        return read_house_rules([*self.rules, *target])


def usual_sheet(players: object) -> str:
    """The name of the sheet that so many play by, unless they choose another."""
    return _USUAL_SHEETS.get(players, "standard")


def start(players: Players, sheet: Sheet, setup: Setup, today: datetime.date) -> Game:
    table = Table(players.names, fitted_to(players, sheet, setup.house_rules))
    if not can_seat(players, table.sheet.rules):
        raise ScorepadError(
            f"the names make {players.sides} sides, but "
            f"{table.sheet.under('players', 'sides', 'called_partner')} "
            f"there are {len(table.sides)}. Change one or the other."
        )
    return Game(table, table.seats[0] if setup.dealer is None else find_player(setup.dealer, table), today)


def rematch(last: Standings, setup: Setup, today: datetime.date) -> Game:
    if setup.names or setup.sheet is not None:
        raise ScorepadError("--rematch keeps the players and the sheet. Leave out those, or --rematch.")
    if setup.dealer is None:
        setup = setup._replace(dealer=last.table.names[last.dealer])
    return start(Players(last.table.players), last.table.sheet, setup, today)


def can_seat(players: Players, rules: Mapping[str, Any]) -> bool:
    """Whether these rules, unchanged, suit this number of players or sides."""
    count, sides = len(players.names), side_count(rules["players"], rules["sides"], rules["called_partner"])
    if players.sides:
        return (count, players.sides) == (rules["players"], sides)
    return count in (rules["players"], sides)


def fitted_to(players: Players, sheet: Sheet, given: Mapping[str, object]) -> Sheet:
    """The sheet with the `given` rules, and with whatever else it takes to seat the names."""
    rules: dict[str, Any] = {**sheet.rules, **given}
    count = len(players.names)
    if can_seat(players, rules) or rules["stock"] or count not in (3, 4, 5, 6, 8):
        return with_typed_rules(sheet, given)
    five_alone = count == 5 and rules["auction"] != "none"
    fit: dict[str, object] = {"players": count, "called_partner": five_alone}
    fit["sides"] = players.sides if players.sides > 2 else 0
    if count != rules["players"]:
        deck = DECKS[rules["deck"]]
        least = deck.copies * len(deck.ranks) * len(SUITS) % count
        fit["widow"] = _WIDOW_FOR_THREE.get(rules["deck"], least) if count == 3 else least
    return with_typed_rules(sheet, fit | dict(given))


def refitted(table: Table, sheet: Sheet, given: Mapping[str, object]) -> Sheet:
    """Another sheet for a table that is seated already. Six or eight keep the teams that they have."""
    sides = len(table.sides) if len(table.players) > 5 else 0
    return fitted_to(Players(table.players, sides), sheet, given)
