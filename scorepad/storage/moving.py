"""Renaming a saved game, putting it aside and bringing it back. Its history goes with it."""

import os
from contextlib import suppress
from pathlib import Path

from scorepad.errors import ScorepadError
from scorepad.rules.table import folded
from scorepad.storage import files
from scorepad.storage.failures import saving
from scorepad.storage.games import games
from scorepad.storage.home import is_path
from scorepad.storage.shelves import GAMES
from scorepad.wording import quoted

_ASIDE = ".deleted-"  # NAME.toml.deleted-1 is no .toml file, so nothing lists it


def rename(path: Path, name: str) -> Path:
    """Rename a game and return its new path. Given a bare name, the game stays in its folder."""
    to = GAMES.path(name) if is_path(name) else path.with_name(GAMES.path(name).name)
    _move(path, to, current=to)
    GAMES.remember(to)
    return to


def delete(path: Path) -> None:
    GAMES.remember(path)
    number = max(_put_aside(path), default=0) + 1
    _move(path, path.with_name(f"{path.name}{_ASIDE}{number}"), current=None)


def undelete(name: str) -> Path:
    """Bring back a deleted game and return its path. Of several so named, the last deleted returns."""
    wanted = GAMES.path(name)
    for path in wanted, *(path for path in GAMES.elsewhere() if folded(path.stem) == folded(name)):
        if aside := _put_aside(path):
            back = aside[max(aside)].with_suffix("")
            _move(aside[max(aside)], back, current=back)
            if GAMES.current() is None:
                GAMES.make_current(back)
            return back
    raise ScorepadError(
        f"no deleted game is called {quoted(name)}. They are the {_ASIDE}N files in {wanted.parent}."
    )


def _put_aside(path: Path) -> dict[int, Path]:
    with suppress(OSError):
        parts = ((file, *file.name.rpartition(_ASIDE)) for file in path.parent.iterdir())
        return {
            int(n): file for file, name, _, n in parts if folded(name) == folded(path.name) and n.isdecimal()
        }
    return {}


def _move(path: Path, to: Path, current: Path | None) -> None:
    """Move a game and its history. If it was the current game, `current` becomes the current one."""
    refusal = ScorepadError(
        f"{to} exists, and is never overwritten. Rename that game first, or choose another name."
    )
    with saving(to):
        if os.path.lexists(to):
            raise refusal
    was_current = GAMES.is_current(path)
    with games.locked(path) as old, games.locked(to, exists=False) as new:
        if os.path.lexists(to):
            raise refusal
        files.rename(path, to)
        try:
            if was_current:
                GAMES.make_current(current)
        except ScorepadError:
            files.rename(to, path)
            raise
        if not to.is_symlink():  # a link's history is beside the file that it leads to
            with suppress(OSError):  # the game has moved, so a fault here must not report failure
                old.move_to(new)
    with suppress(OSError):
        spare = new if to.is_symlink() else old
        spare.lock.unlink()
        spare.folder.rmdir()
