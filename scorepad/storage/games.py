"""The keeper of saved games, and how it counts the deals that a file has lost."""

from functools import lru_cache

from scorepad.rules.deal import Deal, Entry
from scorepad.rules.game import Standings
from scorepad.storage import files
from scorepad.storage.game_format import game_text, read_game
from scorepad.storage.keeper import Keeper, Saved
from scorepad.storage.shelves import GAMES
from scorepad.wording import counted

Change = Saved[Standings]


def _lacking(now: Standings, saved: Standings) -> str:
    ours, theirs = now.game.entries, saved.game.entries
    replaced = sum(not _is_the_same(one, other) for one, other in zip(ours, theirs, strict=False))
    gone = max(len(theirs) - len(ours), len(saved.rows) - len(now.rows), 0) or replaced
    return counted(gone, "deal") if gone else ""


def _is_the_same(one: Entry, other: Entry) -> bool:
    """Whether one entry could be a correction of the other: two deals share a contract, meld or tricks."""
    if isinstance(one, Deal) and isinstance(other, Deal):
        return one.contract == other.contract or one.meld == other.meld or one.tricks == other.tricks != {}
    return type(one) is type(other)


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
    lacking=_lacking,
)
