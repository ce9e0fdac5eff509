"""Who is in which seat: a substitute, a swap, or a name put right."""

from collections.abc import Sequence

from scorepad.entry.deals import in_play
from scorepad.errors import ScorepadError
from scorepad.notation.names import split_rename, whole_name
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table, folded
from scorepad.wording import quoted


def change_seats(standings: Standings, texts: Sequence[str]) -> Game:
    """Finished entries keep the names they had. An open deal stays with the seats."""
    table = standings.table
    for text in texts:
        place, name = split_rename(text, table.players)
        seat, other = table.seats[place], whole_name(name, table)
        if other == seat or (other and other not in table.seats):
            raise ScorepadError(f"{quoted(name)} is no other player. To respell a name, use `edit --rename`.")
        swap = {seat: table.names[other], other: table.names[seat]} if other else {seat: name}
        table = table.with_players(tuple(swap.get(seat, table.names[seat]) for seat in table.seats))
    sat = [row.table.players for row in standings.rows] + [table.players] * bool(standings.open)
    return _reseated(in_play(standings), table, sat)


def rename(game: Game, text: str) -> Game:
    """In every deal that the player sat for, even one who has since left."""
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
