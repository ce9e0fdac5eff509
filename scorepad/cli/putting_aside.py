"""Renaming a saved game, and putting a game or a night aside or bringing it back."""

from pathlib import Path
from typing import Any

from scorepad.club.saved import night_named, night_of, nights
from scorepad.messages import ScorepadError, for_a_shell, harmless, quoted
from scorepad.sitting import Sitting
from scorepad.storage.games import games
from scorepad.storage.home import GAMES, NIGHTS, Shelf
from scorepad.storage.keeper import Keeper
from scorepad.storage.moving import Mover
from scorepad.terminal import console


def delete_game(sitting: Sitting, name: str) -> str:
    path = _movable_game(name)
    if path == sitting.game:
        raise ScorepadError("that is the game being played. Leave `play` first.")
    return _put_aside(games, path)


def delete_night(sitting: Sitting, name: str) -> str:
    path = NIGHTS.existing(str(night_named(name)))
    if path == sitting.night:
        raise ScorepadError("that is the night at the desk. Leave the desk first.")
    said = _put_aside(nights, path)
    sitting.note_what_stands("putting a night aside")
    return said


def undelete(keeper: Keeper[Any, Any], name: str) -> str:
    """A game that comes back is made the current one, if no other is."""
    back = Mover(keeper, console.warn).undelete(name)
    if keeper is games and GAMES.current() is None:
        GAMES.make_current(back)
    return f"{_name(keeper.shelf, back)} is back."


def rename_game(sitting: Sitting, change: str) -> str:
    old, equals, new = change.rpartition("=")
    if not equals:
        raise ScorepadError(f"cannot read {quoted(change)} as a change of name. Write OLD=NEW.")
    path = _movable_game(old)
    renamed = Mover(games, console.warn).rename(path, new)
    if sitting.game == path:
        sitting.game = renamed
    return f"{_name(GAMES, path)} is now {_name(GAMES, renamed)}."


def _put_aside(keeper: Keeper[Any, Any], path: Path) -> str:
    Mover(keeper, console.warn).delete(path)
    name = for_a_shell(_name(keeper.shelf, path))
    return f"Put aside. To bring it back: {keeper.shelf.list_command} --undelete {name}"


def _movable_game(name: str) -> Path:
    path = GAMES.existing(name)
    if night := night_of(path, console.warn):
        raise ScorepadError(
            f"{_name(GAMES, path)} belongs to the club night {NIGHTS.name(night)}, so it stays as it is.\n"
            "`scorepad club score --delete` takes its table out of the night."
        )
    return path


def _name(shelf: Shelf, path: Path) -> str:
    return harmless(shelf.name(path))
