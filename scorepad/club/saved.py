"""Saved club nights, and the games that their tables were kept in."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from scorepad.club.members import Members
from scorepad.club.names import plain
from scorepad.club.night import Board, ClubTable, Night, Totals, is_for_a_club, versus
from scorepad.club.night_format import date_in, night_text, players_in, read_night
from scorepad.club.slips import slip_for
from scorepad.errors import ScorepadError
from scorepad.notation.dates import Period
from scorepad.notation.names import read_name
from scorepad.notation.text import reads
from scorepad.rules.game import Standings
from scorepad.rules.table import folded
from scorepad.storage import files
from scorepad.storage.games import everyone_in, games
from scorepad.storage.guard import Kin, Piece, piece
from scorepad.storage.home import identity
from scorepad.storage.keeper import Keeper
from scorepad.storage.sheets import new_sheet
from scorepad.storage.shelves import GAMES, NIGHTS
from scorepad.wording import listed


def _pieces(night: Night) -> list[Piece]:
    """Players are known by their places in the list, so that a mended name is no loss."""
    places = {player: place for place, player in enumerate(night.players)}
    settings = *night.sheet.rules.values(), night.deals, night.last_round, night.seed, night.bye, night.rank
    pieces = [piece("night", ["head"], {"settings": settings, "ended": night.ended, "event": night.event})]
    for place, (player, total) in enumerate(zip_longest(night.players, night.imported)):
        pieces.append(
            piece("player", [place], {"place": place, "left": player in night.left, "total": total})
        )
    for number, played in enumerate(night.rounds):
        seats = {
            table.number: tuple(tuple(map(places.get, pair)) for pair in table.pairs)
            for table in played.tables
        }
        drawn = frozenset(seats.items()) if night.draws else None
        pieces.append(piece("round", [number], {"number": number, "seats": drawn}))
        pieces += [
            _slip_piece(number, table, seats[table.number])
            for table in played.tables
            if table.slip or table.game
        ]
    return pieces


def _slip_piece(number: int, table: ClubTable, pairs: tuple[tuple[int | None, ...], ...]) -> Piece:
    """Within its round, a slip is still the same one while a pair, its four players or its figures are."""
    marks = [*pairs, frozenset(pairs[0] + pairs[1]), (table.number, table.slip, table.game)]
    figures = {"pairs": pairs, "scores": table.slip, "game": table.game}
    return piece("slip", [(number, mark) for mark in marks], figures)


@lru_cache(maxsize=2)  # the desk reads the same text before it asks, as it saves, and for the next question
def _read(data: bytes) -> Night:
    return read_night(files.decode(data))


def kin_of(night: Night) -> Kin:
    first_to_come = {folded(player) for player in night.players if player not in night.late}
    slips = [
        _named_slip(number, table)
        for number, played in enumerate(night.rounds, 1)
        for table in played.tables
        if table.slip or table.game
    ]
    start = None if night.imported else night.seed
    return Kin(night.date, set(map(folded, night.players)), first_to_come, start, slips)


def _named_slip(number: int, table: ClubTable) -> tuple[object, str]:
    totals = listed(table.slip, "to") if table.slip else f"the game {table.game}"
    name = f"round {number}, table {table.number} ({versus(table.pairs)}, {totals})"
    return (number, table.pairs, table.slip, table.game), name


def board_of(night: Night, warn: Callable[[str], None]) -> Board:
    """The night with its tables' games read afresh, so that a slip follows later edits."""
    kept = [table for played in night.rounds for table in played.tables if table.game and not table.slip]
    totals: dict[ClubTable, Totals | None] = {}
    unopened = list(kept)
    for table in kept:
        totals[table] = None  # a game that does not open may have begun, so it is counted as in play
        for _, standings in games.load_all([GAMES.path(table.game or "")], warn):
            unopened.remove(table)
            totals[table] = slip_for(table, standings)
            if not standings.game.entries:
                del totals[table]
            if warning := strangers(table, standings):
                warn(warning)
    return Board(night, totals, unopened)


def quietly(night: Night) -> Board:
    """The night's board, for a second look whose warnings are given elsewhere."""
    return board_of(night, lambda _: None)


def saved_boards(
    warn: Callable[[str], None], paths: Iterable[Path] | None = None, period: Period | None = None
) -> dict[Path, Board]:
    """The nights that open, earliest first: by default, all that are saved."""
    if paths is None:
        paths = NIGHTS.saved()
    opened = nights.load_all(sorted(paths, key=files.last_played), warn)
    boards = [(path, board_of(night, warn)) for path, night in opened if not period or period.has(night.date)]
    return dict(sorted(boards, key=lambda found: found[1].night.date))


def players_by_night() -> Iterator[tuple[Path, list[str]]]:
    """A night that does not open is left for the commands that count it to warn of."""
    for path in NIGHTS.saved():
        with suppress(ScorepadError):
            yield path, players_in(files.decode(files.read_bytes(path)))


def saved_members() -> Members:
    names = {name for _, players in players_by_night() for name in players}
    return Members(name for name in sorted(names) if reads(read_name, name))


def nights_with(player: str, warn: Callable[[str], None]) -> dict[Path, Night]:
    """Earliest first."""
    paths = [path for path, players in players_by_night() if plain(player) in map(plain, players)]
    return dict(sorted(nights.load_all(paths, warn), key=lambda found: found[1].date))


def last_played_night() -> Path | None:
    """It is never an imported one."""
    for path in sorted(NIGHTS.saved(), key=files.last_played, reverse=True):
        try:
            if not nights.load(path).imported:
                return path
        except ScorepadError:
            return path  # opening it will say what is wrong
    return None


def last_ordinary_night() -> Night | None:
    """The latest by its date that was neither imported nor an event."""
    latest_first = sorted(NIGHTS.saved(), key=lambda path: (_date_of(path), files.last_played(path)))[::-1]
    for _, night in nights.load_all(latest_first, lambda _: None):
        if not (night.imported or night.event):
            return night
    return None


def _date_of(path: Path) -> datetime.date:
    with suppress(ScorepadError):
        return date_in(files.decode(files.read_bytes(path)))
    return datetime.date.min


def blank_night(sheet: str | None) -> Night:
    return Night(datetime.date.today(), new_sheet(sheet, is_for_a_club), ())


def strangers(table: ClubTable, standings: Standings) -> str | None:
    """A warning, if a table's game is not about its players: two home folders may have been merged."""
    if everyone_in(standings).keys() & set(map(folded, sum(table.began_as, table.players))):
        return None
    return (
        f"table {table.number} is {versus(table.pairs)}, but its game {table.game} is "
        f"{listed(standings.table.side_names, 'against')}. If that is another game, type the slip with "
        "`scorepad club score`."
    )


def night_of(game: Path, warn: Callable[[str], None]) -> Path | None:
    """The night that this game belongs to, if any."""
    for path, night in nights.load_all(NIGHTS.saved(), warn):
        kept = (GAMES.path(table.game) for played in night.rounds for table in played.tables if table.game)
        if identity(game) in map(identity, kept):
            return path
    return None


nights = Keeper(
    shelf=NIGHTS,
    undo_command="scorepad club undo",
    correcting="`scorepad club score` can change any slip.",
    text=night_text,
    read=_read,
    entered=lambda night: night,
    pieces=_pieces,
    signature=r"scorepad club night|\[\[round",
)
