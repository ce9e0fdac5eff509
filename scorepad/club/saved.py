"""Saved club nights, and the games that their tables were kept in."""

from collections.abc import Callable
from pathlib import Path

from scorepad.club.night import Board, Night, Totals
from scorepad.club.night_format import night_text, read_night
from scorepad.club.slips import slip_of
from scorepad.storage import files
from scorepad.storage.games import games
from scorepad.storage.home import identity
from scorepad.storage.keeper import Keeper
from scorepad.storage.shelves import GAMES, NIGHTS
from scorepad.wording import counted


def _lacking(now: Night, saved: Night) -> str:
    if slips := _slips(saved) - _slips(now):
        return counted(len(slips), "slip")
    return counted(gone, "round") if (gone := len(saved.rounds) - len(now.rounds)) > 0 else ""


def _slips(night: Night) -> set[tuple[int, int]]:
    tables = [(number, table) for number, played in enumerate(night.rounds) for table in played.tables]
    return {(number, table.number) for number, table in tables if table.slip or table.game}


def board_of(night: Night, warn: Callable[[str], None]) -> Board:
    """The night's board, with its tables' games read afresh so that their totals follow any edits."""
    kept = [table.game for played in night.rounds for table in played.tables if table.game and not table.slip]
    # A game that does not open may have begun, so it is counted as in play.
    totals: dict[str, Totals | None] = dict.fromkeys(kept)
    names = {GAMES.path(name): name for name in kept}
    for path, standings in games.load_all(names, warn):
        totals[names[path]] = slip_of(standings)
        if not standings.game.entries:
            del totals[names[path]]
    return Board(night, totals)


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
    read=lambda data: read_night(files.decode(data)),
    entered=lambda night: night,
    lacking=_lacking,
)
