"""Saved club nights, and the games that their tables were kept in."""

from collections.abc import Callable
from pathlib import Path

from scorepad.club.night import Board, Night, Totals
from scorepad.club.night_format import night_text, read_night
from scorepad.club.slips import slip_of
from scorepad.storage import files, games
from scorepad.storage.home import identity
from scorepad.storage.keeper import Keeper
from scorepad.storage.shelves import GAMES, NIGHTS
from scorepad.wording import counted


class _Nights(Keeper[Night, Night]):
    shelf, undo_command = NIGHTS, "scorepad club undo"
    correcting = "`scorepad club score` can change any slip."

    def text(self, entered: Night) -> str:
        return night_text(entered)

    def read(self, data: bytes) -> Night:
        return read_night(files.decode(data))

    def entered(self, replayed: Night) -> Night:
        return replayed

    def lacking(self, now: Night, saved: Night) -> str:
        slips = _slips(saved) - _slips(now)
        if slips:
            return counted(len(slips), "slip")
        return counted(gone, "round") if (gone := len(saved.rounds) - len(now.rounds)) > 0 else ""


def _slips(night: Night) -> set[tuple[int, int]]:
    rounds = enumerate(night.rounds)
    return {
        (number, table.number)
        for number, played in rounds
        for table in played.tables
        if table.slip or table.game
    }


def board(night: Night, warn: Callable[[str], None]) -> Board:
    """With its tables' games read afresh, so that a slip follows later edits."""
    kept = [table.game for played in night.rounds for table in played.tables if table.game and not table.slip]
    totals: dict[str, Totals | None] = dict.fromkeys(
        kept
    )  # one that does not open has begun, for all we know
    names = {GAMES.path(name): name for name in kept}
    for path, standings in games.load_all(names, warn):
        totals[names[path]] = slip_of(standings)
        if not standings.game.entries:
            del totals[names[path]]
    return Board(night, totals)


def night_of(game: Path, warn: Callable[[str], None]) -> Path | None:
    """The night that this game belongs to, if any."""
    for path, night in load_all(NIGHTS.saved(), warn):
        kept = (GAMES.path(table.game) for played in night.rounds for table in played.tables if table.game)
        if identity(game) in map(identity, kept):
            return path
    return None


_keeper = _Nights()
load, load_all, setback = _keeper.load, _keeper.load_all, _keeper.setback
create, change, undo, redo, restore = (
    _keeper.create,
    _keeper.change,
    _keeper.undo,
    _keeper.redo,
    _keeper.restore,
)
