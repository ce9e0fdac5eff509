"""Finding the files that are copies of others, so that nothing is counted twice.

A copy has the other's date, the players of one include the other's, and its name is the other's, perhaps with
more after it: `fri (conflicted copy)`, `g 2`. Only files whose names are related are opened and compared.
"""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.errors import ScorepadError
from scorepad.storage.files import last_played
from scorepad.storage.guard import Piece, shortfall
from scorepad.storage.keeper import Keeper, Replayed

_AFTER_THE_NAME = re.compile(r"[ (\[]|\.sync-conflict")


class Kin(NamedTuple):
    """What shows two files to be copies."""

    date: datetime.date | None
    players: Set[str]  # folded
    seed: int | None = None  # nights with one seed are one night, even if they have gone different ways


class _File(NamedTuple):
    path: Path
    kin: Kin
    pieces: list[Piece]


def without_copies(
    paths: Sequence[Path],
    keeper: Keeper[Any, Replayed],
    kin: Callable[[Replayed], Kin],
    warn: Callable[[str], None],
) -> list[Path]:
    @lru_cache(maxsize=16)
    def opened(path: Path) -> _File | None:
        with suppress(ScorepadError):  # it is warned of when it is counted
            saved = keeper.load(path)
            return _File(path, kin(saved), keeper.pieces(saved))
        return None

    instead: dict[Path, Path] = {}  # the file that is counted in place of each copy
    earlier: dict[tuple[str, object], list[Path]] = defaultdict(list)  # by name and date
    for file in filter(None, map(opened, _related(paths))):
        names = _names(file.path)
        for path in (path for name in names for path in earlier.get((name, file.kin.date), ())):
            other = opened(_counted(path, instead))
            is_undecided = file.path not in instead
            if other and other.path != file.path and is_undecided and (copy := _copy(file, other)):
                instead[copy.path] = (other if copy is file else file).path
        earlier[names[0], file.kin.date].append(file.path)
    for path in instead:
        warn(f"passed over {path}, as it is a copy of {_counted(path, instead)}")
    return [path for path in paths if path not in instead]


def _names(path: Path) -> list[str]:
    """Its own name, and then each that it could be a copy of."""
    name = path.stem.casefold()
    return [name, *(name[: more.start()] for more in _AFTER_THE_NAME.finditer(name, 1))]


def _related(paths: Sequence[Path]) -> list[Path]:
    """The files whose names are or start with another's, and those others. The shortest names come first."""
    own = Counter(path.stem.casefold() for path in paths)
    copied = {name for path in paths for name in _names(path)[1:] if name in own}
    copied |= {name for name, count in own.items() if count > 1}
    return sorted(
        (path for path in paths if copied.intersection(_names(path))), key=lambda path: len(path.stem)
    )


def _counted(path: Path, instead: dict[Path, Path]) -> Path:
    while path in instead:
        path = instead[path]
    return path


def _copy(one: _File, other: _File) -> _File | None:
    """The one to pass over, if they are copies."""
    if not (one.kin.players <= other.kin.players or other.kin.players <= one.kin.players):
        return None
    for less, more in sorted([(one, other), (other, one)], key=lambda pair: len(pair[0].kin.players)):
        if not shortfall(less.pieces, more.pieces):
            return less
    if one.kin.seed is not None and one.kin.seed == other.kin.seed:
        return min(one, other, key=lambda file: last_played(file.path))
    return None
