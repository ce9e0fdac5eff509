"""Finding scorepad's home folder, and comparing paths across links and case-insensitive disks."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from scorepad.errors import ScorepadError
from scorepad.rules.table import folded
from scorepad.storage.failures import saving
from scorepad.storage.files import real, write_whole
from scorepad.wording import quoted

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
