"""The keeper of saved games, and what it compares to tell one version of a game from another."""

from functools import lru_cache

from scorepad.rules.deal import Deal, Entry
from scorepad.rules.game import Standings
from scorepad.rules.table import Table, folded
from scorepad.storage import files
from scorepad.storage.game_format import game_text, read_game
from scorepad.storage.guard import Facts, Piece, piece
from scorepad.storage.home import GAMES
from scorepad.storage.keeper import Keeper, Saved

Change = Saved[Standings]


def _pieces(standings: Standings) -> list[Piece]:
    game = standings.game
    head = {"rules": tuple(game.table.sheet.rules.values()), "ended": game.ended}
    return [piece("game", ["head"], head), *(_entry_piece(entry, game.table) for entry in game.entries)]


def _entry_piece(entry: Entry, table: Table) -> Piece:
    """A deal is still the same one while its contract, its meld or its tricks are."""
    if not isinstance(entry, Deal):
        return piece("adjustment", entry.scores, {**entry.scores, "note": entry.note})
    meld = {("meld", seat): hands for who, hands in entry.meld.items() for seat in who}
    tricks = frozenset(entry.tricks.items())
    keys = "dealer", "bidder", "bid", "trump", "partner", "note"
    figures: dict[object, object] = {key: getattr(entry, key) for key in keys}
    # Any side's tricks, or an ending, may be mended into another's, so these count as one figure.
    ending = entry.ending, entry.by, frozenset(entry.scores.items())
    outcome = (tricks, *ending) if tricks or entry.ending else None
    piles = {("pile", number): True for number in range(1, min(len(tricks), len(table.sides) - 1))}
    marks = [entry.contract, frozenset(meld.items()), *([tricks] if tricks else [])]
    figures |= {"outcome": outcome, "auction": entry.auction or None}
    return piece("deal", marks, {**figures, **meld, **piles})


def everyone_in(standings: Standings) -> dict[str, str]:
    """All who have sat in the game, by their folded names."""
    seatings = {standings.table.players, *(row.table.players for row in standings.rows)}
    return {folded(name): name for players in seatings for name in players}


def facts_of(standings: Standings) -> Facts:
    game = standings.game
    facts: dict[object, str] = {
        (seat, folded(name)): name
        for table in (game.table, *(row.table for row in standings.rows))
        for seat, name in enumerate(table.players)
    }
    facts[tuple(game.table.sheet.rules.values()), game.date] = "its own rules or date"
    if game.ended:
        facts["ended"] = "an early end"
    for number, entry in enumerate(game.entries, 1):
        for figure in _entry_piece(entry, game.table).figures:
            facts[number, figure] = f"deal {number} ({_in_brief(entry)})"
    return facts


def _in_brief(entry: Entry) -> str:
    if not isinstance(entry, Deal):
        return "an adjustment"
    return f"a bid of {entry.bid}" if entry.bid else "no bid"


@lru_cache(maxsize=2)  # one change reads the same text several times
def _read(data: bytes) -> Standings:
    return read_game(files.decode(data))


games = Keeper(
    shelf=GAMES,
    undo_command="scorepad undo",
    correcting="`scorepad edit N` can change any deal.",
    text=game_text,
    read=_read,
    entered=lambda standings: standings.game,
    pieces=_pieces,
    signature=r"scorepad game|first_dealer|\[\[deal",
)
