"""The home folder: where games are, and which is current."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from scorepad.errors import ScorepadError
from scorepad.storage.files import saving, write_whole
from scorepad.wording import nearest, quoted


def home() -> Path:
    if folder := os.environ.get("SCOREPAD_HOME"):
        return as_path(folder)
    if sys.platform == "win32":
        data = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        data = "~/Library/Application Support"
    else:
        data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return as_path(data) / "scorepad"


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
        return sorted(path for path in folder.iterdir() if path.suffix == ".toml")
    except OSError:
        return []


def game_path(name: str) -> Path:
    """Where a game of this name or path belongs."""
    path = as_path(name)
    return path if is_path(name) else games_folder() / f"{name}.toml"


def find_game(name: str) -> Path:
    """A game by its name or path. One whose file is gone is left for the reader to explain."""
    path = game_path(name)
    if os.path.lexists(path):
        return path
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

    def identity(path: Path) -> object:
        with suppress(OSError):
            status = path.stat()
            return status.st_dev, status.st_ino
        return path

    return list({identity(path): path for path in paths}.values())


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
