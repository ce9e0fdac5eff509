"""Starting a game, and the changes that touch all of it."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.entry.house_rules import read_house_rules, with_typed_rules
from scorepad.entry.names import find_player, players_starting, read_name, whole_name
from scorepad.entry.text import check_length
from scorepad.errors import ScorepadError
from scorepad.rules.game import Game, Standings, replay
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.rules.winning import leader
from scorepad.wording import quoted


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


def start(players: tuple[str, ...], sheet: Sheet, seating: Seating, today: datetime.date) -> Game:
    table = Table(players, with_typed_rules(sheet, seating.house_rules))
    return Game(
        table, table.seats[0] if seating.dealer is None else find_player(seating.dealer, table), today
    )


def rematch(last: Standings, seating: Seating, today: datetime.date) -> Game:
    if seating.names or seating.sheet is not None:
        raise ScorepadError("--rematch keeps the players and the sheet. Leave out those, or --rematch.")
    if seating.dealer is None:
        seating = seating._replace(dealer=last.table.names[last.dealer])
    return start(last.table.players, last.table.sheet, seating, today)


def edit_game(standings: Standings, rules: Sequence[str], renames: Sequence[str], end: bool) -> Game:
    game = _change_rules(standings, read_house_rules(rules)) if rules else standings.game
    for text in renames:
        game = _rename(game, text)
    return _end(replay(game)) if end else game


def _change_rules(standings: Standings, rules: Mapping[str, object]) -> Game:
    """The game under new house rules, provided every finished deal can still be settled."""
    table = standings.table
    changed = standings.game._replace(table=Table(table.players, with_typed_rules(table.sheet, rules)))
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


def _rename(game: Game, text: str) -> Game:
    table = game.table
    old, new = _split_rename(text, table)
    players = tuple(new if seat == old else table.names[seat] for seat in table.seats)
    return game._replace(table=Table(players, table.sheet))


def _end(standings: Standings) -> Game:
    if standings.win:
        raise ScorepadError(f"the game is over already, won by {standings.winner_name}.")
    if leader(standings.totals) is None:
        raise ScorepadError(
            f"nobody leads: the game is tied at {max(standings.totals.values()):,}.\n"
            "Play another deal, or leave it unfinished and start the next with `scorepad new`."
        )
    return standings.game._replace(ended=True)


def _split_rename(text: str, table: Table) -> tuple[Who, str]:
    """Either name may hold an equals sign, so cut where a player's name ends."""
    check_length(text)
    cuts = [cut for cut, char in enumerate(text) if char == "="]
    if not cuts:
        raise ScorepadError(f"cannot read {quoted(text)} as a change of name. Write OLD=NEW.")
    whole = [cut for cut in cuts if whole_name(text[:cut], table)]
    cut = (whole or [cut for cut in cuts if players_starting(text[:cut], table)] or cuts)[0]
    return find_player(text[:cut], table), read_name(text[cut + 1 :])
