"""Starting a game, and the changes that touch all of it."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.entry.fitting import fitted_to, seats
from scorepad.entry.house_rules import read_house_rules, with_typed_rules
from scorepad.entry.names import find_player
from scorepad.entry.players import Players
from scorepad.entry.seating import rename
from scorepad.errors import ScorepadError
from scorepad.rules.game import Game, Standings, replay
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.rules.winning import leader


class Seating(NamedTuple):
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


def start(players: Players, sheet: Sheet, seating: Seating, today: datetime.date) -> Game:
    table = Table(players.names, fitted_to(players, sheet, seating.house_rules))
    if not seats(players, table.sheet.rules):
        raise ScorepadError(
            f"the names make {players.sides} sides, but "
            f"{table.sheet.under('players', 'sides', 'called_partner')} "
            f"there are {len(table.sides)}. Change one or the other."
        )
    return Game(
        table, table.seats[0] if seating.dealer is None else find_player(seating.dealer, table), today
    )


def rematch(last: Standings, seating: Seating, today: datetime.date) -> Game:
    if seating.names or seating.sheet is not None:
        raise ScorepadError("--rematch keeps the players and the sheet. Leave out those, or --rematch.")
    if seating.dealer is None:
        seating = seating._replace(dealer=last.table.names[last.dealer])
    return start(Players(last.table.players), last.table.sheet, seating, today)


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
