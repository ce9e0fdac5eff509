"""Writing an export, anywhere but over a game."""

from pathlib import Path

from scorepad.errors import ScorepadError
from scorepad.storage import files
from scorepad.storage.failures import saving


def write_export(path: Path, data: bytes, game: Path) -> None:
    if files.real(path) == files.real(game) or files.real(path).suffix.lower() == ".toml":
        raise ScorepadError(
            f"{path} is a game's or a sheet's file name. Export to a .csv, .md or .html file."
        )
    with saving(path):
        path.write_bytes(data)  # not by a rename: it may be a pipe or a device
