"""Writing an export, anywhere but over a game."""

from pathlib import Path

from scorepad.errors import ScorepadError
from scorepad.storage import files
from scorepad.storage.failures import saving


def write_export(path: Path, data: bytes, source: Path | None) -> None:
    if (source and files.real(path) == files.real(source)) or files.real(path).suffix.lower() == ".toml":
        raise ScorepadError(
            f"{path} is the name of a game, a night or a sheet. Export to a .csv, .md or .html file."
        )
    with saving(path):
        path.write_bytes(data)  # not by a rename: it may be a pipe or a device
