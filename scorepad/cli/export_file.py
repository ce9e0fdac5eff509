"""Writing an export to the file that was named, and never over a game."""

from pathlib import Path

import click

from scorepad.cli import console, options
from scorepad.errors import ScorepadError
from scorepad.storage import files, home
from scorepad.storage.failures import saving
from scorepad.wording import quoted

_FORMATS = {".csv": "csv", ".md": "md", ".markdown": "md", ".html": "html", ".htm": "html", ".txt": "txt"}

format_option = options.single(
    "--format",
    "kind",
    type=click.Choice(["csv", "md", "html", "txt"], case_sensitive=False),
    help="Default: from FILE's ending.",
)
file_and_format = options.together(
    click.argument("file", type=click.Path(readable=False, allow_dash=True)), format_option
)


def format_for(file: str, kind: str | None) -> str:
    if kind := kind or _FORMATS.get(home.as_path(file).suffix.lower()):
        return kind
    raise click.UsageError(
        f"cannot tell the format of {quoted(file)}. End it in .csv, .md, .html or .txt, or add --format."
    )


def write_out(text: str, file: str, kind: str, source: Path | None) -> None:
    target = home.as_path(file)
    if file == "-":
        console.write(text.encode())
    elif target.is_file() and console.can_ask() and not console.agrees(f"{file} exists. Replace it? (y/n)"):
        console.say(["Nothing was written."])
    else:
        # Without the byte-order mark, Excel takes a CSV file for the local code page.
        write_export(target, text.encode("utf-8-sig" if kind == "csv" else "utf-8"), source)
        console.say([f"Wrote {target}"])


def write_export(path: Path, data: bytes, source: Path | None) -> None:
    if (source and files.real(path) == files.real(source)) or files.real(path).suffix.lower() == ".toml":
        raise ScorepadError(
            f"{path} is the name of a game, a night or a sheet. Export to a .csv, .md or .html file."
        )
    with saving(path):
        if path.exists() and not path.is_file():  # a pipe or a device cannot be swapped for a new file
            path.write_bytes(data)
        else:
            files.check_writable(path)
            files.write_whole(path, data)
