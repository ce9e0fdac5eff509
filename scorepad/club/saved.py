"""Saved club nights, and the games that their tables were kept in."""

import datetime
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from scorepad.club.names import Members, plain
from scorepad.club.night import Board, ClubTable, Night, Totals, is_for_a_club, versus
from scorepad.club.night_format import date_in, night_text, players_in, read_night
from scorepad.club.report import table_words
from scorepad.club.slips import slip_for
from scorepad.messages import ScorepadError, listed
from scorepad.notation.dates import read_day
from scorepad.notation.names import read_name
from scorepad.notation.text import reads
from scorepad.rules.game import Standings
from scorepad.rules.table import folded
from scorepad.storage import files
from scorepad.storage.games import everyone_in, games
from scorepad.storage.guard import Facts, Piece, piece
from scorepad.storage.home import GAMES, NIGHTS, identity
from scorepad.storage.keeper import Keeper
from scorepad.storage.sheets import new_sheet


def _pieces(night: Night) -> list[Piece]:
    """Players are known by their places in the list, so that a mended name is no loss."""
    places = {player: place for place, player in enumerate(night.players)}
    settings = *night.sheet.rules.values(), night.deals, night.last_round, night.seed, night.bye, night.rank
    pieces = [piece("night", ["head"], {"settings": settings, "ended": night.ended, "event": night.event})]
    for place, (player, total) in enumerate(zip_longest(night.players, night.imported)):
        figures = {"place": place, "left": player in night.left, "total": total}
        pieces.append(piece("player", [place], figures))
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


def facts_of(night: Night) -> Facts:
    """A draw is no fact until it has a slip, since a later copy may have drawn that round again."""
    board = quietly(night)
    facts: dict[object, str] = {folded(player): player for player in night.players}
    settings = {**night.sheet.rules, "date": night.date, "bye": night.bye, "event": night.event}
    facts |= {("setting", key, value): f"{key} {str(value).lower()}" for key, value in settings.items()}
    facts |= {("left", folded(player)): f"{player} leaving" for player in night.left}
    for player, total in zip(night.players, night.imported, strict=False):
        facts[folded(player), total] = f"{total} for {player}"
    if night.ended:
        facts["ended", True] = "the end of the night"
    for number, played in enumerate(night.rounds, 1):
        for table in played.tables:
            where = f"round {number}, table {table.number}"
            for pair, total in zip(table.pairs, board.totals(table) or (), strict=False):
                facts[number, frozenset(map(folded, pair)), total] = f"{where} ({table_words(board, table)})"
            if table in board.games and not board.totals(table):
                facts[number, "game", table.game] = f"{where} in play"
        for player in played.unseated if night.draws and board.slips(played) else ():
            facts[number, folded(player)] = f"{player} sitting out round {number}"
    return facts


def board_of(night: Night, warn: Callable[[str], None]) -> Board:
    """The night with its tables' games read afresh, so that a slip follows later edits."""
    totals: dict[ClubTable, Totals | None] = {}
    unopened = []
    for table in (table for played in night.rounds for table in played.tables):
        if table.slip or not table.game:
            continue
        path = GAMES.path(table.game)
        try:
            standings = tables_game(table, path)
        except ScorepadError as error:
            warn(f"on {night.date}, table {table.number}'s game does not open, and cannot count.\n{error}")
            unopened.append(table)
            totals[table] = None  # it may have begun, so it is counted as in play
            continue
        for loss in games.losses(path):
            warn(loss)
        if standings.game.entries:
            totals[table] = slip_for(table, standings)
    return Board(night, totals, unopened)


def quietly(night: Night) -> Board:
    """The night's board, for a second look whose warnings are given elsewhere."""
    return board_of(night, lambda _: None)


def saved_boards(warn: Callable[[str], None]) -> dict[Path, Board]:
    """The nights that open, earliest first."""
    opened = nights.load_all(sorted(NIGHTS.saved(), key=files.last_played), warn)
    boards = [(path, board_of(night, warn)) for path, night in opened]
    return dict(sorted(boards, key=lambda found: found[1].night.date))


def night_named(name: str) -> Path:
    """The night with this name or path or, failing that, of this date. It may not exist."""
    path, today = NIGHTS.find(name), datetime.date.today()
    if os.path.lexists(path) or nights.last_good(path) or not reads(lambda text: read_day(text, today), name):
        return path
    day = read_day(name, today)
    of_that_day = [saved for saved in NIGHTS.saved() if _date_of(saved) == day]
    if len(of_that_day) > 1:
        raise ScorepadError(f"the night of {day} could be {listed(map(NIGHTS.name, of_that_day))}. Name one.")
    return of_that_day[0] if of_that_day else path


def players_by_night() -> Iterator[tuple[Path, list[str]]]:
    """A night that does not open is left for the commands that count it to warn of."""
    for path in NIGHTS.saved():
        with suppress(ScorepadError):
            yield path, players_in(files.decode(files.read_bytes(path)))


def saved_members() -> Members:
    names = {name for _, players in players_by_night() for name in players}
    return Members(name for name in sorted(names) if reads(read_name, name))


def new_members_lines(players: Iterable[str]) -> list[str]:
    """Name those who are on no saved night yet. On a club's first night that is everyone, and goes unsaid."""
    members = saved_members()
    new = [player for player in players if player not in members]
    if not (new and members.names):
        return []
    return [f"New {'members' if new[1:] else 'member'}: {listed(new, 'and')}."]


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


def tables_game(table: ClubTable, path: Path) -> Standings:
    """A game with none of the table's players is another one of the same name, and is refused."""
    standings = games.load(path)
    if not everyone_in(standings).keys() & set(map(folded, sum(table.began_as, table.players))):
        raise ScorepadError(
            f"{path}: it is {listed(standings.table.side_names, 'against')}, but table {table.number} is "
            f"{versus(table.pairs)}.\nType that table's slip with `scorepad club score`."
        )
    return standings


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
