"""Where games and club nights are kept, and which of each is current."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from scorepad.errors import ScorepadError
from scorepad.storage.failures import saving
from scorepad.storage.files import last_played
from scorepad.storage.home import (
    as_on_disk,
    as_path,
    distinct,
    home,
    identity,
    is_path,
    make_folder,
    note_down,
    toml_files,
)
from scorepad.wording import nearest, quoted


class Shelf(NamedTuple):
    noun: str
    suffix: str  # ends the names of the "current" and "elsewhere" files in the home folder
    list_command: str
    way_out: str

    @property
    def folder(self) -> Path:
        return home() / f"{self.noun}s"

    def path(self, name: str) -> Path:
        """The file that this name or path stands for, whether or not it exists."""
        path = as_path(name)
        return path if is_path(name) else self.folder / f"{name}.toml"

    def free_paths(self, name: str) -> Iterator[Path]:
        """The paths to try for a new file: this name's, then with -2, -3 and so on."""
        return (self.path(f"{name}-{number}" if number > 1 else name) for number in count(1))

    def name(self, path: Path) -> str:
        return path.stem if path.parent == self.folder else str(path)

    def find(self, name: str) -> Path:
        """The file with this name or path. If none exists, the path is still returned, and fails to load."""
        path = self.path(name)
        if os.path.lexists(path):
            return as_on_disk(path)
        named = [
            file for file in self.saved() if name.casefold() in (file.stem.casefold(), file.name.casefold())
        ]
        if len(named) > 1:
            raise ScorepadError(f"{quoted(name)} could be {named[0]} or {named[1]}. Give the path.")
        if named:
            return named[0]
        return as_path(name) if os.path.isfile(name) else path  # noqa: PTH113 (Path.is_file raises on a long name)

    def existing(self, name: str) -> Path:
        if not os.path.lexists(path := self.find(name)):
            raise self.not_there(path)
        return path

    def not_there(self, path: Path) -> ScorepadError:
        guess = nearest(path.stem, [saved.stem for saved in self.saved()])
        return ScorepadError(f"there is no {self.noun} at {path}.{guess}\n{self.way_out}")

    def saved(self) -> list[Path]:
        """The files in the home folder, and those started or resumed elsewhere that still exist."""
        return distinct([*filter(os.path.lexists, self.elsewhere()), *toml_files(self.folder)])

    def latest(self) -> Path | None:
        return max(self.saved(), key=last_played, default=None)

    def elsewhere(self) -> list[Path]:
        return self._remembered("elsewhere")

    def current(self) -> Path | None:
        return next(iter(self._remembered("current")), None)

    def is_current(self, path: Path) -> bool:
        return (current := self.current()) is not None and identity(as_on_disk(current)) == identity(path)

    def make_current(self, path: Path | None) -> None:
        if path:
            self.remember(path)
        # A path in the home folder is saved as a relative one, so that the folder can move.
        line = path.relative_to(home()) if path and path.parent == self.folder else path
        note_down(self._list("current"), line or "")

    def remember(self, path: Path) -> None:
        if path.parent != self.folder and path not in self.elsewhere():
            with saving(self._list("elsewhere")):
                make_folder(home())
                with self._list("elsewhere").open("ab") as file:
                    file.write(os.fsencode(path) + b"\n")

    def _list(self, which: str) -> Path:
        return home() / f"{which}{self.suffix}"

    def _remembered(self, which: str) -> list[Path]:
        with suppress(OSError):
            lines = self._list(which).read_bytes().splitlines()
            return [home() / os.fsdecode(line) for line in lines if line.strip() and b"\0" not in line]
        return []


GAMES = Shelf(
    "game", "", "scorepad games", "`scorepad games` lists the saved ones, and `scorepad new` starts one."
)
NIGHTS = Shelf("night", "-night", "scorepad club nights", "`scorepad club new` starts one.")


def environments_game() -> str | None:
    return os.environ.get("SCOREPAD_GAME") or None
