"""Reading files as editors save them, and writing them so that a crash cannot tear one."""

import codecs
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from scorepad.errors import ScorepadError

MOST_BYTES = 2_000_000
# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe or a device could wait for ever
            raise ScorepadError(f"{path} is not an ordinary file. Give the path of a TOML file.")
        if status.st_size > MOST_BYTES:
            raise ScorepadError(f"{path} is too large: a game or sheet file is 2 MB at most.")
        return path.read_bytes()
    except OSError as error:
        raise ScorepadError(f"cannot read {path}: {error.strerror}.") from None


def decode(data: bytes) -> str:
    """The text, the same whatever encoding and line ends it was saved with."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ScorepadError(f"line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip() + "\n"


def same_text(one: bytes, other: bytes) -> bool:
    try:
        return one == other or decode(one) == decode(other)
    except ScorepadError:
        return False


def write_whole(path: Path, data: bytes, mode_of: Path | None = None) -> None:
    with replacing(path, data, mode_of):
        pass


@contextmanager
def replacing(path: Path, data: bytes, mode_of: Path | None = None) -> Iterator[None]:
    """Write the data now and swap it in as the block ends, so the file is always the old one or the new."""
    path = real(path)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            with suppress(FileNotFoundError):
                temporary.chmod(stat.S_IMODE((mode_of or path).stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def keep_beside(path: Path, data: bytes, unless_same_as: bytes) -> Path | None:
    """Keep a person's version of a file next to it, under a name that is never written over."""
    if same_text(data, unless_same_as):
        return None
    path = real(path)
    for number in count(1):
        kept = path.with_name(f"{path.name}.kept-{number}")
        if not kept.exists():
            write_whole(kept, data, mode_of=path)
        if kept.read_bytes() == data:
            break
    return kept


def real(path: Path) -> Path:
    """Where a path leads. Unlike Path.resolve, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


@contextmanager
def saving(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write into a message."""
    try:
        yield
    except OSError as error:
        raise ScorepadError(
            f"could not save {path}: {error.strerror}.\n"
            "Nothing was changed. Free some space or check the folder's permissions, then try again."
        ) from None


@contextmanager
def locked(lock: Path) -> Iterator[None]:
    """Wait for sole use of a lock file. It is never deleted: two writers could then each lock their own."""
    descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)  # tries for ten seconds, then raises
            try:
                yield
            finally:
                msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
    finally:
        os.close(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make the rename outlast a power cut, on systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
