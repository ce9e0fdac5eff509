"""Loading and changing a saved file. Every change is read, checked and written under the file's lock."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from scorepad.messages import ScorepadError, for_a_shell
from scorepad.storage import files, toml_text
from scorepad.storage.files import saving
from scorepad.storage.guard import Piece, Shortfall, has_gone_back, shortfall
from scorepad.storage.history import History
from scorepad.storage.home import Shelf
from scorepad.storage.toml_text import LaterFormat

Entered = TypeVar("Entered")  # what a file holds
Replayed = TypeVar("Replayed")  # what it holds, with everything worked out from it


class Saved(NamedTuple, Generic[Replayed]):
    path: Path
    before: Replayed
    after: Replayed
    notes: tuple[str, ...] = ()  # where any version that would have been lost is kept


class Keeper(NamedTuple, Generic[Entered, Replayed]):
    """Loads, saves and undoes one kind of file. There is one keeper for games and one for club nights."""

    shelf: Shelf
    undo_command: str
    correcting: str  # a sentence on how to change it without undo
    text: Callable[[Entered], str]
    read: Callable[[bytes], Replayed]
    entered: Callable[[Replayed], Entered]
    pieces: Callable[[Replayed], list[Piece]]  # what the guard compares
    signature: str  # a pattern that shows a damaged file to be of this kind

    def load(self, path: Path) -> Replayed:
        return self._open(path)[1]

    def load_all(self, paths: Iterable[Path], warn: Callable[[str], None]) -> Iterator[tuple[Path, Replayed]]:
        """Yield each file that opens and warn of the others, so that one bad file does not hide the rest."""
        for path in paths:
            try:
                now = self.load(path)
            except ScorepadError as error:
                warn(f"skipped {error}")
                continue
            for loss in self.losses(path):
                warn(loss)
            yield path, now

    def losses(self, path: Path) -> list[str]:
        """A sentence, if the file has lost something since scorepad saved it.

        No lock is held, and another window's save can look like a loss for an instant. So it looks twice.
        """
        try:
            data = files.read_bytes(path)
            if self._losses(path, data) and files.read_bytes(path) == data:
                return self._losses(path, data)
            return []
        except ScorepadError:
            return []  # loading it will say why

    def create(
        self, entered: Entered, paths: Iterable[Path], then: Callable[[Path], None]
    ) -> tuple[Path, Replayed]:
        """Save under the first free path. If `then` fails, the file is taken away again."""
        data, now = self._proven(entered)
        for path in paths:
            if self._claim(path, data):
                try:
                    then(path)
                except ScorepadError:
                    self.discard(path)
                    raise
                return path, now
        if os.path.lexists(path):
            raise ScorepadError(f"{path} exists, and is never overwritten. Choose another name.")
        raise ScorepadError(
            f"a {self.shelf.noun} of that name was lost, and its history is still there. "
            f"Choose another name, or get it back with:\n  {self._restore_command(path)}"
        )

    def discard(self, path: Path) -> None:
        """Take away a file that was only just created, as if it had never been."""
        with suppress(OSError):
            path.unlink()
            History(path).forget_the_last()

    def is_one(self, path: Path) -> bool:
        """Whether a file is of this kind, however damaged it is."""
        try:
            text = files.decode(files.read_bytes(path))
            if re.search(self.signature, text, re.IGNORECASE):
                return True
            is_something_else = bool(toml_text.parse(text))
        except ScorepadError:
            is_something_else = False
        return bool(self.last_good(path)) or (path.parent == self.shelf.folder and not is_something_else)

    def change(self, path: Path, changed: Callable[[Replayed], Entered]) -> Saved[Replayed]:
        with self.locked(path) as history:
            old, before = self._open(path)
            entered = changed(before)
            if entered == self.entered(before):
                return Saved(path, before, before)
            new, after = self._proven(entered)
            notes = tuple(self._keep_what_would_be_lost(path, old, before, history))
            history.save(old, new)
        return Saved(path, before, after, notes)

    def undo(self, path: Path, as_seen: Entered | None = None) -> Saved[Replayed]:
        """Take back the last change. If `as_seen` is given, refuse unless the file still holds it."""
        return self._step(path, -1, "undo", as_seen)

    def redo(self, path: Path) -> Saved[Replayed]:
        return self._step(path, +1, "redo", None)

    def restore(self, path: Path) -> Saved[Replayed]:
        """Put back the last good version that scorepad saved, keeping beside it whatever is there now."""
        if (good := self.last_good(path)) is None:
            raise ScorepadError(f"the undo history of {path} holds no good version. Mend it in an editor.")
        with self.locked(path, exists=False) as history:
            number, data, now = self.last_good(path) or good
            there = path.read_bytes() if path.exists() else data
            notes = () if files.same_text(there, data) else (your_version(files.keep_beside(path, there)),)
            history.go_to(number, data, leaving=number)
        return Saved(path, now, now, notes)

    @contextmanager
    def locked(self, path: Path, exists: bool = True) -> Iterator[History]:
        if exists and not os.path.isfile(path):  # noqa: PTH113
            self._open(path)  # explains what is wrong, before a folder is made beside it
        history = History(path)
        with saving(path, history.folder):
            files.check_writable(path)
            history.prepare()
            with files.locked(history.lock):
                history.catch_up()
                yield history

    def _claim(self, path: Path, data: bytes) -> bool:
        with saving(path):  # first, since on Windows a device such as `con` exists in every folder
            if os.path.lexists(path) or self.last_good(path):  # a lost file keeps its name
                return False
        with self.locked(path, exists=False) as history:
            if free := not os.path.lexists(path):  # another may have taken the name while this one waited
                history.save(None, data)
        return free

    def _keep_what_would_be_lost(
        self, path: Path, old: bytes, before: Replayed, history: History
    ) -> Iterator[str]:
        if history.position(old) is not None:
            return
        if (saved := history.replaced_by(old)) and (lost := self._shortfall(history, saved, old)):
            version = "fuller version" if lost.missing else "version with other figures"
            yield f"The {version} that scorepad last saved is kept as {files.keep_beside(path, saved)}"
        if not toml_text.is_written_alike(old, self.text(self.entered(before)).encode()):
            yield your_version(files.keep_beside(path, old))

    def _shortfall(self, history: History, saved: bytes, data: bytes) -> Shortfall | None:
        """What this text lacks or changes of the version that scorepad last saved."""
        try:
            last = self.pieces(self.read(saved))
            lost = shortfall(last, self.pieces(self.read(data)))
        except ScorepadError:
            return None
        if lost.missing:
            return lost
        earlier = [number for number in history.numbers() if number < history.last_saved()[0]]
        if history.find(data, earlier):
            return lost._replace(missing="the latest changes")
        if lost.changed and has_gone_back(lost.changed, self._replaced(history, earlier, set(last))):
            return lost._replace(missing="a correction")
        return lost

    def _replaced(self, history: History, numbers: list[int], last: set[Piece]) -> Iterator[Piece]:
        """The pieces of these versions that the last one no longer has."""
        for number in numbers:
            with suppress(ScorepadError):
                yield from set(self.pieces(self.read(history.version(number) or b""))) - last

    def _losses(self, path: Path, data: bytes) -> list[str]:
        """A figure that is new may have been mended in an editor, so that is no loss."""
        history = History(path)
        saved = history.replaced_by(data)
        if not (saved and (lost := self._shortfall(history, saved, data)) and lost.missing):
            return []
        return [
            f"{path} lacks {lost.missing} that scorepad last saved. "
            f"If an older copy was put back, get the fuller one with:\n  {self._restore_command(path)}"
        ]

    def _step(self, path: Path, direction: int, verb: str, as_seen: Entered | None) -> Saved[Replayed]:
        with self.locked(path) as history:
            data, before = self._open(path)
            if as_seen is not None and as_seen != self.entered(before):
                raise ScorepadError(
                    f"the {self.shelf.noun} was changed elsewhere meanwhile, so nothing was taken back."
                )
            position = history.position(data)
            if position is None and history.numbers():
                raise ScorepadError(
                    f"{path} has been edited since scorepad saved it, and {verb} would write over that.\n"
                    f"{self.correcting} To drop the edits: {self.undo_command} --restore"
                )
            other = None if position is None else history.version(position + direction)
            if position is None or other is None:
                raise ScorepadError(
                    f"there is nothing to {verb} since the {self.shelf.noun} was started, or last "
                    "changed in an "
                    f"editor.\n{self.correcting}"
                )
            try:
                after = self.read(other)
            except ScorepadError as error:
                raise error.at(f"cannot {verb}, as the history in {history.folder} is damaged") from None
            history.go_to(position + direction, other, leaving=position)
        return Saved(path, before, after)

    def _open(self, path: Path) -> tuple[bytes, Replayed]:
        try:
            if not os.path.lexists(path):
                raise self.shelf.not_there(path)
            data = files.read_bytes(path)
            try:
                return data, self.read(data)
            except ScorepadError as error:
                raise error.at(path) from None
        except ScorepadError as error:
            if isinstance(error, LaterFormat) or not self.last_good(path):
                raise
            raise ScorepadError(
                f"{error}\nThe undo history has a good version. To get it back:\n  "
                f"{self._restore_command(path)}"
            ) from None

    def _restore_command(self, path: Path) -> str:
        return f"{self.undo_command} --restore --{self.shelf.noun} {for_a_shell(path)}"

    def last_good(self, path: Path) -> tuple[int, bytes, Replayed] | None:
        history = History(path)
        for number in [*history.last_saved(), *history.numbers()]:
            with suppress(ScorepadError):
                data = history.version(number) or b""
                return number, data, self.read(data)
        return None

    def _proven(self, entered: Entered) -> tuple[bytes, Replayed]:
        """The bytes to save, and what is read back from them: nothing is saved that could not be loaded."""
        data = self.text(entered).encode()
        if len(data) > files.MOST_BYTES:
            raise ScorepadError(f"the {self.shelf.noun} would be too large, at over 2 MB. Start another.")
        return data, self.read(data)


def your_version(kept: Path) -> str:
    return f"Saving rewrote the file, so your own version is kept as {kept}"
