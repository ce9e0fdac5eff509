"""Renaming a saved game or night, putting it aside and bringing it back. Its history goes with it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.messages import ScorepadError, quoted
from scorepad.rules.table import folded
from scorepad.storage import files
from scorepad.storage.files import saving
from scorepad.storage.history import History
from scorepad.storage.home import is_path
from scorepad.storage.keeper import Keeper

_ASIDE = ".deleted-"  # NAME.toml.deleted-1 is no .toml file, so nothing lists it


class Mover(NamedTuple):
    keeper: Keeper[Any, Any]
    warn: Callable[[str], None]

    def rename(self, path: Path, name: str) -> Path:
        """A bare name stays in the file's own folder."""
        shelf = self.keeper.shelf
        to = shelf.path(name) if is_path(name) else path.with_name(shelf.path(name).name)
        self._check_kind(path)
        shelf.remember(to)
        self._move(path, to, current=to)
        return to

    def delete(self, path: Path) -> None:
        self._check_kind(path)
        self.keeper.shelf.remember(path)
        number = max(_put_aside(path), default=0) + 1
        self._move(path, path.with_name(f"{path.name}{_ASIDE}{number}"), current=None)

    def undelete(self, name: str) -> Path:
        """Bring one back. If the name was deleted twice, it is the one deleted last."""
        shelf = self.keeper.shelf
        wanted = shelf.path(name)
        for path in wanted, *(path for path in shelf.elsewhere() if folded(path.stem) == folded(name)):
            if aside := _put_aside(path):
                back = aside[max(aside)].with_suffix("")
                self._move(aside[max(aside)], back, current=back)
                return back
        raise ScorepadError(
            f"no deleted {shelf.noun} is called {quoted(name)}. "
            f"They are the {_ASIDE}N files in {wanted.parent}."
        )

    def _check_kind(self, path: Path) -> None:
        if not self.keeper.is_one(path):
            raise ScorepadError(f"{path} is no scorepad {self.keeper.shelf.noun}, so it stays as it is.")

    def _move(self, path: Path, to: Path, current: Path | None) -> None:
        """The history is copied first and cleared last, so that wherever a kill leaves the file, it has one.

        `current` is the one to go on with, if this was the current one.
        """
        shelf = self.keeper.shelf
        advice = f"Rename that {shelf.noun} first, or choose another name."
        refusal = ScorepadError(f"{to} exists, and is never overwritten. {advice}")
        with saving(to):
            if os.path.lexists(to):
                raise refusal
        was_current, is_a_link = shelf.is_current(path), path.is_symlink()
        with self.keeper.locked(path) as old, self.keeper.locked(to, exists=False) as new:
            if os.path.lexists(to):
                raise refusal
            self._keep_a_lost_one(to, moving=path)
            try:
                if not is_a_link:  # a link's history is beside the file that it leads to
                    old.copy_to(new)
                files.rename(path, to)
                if was_current:
                    shelf.make_current(current)
            except (OSError, ScorepadError):
                if os.path.lexists(to):
                    files.rename(to, path)
                _remove(new)
                raise
        _remove(new if is_a_link else old)

    def _keep_a_lost_one(self, to: Path, moving: Path) -> None:
        """A file of the new name may have been lost, so that its history is the last copy of it."""
        lost = self.keeper.last_good(to)
        if lost and not files.same_text(lost[1], moving.read_bytes()):
            kept = files.keep_beside(to, lost[1])
            self.warn(f"an earlier {self.keeper.shelf.noun} of that name was lost. It is kept as {kept}")


def _remove(history: History) -> None:
    with suppress(OSError):  # what is left is only a spare copy
        history.clear()
        history.lock.unlink()
        history.folder.rmdir()


def _put_aside(path: Path) -> dict[int, Path]:
    with suppress(OSError):
        parts = ((file, *file.name.rpartition(_ASIDE)) for file in path.parent.iterdir())
        numbered = ((file, name, number) for file, name, _, number in parts if number.isdecimal())
        return {int(number): file for file, name, number in numbered if folded(name) == folded(path.name)}
    return {}
