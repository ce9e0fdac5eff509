"""Messages that say why the system would not save a file, and what to do about it."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scorepad.errors import ScorepadError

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
