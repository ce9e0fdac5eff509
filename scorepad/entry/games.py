"""The changes that touch a whole game: its rules, who sits where, and stopping it early."""

from collections.abc import Mapping, Sequence

from scorepad.entry.deals import in_play
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import read_house_rules, with_typed_rules
from scorepad.notation.names import split_rename, whole_name
from scorepad.rules.game import Game, Standings, replay
from scorepad.rules.table import Table, folded
from scorepad.rules.winning import leader
from scorepad.wording import quoted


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
