"""Earlier texts of a game file, kept in a hidden folder beside it.

Versions are numbered files. Undo steps to the number below and redo to the one above, so a gap
in the numbers is a wall: one is left below a version that a person wrote.
"""

from contextlib import suppress
from pathlib import Path

from scorepad.storage import files

DEPTH = 100


class History:
    def __init__(self, game: Path):
        self.game = files.real(game)
        self.folder = self.game.parent / f".{self.game.name}.undo"
        self.lock = self.folder / "lock"

    def version(self, number: int) -> bytes | None:
        try:
            return self._file(number).read_bytes()
        except OSError:
            return None

    def nearest_first(self) -> list[int]:
        """The versions' numbers, starting from the one last saved."""
        numbers = self._numbers()
        try:
            last = int((self.folder / "position").read_bytes())
        except (OSError, ValueError):
            last = max(numbers, default=0)
        return sorted(numbers, key=lambda number: (abs(number - last), number))

    def position(self, data: bytes) -> int | None:
        """Which version this text is; None if a person has edited it.

        The text decides and the saved position only guides the search, as a crash can leave that behind.
        """
        return next((n for n in self.nearest_first() if files.same_text(self.version(n) or b"", data)), None)

    def save(self, old: bytes | None, new: bytes) -> None:
        """Put `new` in the game file, as the step after `old`."""
        position = None if old is None else self.position(old)
        if position is None:
            position = max(self._numbers(), default=0) + 2
            if old is not None:
                self._keep(position, old)
        for number in sorted(self._numbers(), reverse=True):
            if not position - DEPTH < number <= position:
                self._file(number).unlink()
        self._keep(position + 1, new)
        try:
            self.go_to(position + 1, new)
        except OSError:
            self._file(position + 1).unlink()
            raise

    def go_to(self, number: int, data: bytes) -> None:
        files.write_whole(self.game, data)
        with suppress(OSError):  # the game is saved, which is what the player must be told
            (self.folder / "position").write_text(f"{number}\n")

    def _keep(self, number: int, data: bytes) -> None:
        files.write_whole(self._file(number), data, mode_of=self.game)

    def _file(self, number: int) -> Path:
        return self.folder / str(number)

    def _numbers(self) -> list[int]:
        try:
            return [int(path.name) for path in self.folder.iterdir() if path.name.isdecimal()]
        except OSError:
            return []
