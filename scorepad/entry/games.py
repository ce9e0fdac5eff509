"""The changes that touch a whole game: its rules, who sits where, and stopping it early."""

from collections.abc import Sequence

from scorepad.entry.deals import in_play
from scorepad.entry.setup import refitted
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import read_house_rules, with_settings
from scorepad.notation.names import split_rename, whole_name
from scorepad.rules.game import Game, Standings, replay
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, folded
from scorepad.rules.winning import leader
from scorepad.wording import quoted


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
    everyone = list(
        {folded(name): name for players in (*sat, game.table.players) for name in players}.values()
    )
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
