"""What the files of games and of club nights have in common: names, scores, and a whole sheet inside."""

import datetime
import os
import zlib
from collections.abc import Collection, Iterable
from typing import Any

from scorepad.messages import ScorepadError, quoted
from scorepad.notation.names import read_name
from scorepad.notation.text import read_note
from scorepad.rules.rule import MOST_SCORE
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import folded
from scorepad.storage import toml_text
from scorepad.storage.sheets import read_sheet, sheet_document
from scorepad.storage.toml_text import check_keys, checked, required, with_plain_keys

_SHEETS_READ: dict[str, Sheet] = {}  # `stats` meets the same few in every game, and each is slow to set up


def read_document(text: str, head: str, foot: str, part: str, keys: Collection[str]) -> dict[str, Any]:
    """The file must be whole, with a format and only these keys."""
    document = toml_text.parse(text)
    _check_whole(text, head, foot, part)
    required(document, "format", int)
    check_keys(document, keys)
    return document


def _check_whole(text: str, head: str, foot: str, part: str) -> None:
    """Refuse a file that is empty, or has its head but not its foot: a cut file can still be good TOML."""
    if not text.strip():
        raise ScorepadError("the file is empty.")
    if head in text and foot not in text:
        parts = len(toml_text.headers(part, text))
        place = f"in or after {part} {parts}" if parts else f"before the first {part}"
        raise ScorepadError(
            f"the file is cut short {place}: its last line is gone.\n"
            f"If you removed the end on purpose, put this line back:  {foot}"
        )


def held_sheet(sheet: Sheet) -> dict[str, Any]:
    return {"name": sheet.name, **sheet_document(sheet)}


def read_held_sheet(document: dict[str, Any]) -> Sheet:
    if (text := repr(document)) not in _SHEETS_READ:
        try:
            rules = with_plain_keys(document)
            name = required(rules, "name", str)
            _SHEETS_READ[text] = read_sheet(name, {key: rules[key] for key in rules if key != "name"})
        except ScorepadError as error:
            raise error.at("[sheet]") from None
    return _SHEETS_READ[text]


def read_names(values: dict[str, Any]) -> tuple[str, ...]:
    names = required(values, "players", list)
    return tuple(read_name(checked(name, str, "each of players")) for name in names)


def read_score(value: object, key: str) -> int:
    points = checked(value, int, key)
    if abs(points) > MOST_SCORE:
        raise ScorepadError(f"{key} is {quoted(points)}, but can be {MOST_SCORE:,} at most.")
    return points


def new_id() -> str:
    return os.urandom(8).hex()


def id_from(date: datetime.date | None, first_players: Iterable[str], start: object) -> str:
    """The id of a file from a release that gave none. Copies must agree on it, so this must never change."""
    import json  # only an older file needs it

    began = json.dumps([sorted(map(folded, first_players)), start])
    return f"{date or 0}-{zlib.crc32(began.encode()):08x}"


def read_id(document: dict[str, Any]) -> str:
    return read_note(checked(document.get("id", ""), str, "id"), "the id")
