"""Earlier texts of a game file, kept in a hidden folder beside it.

Versions are numbered files. Undo steps to the number below and redo to the one above, so a gap
in the numbers is a wall: one is left below a version that a person wrote.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scorepad.storage import files

DEPTH = 100


class History:
    def __init__(self, game: Path):
        self.game = files.real(game)
        self.folder = self.game.parent / f".{self.game.name}.undo"
        self.lock = self.folder / "lock"
        self._position = self.folder / "position"

    def version(self, number: int) -> bytes | None:
        try:
            return self._file(number).read_bytes()
        except OSError:
            return None

    def numbers(self) -> list[int]:
        """The versions kept, newest first."""
        try:
            names = [path.name for path in self.folder.iterdir()]
        except OSError:
            return []
        return sorted(map(int, filter(str.isdecimal, names)), reverse=True)

    def last_saved(self) -> list[int]:
        """The version scorepad left in the game file; after a crash, each that it may have left."""
        try:
            noted = [int(number) for number in self._position.read_bytes().split()]
        except (OSError, ValueError):
            noted = []
        return noted or self.numbers()

    def position(self, data: bytes) -> int | None:
        """Which version this text is; None if a person has edited it."""
        return next((n for n in self.last_saved() if files.same_text(self.version(n) or b"", data)), None)

    def save(self, old: bytes | None, new: bytes) -> None:
        """Put `new` in the game file, as the step after `old`."""
        position = None if old is None else self.position(old)
        if position is None:
            position = max(self.numbers(), default=0) + 2
            if old is not None:
                files.write_whole(self._file(position), old, mode_of=self.game)
        # Both files are written out before anything is dropped, so a full disk costs no history.
        with (
            self._moving(position, position + 1, new),
            files.replacing(self._file(position + 1), new, self.game),
        ):
            for number in self.numbers():
                if not position - DEPTH < number <= position:
                    self._file(number).unlink()

    def go_to(self, number: int, data: bytes, leaving: int) -> None:
        with self._moving(leaving, number, data):
            pass

    @contextmanager
    def _moving(self, leaving: int, number: int, data: bytes) -> Iterator[None]:
        with files.replacing(self.game, data):
            self._position.write_text(f"{leaving} {number}\n")
            yield
        with suppress(OSError):  # the game is saved, which is what the player must be told
            self._position.write_text(f"{number}\n")

    def _file(self, number: int) -> Path:
        return self.folder / str(number)
