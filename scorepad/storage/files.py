"""Reading files as editors save them, writing them so that a crash cannot tear one, and why that fails."""

import codecs
import errno
import io
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from scorepad.messages import ScorepadError

T = TypeVar("T")
MOST_BYTES = 2_000_000
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5, 0.5)  # two seconds in all
BUSY = (errno.EACCES, errno.EPERM, errno.EBUSY)  # Windows says "denied" of a file that is open elsewhere
HELD = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)  # a lock that another process has

_ANOTHER_NAME = "This system does not allow that name. Choose another name."
_WAYS_OUT = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "Free some space, then try again."),
    **dict.fromkeys(
        BUSY, "Close it if another program has it open, or check its and its folder's permissions."
    ),
    **dict.fromkeys((errno.EINVAL, errno.ENAMETOOLONG, errno.EILSEQ), _ANOTHER_NAME),
    **dict.fromkeys(
        (errno.ENOENT, errno.ENOTDIR, errno.EEXIST), "Check that its folder is there, and is a folder."
    ),
    errno.EISDIR: "That is a folder. Choose another name.",
    errno.EROFS: "The disk is read-only. Copy the file to another.",
}
# Names that Windows cannot save. Some fail obscurely, and "7:30" would write a hidden stream of file "7".
_NOT_ON_WINDOWS = r'(?i).*[<>:"|?*].*|(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?'


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe or a device could wait for ever
            raise ScorepadError(f"{path} is not an ordinary file. Give the path of one.")
        if status.st_size > MOST_BYTES:
            raise ScorepadError(f"{path} is too large: scorepad reads 2 MB at most.")
        return _patiently(path.read_bytes) if sys.platform == "win32" else path.read_bytes()
    except OSError as error:
        raise ScorepadError(f"cannot read {path}: {error.strerror}.") from None


def decode(data: bytes) -> str:
    """The text, the same whether it was saved as UTF-8 or UTF-16, and with whatever line ends."""
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except UnicodeError:
        raise ScorepadError("it is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None
    return text.rstrip() + "\n"


def same_text(one: bytes, other: bytes) -> bool:
    try:
        return one == other or decode(one) == decode(other)
    except ScorepadError:
        return False


def write_whole(path: Path, data: bytes, mode_of: Path | None = None) -> None:
    """Write a temporary file and rename it over `path`, so that a crash cannot leave half a file."""
    path = real(path)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            copy_permissions(mode_of or path, temporary)
            file.write(data)
            file.flush()
            _flush(file.fileno())
        rename(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _flush_folder(path.parent)


def copy_permissions(source: Path, to: Path) -> None:
    """FAT and some shares have no modes, and only a member of a group may give a file to it."""
    with suppress(OSError):
        shutil.copymode(source, to)
        if sys.platform != "win32":
            os.chown(to, -1, source.stat().st_gid)


def check_writable(path: Path) -> None:
    """Swapping in a new file would get round the old one's mode."""
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "the file is read-only")


def rename(path: Path, to: Path) -> None:
    _patiently(lambda: path.replace(to))


def keep_beside(path: Path, data: bytes) -> Path:
    """Keep a version of a file next to it, under a name that is never written over."""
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


def _patiently(act: Callable[[], T]) -> T:
    """Retry `act` for two seconds while the file is busy, as when a sync client or virus scanner has it."""
    for pause in _PAUSES:
        try:
            return act()
        except OSError as error:
            if error.errno not in BUSY:
                raise
        time.sleep(pause)
    return act()


def _flush(descriptor: int) -> None:
    """Make what was written outlast a power cut, on file systems that can."""
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS):
            raise
    if sys.platform == "darwin":  # on macOS, fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def locked(lock: Path) -> Iterator[None]:
    """Wait for sole use of a lock file. It is never deleted: two writers could then each lock their own."""
    descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        try:
            _lock(descriptor)
        except OSError as error:
            raise not_locked(lock, error) from None
        try:
            yield
        finally:
            if sys.platform == "win32":  # elsewhere, closing it is enough
                import msvcrt

                msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
    finally:
        os.close(descriptor)


def _lock(descriptor: int) -> None:
    """Take the lock, waiting up to half a minute before raising OSError."""
    if sys.platform == "win32":
        import msvcrt

        tries, take = 2, partial(msvcrt.locking, descriptor, msvcrt.LK_LOCK, 1)  # each is ten seconds
    else:
        import fcntl

        tries, take = 3_000, partial(fcntl.flock, descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    for _ in range(tries):
        try:
            return take()
        except OSError as error:
            if error.errno not in HELD:
                raise
        time.sleep(0.01)
    return take()


def last_played(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def idle_hours(path: Path) -> float:
    return (time.time() - last_played(path)) / 3600


@contextmanager
def saving(path: Path, history: Path | None = None) -> Iterator[None]:
    """Turn the system's refusal to write into a message. `history` is the folder kept beside the file."""
    if sys.platform == "win32" and re.fullmatch(_NOT_ON_WINDOWS, path.name):
        raise ScorepadError(f"could not save {path}.\nNothing was changed. {_ANOTHER_NAME}")
    try:
        yield
    except OSError as error:
        way_out = _WAYS_OUT.get(error.errno or 0, "Check the disk or the connection, then try again.")
        if history and _is_the_fault_of(history, error):
            way_out = f"Its undo history cannot be used. Delete {history}; only the undo steps are lost."
        raise ScorepadError(
            f"could not save {path}: {error.strerror}.\nNothing was changed. {way_out}"
        ) from None


def not_locked(lock: Path, error: OSError) -> ScorepadError:
    cause = (
        "another scorepad is still saving, or was suspended as it saved. Let it finish, then try again."
        if error.errno in HELD
        else f"{error.strerror}. This folder has no working locks: move the file to a local disk."
    )
    return ScorepadError(f"could not lock {lock}: {cause}\nNothing was changed.")


def _is_the_fault_of(history: Path, error: OSError) -> bool:
    misshapen = error.errno in (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ELOOP, errno.EACCES)
    return misshapen and os.path.lexists(history) and Path(error.filename or "").is_relative_to(history)
