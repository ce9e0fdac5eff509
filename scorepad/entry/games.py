"""Starting a game, and the changes that touch all of it."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorepad.entry.seats import rename
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import read_house_rules, with_typed_rules
from scorepad.notation.names import find_player
from scorepad.notation.players import Players
from scorepad.rules.cards import DECKS, SUITS
from scorepad.rules.game import Game, Standings, replay
from scorepad.rules.sheet import Sheet, side_count
from scorepad.rules.table import Table
from scorepad.rules.winning import leader

USUAL_SHEETS = {3: "cutthroat", 5: "five-hand", 6: "triple-deck", 8: "triple-deck"}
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


def start(players: Players, sheet: Sheet, setup: Setup, today: datetime.date) -> Game:
    table = Table(players.names, fitted_to(players, sheet, setup.house_rules))
    if not seats(players, table.sheet.rules):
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


def edit_game(standings: Standings, rules: Sequence[str], renames: Sequence[str], end: bool) -> Game:
    game = _change_rules(standings, read_house_rules(rules)) if rules else standings.game
    for text in renames:
        game = rename(game, text)
    return _end(replay(game)) if end else game


def _change_rules(standings: Standings, rules: Mapping[str, object]) -> Game:
    """The game under new house rules, provided every finished deal can still be settled."""
    table = standings.table
    changed = standings.game._replace(table=Table(table.players, with_typed_rules(table.sheet, rules)))
    if standings.game.entries and _shape(changed.table) != _shape(table):
        raise ScorepadError(
            "that rule changes who plays with whom, or how meld is declared, so what has been played "
            "would not "
            "stand.\nStart another game with it: scorepad new --rematch --rule KEY=VALUE"
        )
    try:
        reopened = replay(changed).open
        if reopened and reopened.number <= len(standings.rows):
            raise ScorepadError(f"deal {reopened.number} would lack {reopened.missing.words(table)}.")
    except ScorepadError as error:
        reason = str(error).splitlines()[0]
        raise ScorepadError(
            f"that rule does not fit what has been played: {reason}\nEdit that deal first, or keep the rule."
        ) from None
    return changed


def _shape(table: Table) -> tuple[object, ...]:
    return table.sides, table.hands_to_a_name, table.sheet.called_partner, bool(table.sheet.stock)


def _end(standings: Standings) -> Game:
    if standings.win:
        raise ScorepadError(f"the game is over already, won by {standings.winner_name}.")
    if leader(standings.totals) is None:
        raise ScorepadError(
            f"nobody leads: the game is tied at {max(standings.totals.values()):,}.\n"
            "Play another deal, or leave it unfinished and start the next with `scorepad new`."
        )
    return standings.game._replace(ended=True)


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
