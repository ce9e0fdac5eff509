"""Finding the files that are copies of others, so that nothing is counted twice.

Only files whose names are related are opened and compared: `fri`, `fri (conflicted copy)` and `Copy of fri`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.errors import ScorepadError
from scorepad.storage.files import last_played
from scorepad.storage.guard import Kin, Piece, shortfall
from scorepad.storage.keeper import Keeper, Replayed
from scorepad.wording import listed

_OWN_NUMBER = re.compile(r"-[0-9]+(?![^\W_])")  # fri-2 is scorepad's own name for another game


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
        for path in (path for name in _names(file.path) for path in earlier.get((name, file.kin.date), ())):
            other = opened(_counted(path, instead))
            is_undecided = file.path not in instead
            if not (other and other.path != file.path and is_undecided):
                continue
            if lesser := _lesser(file, other):
                instead[lesser.path] = (other if lesser is file else file).path
            elif _start_alike(file, other):
                warn(f"{file.path} started as {other.path} did. Their players differ, so both are counted.")
        earlier[file.path.stem.casefold(), file.kin.date].append(file.path)
    for path in instead:
        passed_over, counted = opened(path), opened(_counted(path, instead))
        if passed_over and counted:
            warn(_why(passed_over, counted))
    return [path for path in paths if path not in instead]


def _names(path: Path) -> list[str]:
    """Its own name, and then each name within that, of which it could be a copy."""
    name = path.stem.casefold()
    edges = range(len(name) + 1)
    starts = [edge for edge in edges if not name[edge - 1 : edge].isalnum()]
    ends = [edge for edge in edges if not (name[edge : edge + 1].isalnum() or _OWN_NUMBER.match(name, edge))]
    return list(dict.fromkeys([name, *(name[start:end] for start in starts for end in ends if start < end)]))


def _related(paths: Sequence[Path]) -> list[Path]:
    """The files whose names are or hold another's, and those others. The shortest names come first."""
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


def _lesser(one: _File, other: _File) -> _File | None:
    """The one to pass over, if they are the same game or night."""
    for less, more in (one, other), (other, one):
        if _is_a_copy(less, more):
            return less
    if _start_alike(one, other) and one.kin.first_players == other.kin.first_players:
        return min(one, other, key=lambda file: (len(file.kin.entries), last_played(file.path)))
    return None


def _start_alike(one: _File, other: _File) -> bool:
    return one.kin.start is not None and one.kin.start == other.kin.start


def _is_a_copy(less: _File, more: _File) -> bool:
    return less.kin.players <= more.kin.players and not shortfall(less.pieces, more.pieces)


def _why(passed_over: _File, counted: _File) -> str:
    if _is_a_copy(passed_over, counted):
        return f"passed over {passed_over.path}, as it is a copy of {counted.path}"
    in_the_counted = {entry for entry, _ in counted.kin.entries}
    lost = [name for entry, name in passed_over.kin.entries if entry not in in_the_counted]
    what = f"Only it has {listed(lost, 'and')}." if lost else "They differ in their players or settings."
    return f"passed over {passed_over.path}. It disagrees with {counted.path}, which is counted.\n{what}"
