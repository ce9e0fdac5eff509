"""The file and the format of an export."""

import click

from scorepad.cli import options
from scorepad.storage import home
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
