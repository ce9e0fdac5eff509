"""An export: its file and its format, and writing it out, but never over a game."""

import os
from pathlib import Path

import click

from scorepad.cli import options
from scorepad.messages import ScorepadError, quoted
from scorepad.sitting import Sitting
from scorepad.storage import files, home
from scorepad.storage.files import saving
from scorepad.terminal import console

_FORMATS = {".csv": "csv", ".md": "md", ".markdown": "md", ".html": "html", ".htm": "html", ".txt": "txt"}

format_option = options.single(
    "--format",
    "kind",
    type=click.Choice(["csv", "md", "html", "txt"], case_sensitive=False),
    help="Default: from FILE's ending.",
)
_file = click.argument("file", type=click.Path(readable=False, allow_dash=True))
file_and_format = options.together(_file, format_option)


def format_for(file: str, kind: str | None) -> str:
    if kind := kind or _FORMATS.get(home.as_path(file).suffix.lower()):
        return kind
    raise click.UsageError(
        f"cannot tell the format of {quoted(file)}. End it in .csv, .md, .html or .txt, or add --format."
    )


def write_out(sitting: Sitting, text: str, file: str, kind: str, source: Path | None) -> None:
    if file == "-":
        console.write(text.encode())
        return
    target = home.as_path(file)
    if (source and files.real(target) == files.real(source)) or files.real(target).suffix.lower() == ".toml":
        raise ScorepadError(f"{target} is the name of a game, a night or a sheet. Export to another file.")
    if os.path.isfile(target):  # noqa: PTH113 (Path.is_file raises on a long name)
        sitting.asker.settle([f"{file} exists, and would be replaced."], "Replace it?")
    # Without the byte-order mark, Excel takes a CSV file for the local code page.
    _write(target, text.encode("utf-8-sig" if kind == "csv" else "utf-8"))
    sitting.asker.start_afresh()
    console.say([f"Wrote {target}"])


def _write(path: Path, data: bytes) -> None:
    with saving(path):
        if path.exists() and not path.is_file():  # a pipe or a device cannot be swapped for a new file
            path.write_bytes(data)
        else:
            files.check_writable(path)
            files.write_whole(path, data)
