"""Writing an export to the file that was named, and never over a game."""

from pathlib import Path

from scorepad.conversation import console
from scorepad.conversation.asking import agrees
from scorepad.conversation.sitting import Sitting
from scorepad.errors import ScorepadError
from scorepad.storage import files, home
from scorepad.storage.failures import saving


def write_out(sitting: Sitting, text: str, file: str, kind: str, source: Path | None) -> None:
    target = home.as_path(file)
    if file == "-":
        console.write(text.encode())
    elif target.is_file() and sitting.can_ask and not agrees(f"{file} exists. Replace it? (y/n)"):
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
