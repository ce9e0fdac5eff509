"""Earlier texts of a saved file, kept in a hidden folder beside it.

Versions are numbered files. Undo steps to the number below and redo to the one above. A number is skipped
below a new file or a version that a person edited, so that undo stops there. A new version waits as
`pending-N` until the file itself is saved, so a save that fails leaves the history as it was.
"""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from scorepad.storage import files
from scorepad.storage.home import make_folder

DEPTH = 100
_PENDING = "pending-"


class History:
    def __init__(self, file: Path):
        self.file = files.real(file) if os.path.islink(file) else file  # noqa: PTH114 (Path's raises on a long name)
        self.folder = self.file.parent / f".{self.file.name}.undo"
        self.lock = self.folder / "lock"
        self._position = self.folder / "position"

    def version(self, number: int, prefix: str = "") -> bytes | None:
        try:
            return (self.folder / f"{prefix}{number}").read_bytes()
        except OSError:
            return None

    def numbers(self, prefix: str = "") -> list[int]:
        """The versions kept, newest first."""
        try:
            everything = [path.name for path in self.folder.iterdir()]
            names = [name.removeprefix(prefix) for name in everything if name.startswith(prefix)]
        except OSError:
            return []
        return sorted(map(int, filter(str.isdecimal, names)), reverse=True)

    def last_saved(self) -> list[int]:
        """The number of the version that scorepad left in the file; after a crash, each possible number."""
        try:
            noted = [int(number) for number in self._position.read_bytes().split()]
        except (OSError, ValueError):
            noted = []
        return noted or self.numbers()

    def position(self, data: bytes) -> int | None:
        """Which version this text is; None if a person has edited it."""
        return self.find(data, self.last_saved())

    def find(self, data: bytes, numbers: list[int], prefix: str = "") -> int | None:
        return next((n for n in numbers if files.same_text(self.version(n, prefix) or b"", data)), None)

    def replaced_by(self, data: bytes) -> bytes | None:
        """What scorepad last saved, if something else has since put this text in its place."""
        saved = self.last_saved()
        if not saved or self.find(data, saved) or self.find(data, self.numbers(_PENDING), _PENDING):
            return None
        return self.version(saved[0])

    def save(self, old: bytes | None, new: bytes) -> None:
        """Put `new` in the file, as the step after `old`."""
        position = None if old is None else self.position(old)
        if position is None:
            position = max(self.numbers(), default=0) + 2
            if old is not None:
                files.write_whole(self.folder / str(position), old, mode_of=self.file)
        pending = self.folder / f"{_PENDING}{position + 1}"
        files.write_whole(pending, new, mode_of=self.file)
        files.write_whole(self.file, new)
        with suppress(OSError):  # the file is saved, so a fault in the history must not report failure
            self._accept(position + 1)

    def catch_up(self) -> None:
        """Finish an interrupted save: accept its pending version if the file holds it, or else drop it."""
        for number in self.numbers(_PENDING):
            if self.file.is_file() and self.find(files.read_bytes(self.file), [number], _PENDING):
                self._accept(number)
            else:
                (self.folder / f"{_PENDING}{number}").unlink()

    def go_to(self, number: int, data: bytes, leaving: int) -> None:
        self._note_position(leaving, number)
        is_lost = not self.file.exists()
        files.write_whole(self.file, data, mode_of=self.folder / str(number) if is_lost else None)
        with suppress(OSError):
            self._note_position(number)

    def copy_to(self, other: "History") -> None:
        """Put these versions in place of whatever an earlier file of the other name left there."""
        other.clear()
        for name in (*map(str, self.numbers()), self._position.name):
            if (self.folder / name).exists():
                shutil.copy(self.folder / name, other.folder / name)

    def clear(self) -> None:
        self._position.unlink(missing_ok=True)
        for number in self.numbers():
            (self.folder / str(number)).unlink()

    def forget_the_last(self) -> None:
        for number in self.last_saved()[:1]:
            (self.folder / str(number)).unlink()
        self._position.unlink()

    def prepare(self) -> None:
        """Whoever may write beside the file may use its history, whatever its maker's umask."""
        make_folder(self.folder)
        self._share(self.folder)
        if not os.path.lexists(self.lock):
            self.lock.touch()
        self._share(self.lock)
        self._keep_as_private_as_the_file()

    def _keep_as_private_as_the_file(self) -> None:
        for number in self.numbers():
            version = self.folder / str(number)
            with suppress(OSError):
                if version.stat().st_mode != self.file.stat().st_mode:
                    files.copy_permissions(self.file, version)

    def _share(self, path: Path) -> None:
        with suppress(OSError):  # FAT has no modes, and only an owner may change one
            parent, own = self.folder.parent.stat(), path.stat()
            mode = parent.st_mode & (0o2777 if path == self.folder else 0o666)
            if mode & ~own.st_mode:
                path.chmod(stat.S_IMODE(own.st_mode) | mode)
            if own.st_gid != parent.st_gid:
                shutil.chown(path, group=parent.st_gid)

    def _note_position(self, *numbers: int) -> None:
        self._position.write_text(" ".join(map(str, numbers)) + "\n")
        self._share(self._position)

    def _accept(self, number: int) -> None:
        for kept in self.numbers():
            if not number - DEPTH <= kept < number:
                (self.folder / str(kept)).unlink()
        self._note_position(number)
        files.rename(self.folder / f"{_PENDING}{number}", self.folder / str(number))
