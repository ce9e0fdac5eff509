"""The game as a whole: setting it up, changing its rules or who sits where, and stopping it early."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorepad.entry.deals import in_play
from scorepad.messages import ScorepadError, quoted
from scorepad.notation.house_rules import read_house_rules, with_settings, with_typed_rules
from scorepad.notation.names import Players, find_player, split_rename, whole_name
from scorepad.rules.cards import DECKS, SUITS
from scorepad.rules.game import Game, Standings, leader, replay
from scorepad.rules.sheet import Sheet, side_count
from scorepad.rules.table import Table, folded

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


def edit_game(
    standings: Standings, sheet: Sheet | None, rules: Sequence[str], renames: Sequence[str], end: bool
) -> Game:
    game, table = standings.game, standings.table
    if sheet:
        game = _under(standings, refitted(table, sheet, read_house_rules(rules)), "sheet")
    elif rules:
        game = _under(standings, with_settings(table.sheet, rules), "rule")
    for text in renames:
        game = rename(game, text)
    return _end(replay(game)) if end else game


def _under(standings: Standings, sheet: Sheet, what: str) -> Game:
    """The game under other rules, provided every finished deal can still be settled."""
    table = standings.table
    changed = standings.game._replace(table=Table(table.players, sheet))
    if standings.game.entries and _shape(changed.table) != _shape(table):
        how = "--rematch --rule KEY=VALUE" if what == "rule" else "NAMES --sheet SHEET"
        raise ScorepadError(
            f"that {what} changes who plays with whom, or how meld is declared, so what has been played "
            f"would not stand.\nStart another game with it: scorepad new {how}"
        )
    try:
        reopened = replay(changed).open
        if reopened and reopened.number <= len(standings.rows):
            raise ScorepadError(f"deal {reopened.number} would lack {reopened.missing.words(table)}.")
    except ScorepadError as error:
        reason = str(error).splitlines()[0]
        raise ScorepadError(
            f"that {what} does not fit what has been played: {reason}\n"
            f"Edit that deal first, or keep the {what}."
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


def change_seats(standings: Standings, texts: Sequence[str]) -> Game:
    """Apply each OLD=NEW change of seat. Finished entries keep their names; an open deal takes the new."""
    table = standings.table
    for text in texts:
        place, name = split_rename(text, table.players)
        seat, other = table.seats[place], whole_name(name, table)
        if other == seat or (other and other not in table.seats):
            raise ScorepadError(f"{quoted(name)} is no other player. To respell a name, use `edit --rename`.")
        swap = {seat: table.names[other], other: table.names[seat]} if other else {seat: name}
        table = table.with_players(tuple(swap.get(seat, table.names[seat]) for seat in table.seats))
    sat = [row.table.players for row in standings.rows]
    if standings.open:
        sat.append(table.players)
    return _reseated(in_play(standings), table, sat)


def rename(game: Game, text: str) -> Game:
    """Apply an OLD=NEW change of name to every deal that the player sat for, even if they have left."""
    sat = [entry.players or game.table.players for entry in game.entries]
    by_fold = {folded(name): name for players in (*sat, game.table.players) for name in players}
    everyone = list(by_fold.values())
    place, new = split_rename(text, everyone)

    def renamed(players: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if folded(name) == folded(everyone[place]) else name for name in players)

    return _reseated(game, game.table.with_players(renamed(game.table.players)), list(map(renamed, sat)))


def _reseated(game: Game, table: Table, sat: Sequence[tuple[str, ...]]) -> Game:
    entries = [
        entry._replace(players=() if table.with_players(players) == table else players)
        for entry, players in zip(game.entries, sat, strict=True)
    ]
    return game._replace(table=table, entries=tuple(entries))
