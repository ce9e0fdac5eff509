"""Who is in which seat: a substitute, a swap, or a name put right."""

from collections.abc import Sequence
from functools import partial

from scorepad.entry.deals import in_play
from scorepad.entry.names import find_player, players_starting, read_name, whole_name
from scorepad.entry.text import check_length, reads
from scorepad.errors import ScorepadError
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table, Who, folded
from scorepad.wording import quoted


def change_seats(standings: Standings, texts: Sequence[str]) -> Game:
    """Finished entries keep the names they had. An open deal stays with the seats."""
    table = standings.table
    for text in texts:
        seat, name = _split(text, table)
        other = whole_name(name, table)
        if other == seat or (other and other not in table.seats):
            raise ScorepadError(f"{quoted(name)} is no other player. To respell a name, use `edit --rename`.")
        swap = {seat: table.names[other], other: table.names[seat]} if other else {seat: name}
        table = table.seating(tuple(swap.get(seat, table.names[seat]) for seat in table.seats))
    sat = [row.table.players for row in standings.rows] + [table.players] * bool(standings.open)
    return _reseated(in_play(standings), table, sat)


def rename(game: Game, text: str) -> Game:
    """In every deal that the player sat for, even one who has since left."""
    sat = [entry.players or game.table.players for entry in game.entries]
    tables = [game.table, *map(game.table.seating, dict.fromkeys(reversed(sat)))]
    whole = (table for table in tables if whole_name(text.partition("=")[0], table))
    table = next(whole, None) or next(
        (t for t in tables if reads(partial(_split, table=t), text)), game.table
    )
    seat, new = _split(text, table)

    def renamed(players: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if folded(name) == folded(table.names[seat]) else name for name in players)

    return _reseated(game, game.table.seating(renamed(game.table.players)), list(map(renamed, sat)))


def _reseated(game: Game, table: Table, sat: Sequence[tuple[str, ...]]) -> Game:
    entries = [
        entry._replace(players=() if table.seating(players) == table else players)
        for entry, players in zip(game.entries, sat, strict=True)
    ]
    return game._replace(table=table, entries=tuple(entries))


def _split(text: str, table: Table) -> tuple[Who, str]:
    """Either name may hold an equals sign, so cut where a player's name ends."""
    check_length(text)
    cuts = [cut for cut, char in enumerate(text) if char == "="]
    if not cuts:
        raise ScorepadError(f"cannot read {quoted(text)} as a change of name. Write OLD=NEW.")
    whole = [cut for cut in cuts if whole_name(text[:cut], table)]
    cut = (whole or [cut for cut in cuts if players_starting(text[:cut], table)] or cuts)[0]
    return find_player(text[:cut], table), read_name(text[cut + 1 :])
