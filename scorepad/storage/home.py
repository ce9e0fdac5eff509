"""scorepad's home folder: where it is, the games and nights on its shelves, and which of each is current."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from scorepad.messages import ScorepadError, nearest, quoted
from scorepad.rules.table import folded
from scorepad.storage.files import last_played, real, saving, write_whole

_OTHER_PROGRAMS = ("._", ".#", ".~", "~$")  # what macOS and editors leave beside a file


def home() -> Path:
    if folder := os.environ.get("SCOREPAD_HOME"):
        return as_path(folder)
    if sys.platform == "win32":
        return Path.home() / "scorepad"
    if sys.platform == "darwin":
        return as_path("~/Library/Application Support/scorepad")
    data = os.environ.get("XDG_DATA_HOME", "")
    return as_path(data if data.startswith("/") else "~/.local/share") / "scorepad"


def make_folder(folder: Path) -> None:
    """A home folder that has to be made on the way is its owner's alone."""
    if folder.is_relative_to(home()):
        home().mkdir(0o700, parents=True, exist_ok=True)
    folder.mkdir(parents=True, exist_ok=True)


def note_down(path: Path, line: str | Path) -> None:
    """Replace one of the home folder's one-line files, such as the one that names the current game."""
    with saving(path):
        make_folder(path.parent)
        write_whole(path, os.fsencode(line) + b"\n")


def as_path(text: str) -> Path:
    if not text.strip() or min(text) < " ":
        raise ScorepadError(f"{quoted(text)} cannot be the name of a file. Give a name or a path.")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path.expanduser raises on an unknown ~name)


def is_path(name: str) -> bool:
    """Whether a game or a sheet was given as a file rather than by name."""
    return name.lower().endswith(".toml") or "/" in name or os.sep in name


def toml_files(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() == ".toml"]
    except OSError:
        return []
    return sorted(path for path in paths if not path.name.startswith(_OTHER_PROGRAMS))


def as_on_disk(path: Path) -> Path:
    """The path with the file's name spelt as it is on disk, for disks that ignore case."""
    with suppress(OSError):
        names = os.listdir(path.parent)  # noqa: PTH208 (thousands of games need not each become a Path)
        if path.name not in names:
            return next((path.with_name(name) for name in names if folded(name) == folded(path.name)), path)
    return path


def distinct(paths: Iterable[Path]) -> list[Path]:
    """Each file once, however many paths and links lead to it."""
    return list({identity(path): path for path in paths}.values())


def identity(path: Path) -> object:
    with suppress(OSError):
        if (status := path.stat()).st_ino:  # on WebDAV and the like, every file's is 0
            return status.st_dev, status.st_ino
    return real(path)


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
        wanted = name.casefold()
        named = [file for file in self.saved() if wanted in (file.stem.casefold(), file.name.casefold())]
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


GAMES = Shelf("game", "", "scorepad games", "`scorepad games` lists them, and `scorepad new` starts one.")
NIGHTS = Shelf("night", "-night", "scorepad club nights", "`scorepad club new` starts one.")


def environments_game() -> str | None:
    return os.environ.get("SCOREPAD_GAME") or None
