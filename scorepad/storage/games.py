"""Loading and changing saved games. Every change is read, checked and written under the game's lock."""

import errno
import os
import shlex
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from scorepad.errors import ScorepadError
from scorepad.rules.game import Game, Standings
from scorepad.storage import files
from scorepad.storage.game_format import game_text, read_game
from scorepad.storage.history import History
from scorepad.storage.home import game_path, no_such_game
from scorepad.storage.toml_text import LaterFormat


class Change(NamedTuple):
    path: Path
    before: Standings
    after: Standings
    idle_hours: float = 0  # how long the game had lain untouched
    kept: Path | None = None  # a person's version of the file, which the rewrite would have lost
    warnings: tuple[str, ...] = ()


class GameExists(ScorepadError):
    pass


def load(path: Path) -> Standings:
    return _open(path)[1]


def load_all(
    paths: Iterable[Path], skipped: Callable[[ScorepadError], None]
) -> Iterator[tuple[Path, Standings]]:
    """The games that open. One bad file must not hide the rest."""
    for path in paths:
        try:
            yield path, load(path)
        except ScorepadError as error:
            skipped(error)


def last_played(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def idle_hours(path: Path) -> float:
    return (time.time() - last_played(path)) / 3600


def create(game: Game, path: Path | None) -> tuple[Path, Standings]:
    """Save a new game. Without a path it is named for the day."""
    if path:
        return path, _create(game, path)
    for number in count(1):
        path = game_path(f"{game.date}-{number}" if number > 1 else str(game.date))
        with suppress(GameExists):
            return path, _create(game, path)
    raise AssertionError("count() never ends")


def change(path: Path, changed: Callable[[Standings], Game]) -> Change:
    with _locked(path) as history:
        old, before = _open(path)
        game, idle = changed(before), idle_hours(path)
        if game == before.game:
            return Change(path, before, before)
        new, after = _proven(game)
        kept = files.keep_beside(path, old, unless_same_as=game_text(before.game).encode())
        history.save(old, new)
    return Change(path, before, after, idle, kept)


def undo(path: Path, as_seen: Game | None = None) -> Change:
    """Take back the last change, provided the game is still `as_seen`."""
    return _step(path, -1, "undo", as_seen)


def redo(path: Path) -> Change:
    return _step(path, +1, "redo")


def restore(path: Path) -> tuple[Standings, Path | None]:
    """Put back the last good version that scorepad saved, keeping beside it whatever is there now."""
    good = _last_good(path)
    if good is None:
        raise ScorepadError(f"the undo history of {path} holds no good version. Mend the file in an editor.")
    with _locked(path, exists=False) as history:
        number, data, standings = _last_good(path) or good
        kept = files.keep_beside(path, path.read_bytes(), unless_same_as=data) if path.exists() else None
        history.go_to(number, data, leaving=number)
    return standings, kept


def _create(game: Game, path: Path) -> Standings:
    data, standings = _proven(game)
    refusal = GameExists(
        f"{path} exists, and is never overwritten. Choose another name, or `scorepad resume` it."
    )
    if os.path.lexists(path):
        raise refusal
    with _locked(path, exists=False) as history:
        if os.path.lexists(path):  # another `new` may have taken the name while this one waited
            raise refusal
        history.save(None, data)
    return standings


def _step(path: Path, direction: int, verb: str, as_seen: Game | None = None) -> Change:
    with _locked(path) as history:
        data, before = _open(path)
        if as_seen and as_seen != before.game:
            raise ScorepadError("the game was changed elsewhere meanwhile, so nothing was taken back.")
        position = history.position(data)
        if position is None and history.numbers():
            raise ScorepadError(
                f"{path} has been edited since scorepad saved it, and {verb} would write over that.\n"
                "Correct a deal with `scorepad edit N`, or drop the edits with `scorepad undo --restore`."
            )
        other = None if position is None else history.version(position + direction)
        if position is None or other is None:
            raise ScorepadError(
                f"there is nothing to {verb} since the game was started, or last changed in an editor.\n"
                "`scorepad edit N` can change any deal."
            )
        try:
            after = _read(other)
        except ScorepadError as error:
            raise error.at(f"cannot {verb}, as the history in {history.folder} is damaged") from None
        idle = idle_hours(path)
        history.go_to(position + direction, other, leaving=position)
    return Change(path, before, after, idle)


@contextmanager
def _locked(path: Path, exists: bool = True) -> Iterator[History]:
    if exists and not os.path.isfile(path):  # noqa: PTH113
        _open(path)  # explains what is wrong, before a folder is made beside it
    history = History(path)
    with files.saving(path):
        if path.exists() and not os.access(path, os.W_OK):  # a rename would get round the file's own mode
            raise PermissionError(errno.EACCES, "the file is read-only")
        history.folder.mkdir(parents=True, exist_ok=True)
        with files.locked(history.lock):
            yield history


def _open(path: Path) -> tuple[bytes, Standings]:
    try:
        if not os.path.lexists(path):
            raise no_such_game(path)
        data = files.read_bytes(path)
        try:
            return data, _read(data)
        except ScorepadError as error:
            raise error.at(path) from None
    except ScorepadError as error:
        if isinstance(error, LaterFormat) or not _last_good(path):
            raise
        command = f"scorepad undo --restore --game {shlex.quote(str(path))}"
        raise ScorepadError(
            f"{error}\nThe undo history has a good version. To get it back:\n  {command}"
        ) from None


def _last_good(path: Path) -> tuple[int, bytes, Standings] | None:
    history = History(path)
    for number in [*history.last_saved(), *history.numbers()]:
        with suppress(ScorepadError):
            data = history.version(number) or b""
            return number, data, _read(data)
    return None


def _proven(game: Game) -> tuple[bytes, Standings]:
    """The bytes to save, and the standings read back from them: no game is saved that could not be loaded."""
    data = game_text(game).encode()
    if len(data) > files.MOST_BYTES:
        raise ScorepadError(
            "the game would be over 2 MB, too large to open again. Start another with `scorepad new`."
        )
    return data, _read(data)


@lru_cache(maxsize=1)  # a change reads the same text before it asks, as it saves, and for the next question
def _read(data: bytes) -> Standings:
    return read_game(files.decode(data))
