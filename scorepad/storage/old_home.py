"""Moving the home folder out of Windows's AppData, which is emptied with the Microsoft Store's Python.

Every file is copied before any is removed, so a move that is interrupted just carries on the next time.
"""

import filecmp
import os
import shutil
from contextlib import suppress
from pathlib import Path

from scorepad.messages import ScorepadError
from scorepad.storage import files
from scorepad.storage.home import as_path, home, make_folder


def leave_app_data() -> str | None:
    """What to tell the user, if there was anything to move."""
    old, new = as_path(os.environ.get("APPDATA") or "~/AppData/Roaming") / "scorepad", home()
    if not _files_in(old):
        return None
    try:
        make_folder(new)
        with files.locked(new / ".moving"):
            return _move(old, new)
    except OSError as error:
        raise ScorepadError(
            f"could not move your games from {old} to {new}: {error.strerror}.\n"
            "None is lost. Close any program that has one open, and try again."
        ) from None


def _move(old: Path, new: Path) -> str:
    places = {path: new / path.relative_to(old) for path in _files_in(old)}
    if any(to.exists() and not filecmp.cmp(path, to, shallow=False) for path, to in places.items()):
        return (
            f"Some files are still in {old}, as {new} has others of the same names. "
            "Copy over any that you want, under new names, and then delete the old folder."
        )
    for path, to in places.items():
        to.parent.mkdir(parents=True, exist_ok=True)
        if not to.exists():
            files.write_whole(to, path.read_bytes())
        shutil.copystat(path, to)  # the dates say which game was played last
    for path in places:
        path.chmod(0o600)  # Windows does not remove a read-only file
        path.unlink()
    with suppress(OSError):
        shutil.rmtree(old)
    return f"Your games have moved from {old} to {new}."


def _files_in(folder: Path) -> list[Path]:
    return [Path(parent, name) for parent, _, names in os.walk(folder) for name in names]
