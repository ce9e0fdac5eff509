"""The home folder: where games are, and which is current."""

import datetime
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from scorepad.errors import ScorepadError
from scorepad.rules.table import folded
from scorepad.storage.failures import saving
from scorepad.storage.files import real, write_whole
from scorepad.storage.keeper import last_played
from scorepad.wording import for_a_shell, nearest, quoted

_OTHER_PROGRAMS = ("._", ".#", ".~", "~$")  # what macOS and editors leave beside a file


def home() -> Path:
    if folder := os.environ.get("SCOREPAD_HOME"):
        return as_path(folder)
    if sys.platform == "win32":
        # The Microsoft Store's Python redirects this folder, and only one that exists shows where to.
        asked = as_path(os.environ.get("APPDATA") or "~/AppData/Roaming") / "scorepad"
        with suppress(OSError):
            asked.mkdir(exist_ok=True)
        return real(asked)
    if sys.platform == "darwin":
        return as_path("~/Library/Application Support/scorepad")
    data = os.environ.get("XDG_DATA_HOME", "")
    return as_path(data if data.startswith("/") else "~/.local/share") / "scorepad"


def games_folder() -> Path:
    return home() / "games"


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
    """With the file's own spelling, on a disk that would open it by any."""
    with suppress(OSError):
        names = os.listdir(path.parent)  # noqa: PTH208 (thousands of games need not each become a Path)
        if path.name not in names:
            return next((path.with_name(name) for name in names if folded(name) == folded(path.name)), path)
    return path


def dated_paths(folder: Path, date: datetime.date | None) -> Iterator[Path]:
    """The names to try for a new file: the day's, then that with -2, -3 and so on."""
    return (folder / (f"{date}-{number}.toml" if number > 1 else f"{date}.toml") for number in count(1))


def game_path(name: str) -> Path:
    """Where a game of this name or path belongs."""
    path = as_path(name)
    return path if is_path(name) else games_folder() / f"{name}.toml"


def find_game(name: str) -> Path:
    """A game by its name or path. One whose file is gone is left for the reader to explain."""
    path = game_path(name)
    if os.path.lexists(path):
        return as_on_disk(path)
    saved = saved_games()
    named = [game for game in saved if name.casefold() in (game.stem.casefold(), game.name.casefold())]
    if len(named) > 1:
        raise ScorepadError(f"{quoted(name)} could be {named[0]} or {named[1]}. Give the path.")
    if named:
        return named[0]
    return as_path(name) if os.path.isfile(name) else path  # noqa: PTH113 (Path.is_file raises on a long name)


def existing_game(name: str) -> Path:
    path = find_game(name)
    if not os.path.lexists(path):
        raise no_such_game(path)
    return path


def no_such_game(path: Path) -> ScorepadError:
    guess = nearest(path.stem, [game.stem for game in saved_games()])
    return ScorepadError(
        f"there is no game at {path}.{guess}\n"
        "`scorepad games` lists the saved ones, and `scorepad new` starts one."
    )


def saved_games() -> list[Path]:
    """Those in the home folder, and those started or resumed elsewhere that are still there."""
    paths = [*filter(os.path.lexists, _remembered("elsewhere")), *toml_files(games_folder())]
    return distinct(paths)


def distinct(paths: Iterable[Path]) -> list[Path]:
    """Each file once, however many paths and links lead to it."""
    return list({identity(path): path for path in paths}.values())


def identity(path: Path) -> object:
    with suppress(OSError):
        if (status := path.stat()).st_ino:  # on WebDAV and the like, every file's is 0
            return status.st_dev, status.st_ino
    return real(path)


def no_current_game() -> ScorepadError | None:
    """What to say where there are games, but none is marked as the current one."""
    if not (saved := saved_games()):
        return None
    last = max(saved, key=last_played)
    name = for_a_shell(last.stem if last.parent == games_folder() else last)
    return ScorepadError(
        f"no game is the current one. To go back to the last played:\n  scorepad resume {name}"
    )


def current_game() -> Path | None:
    return next(iter(_remembered("current")), None)


def make_current(path: Path) -> None:
    at_home = path.parent == games_folder()
    # Relative, so that the home folder can move.
    line = os.fsencode(path.relative_to(home()) if at_home else path) + b"\n"
    with saving(home() / "current"):
        home().mkdir(parents=True, exist_ok=True)
        if not at_home and path not in _remembered("elsewhere"):
            with (home() / "elsewhere").open("ab") as file:
                file.write(line)
        write_whole(home() / "current", line)


def _remembered(file: str) -> list[Path]:
    with suppress(OSError):
        lines = (home() / file).read_bytes().splitlines()
        return [home() / os.fsdecode(line) for line in lines if line and b"\0" not in line]
    return []
