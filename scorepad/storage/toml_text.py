"""TOML in and out, with the checks that game and sheet files share."""

import re
import tomllib
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

import tomli_w

from scorepad.messages import ScorepadError, listed, masked, nearest, quoted
from scorepad.notation.house_rules import rule_key
from scorepad.storage import files

FORMAT = 5  # every file is saved in this one, and every earlier one still opens

T = TypeVar("T")
_KINDS = {
    int: "a whole number",
    str: "text in quotes",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}
_STAMP = re.compile(r'(?m)^(format = [0-9]+|id = "[0-9a-f-]+")\n')
_MOST_TABLES, _MOST_VALUES = 50_000, 120_000  # the longest game, laid out any way, has fewer
# tomllib takes quadratic time over a key such as a.b.c.d with thousands of parts.
_ENDLESS_KEY = r"""\.(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){50}"""
_STRING_OR_COMMENT = r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*"""


class LaterFormat(ScorepadError):
    """The file is not damaged, only newer than this program."""


def parse(text: str) -> dict[str, Any]:
    try:
        _check_size(text)
        document = with_plain_keys(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(text, str(error)) from None
    except RecursionError:
        raise ScorepadError("lists or tables are nested too deep for a scorepad file.") from None
    except ValueError:
        raise ScorepadError("a number is far too large for a scorepad file.") from None
    _check_format(document.get("format", FORMAT))
    return document


def render(document: Mapping[str, Any]) -> str:

    # tomli-w gives each item of a list its own line. No string holds a line end, so they are safe to join.
    return re.sub(
        r"\[\n((?:    .*,\n)+)\]",
        lambda items: "[" + ", ".join(line[4:-1] for line in items[1].split("\n")[:-1]) + "]",
        tomli_w.dumps(document),
    )


def is_written_alike(one: bytes, other: bytes) -> bool:
    """Whether two files differ in nothing that a person wrote. The format and the id are scorepad's own."""
    try:
        return _STAMP.sub("", files.decode(one)) == _STAMP.sub("", files.decode(other))
    except ScorepadError:
        return False


def headers(part: str, text: str) -> list[str]:
    """The [[deal]] or [[round]] headers in the text, as `part` says."""
    return re.findall(rf"(?im)^[ \t]*\[\[[ \t\"']*{part}[ \t\"']*\]", text)


def with_plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    """The table with its keys spelt as in the manual: lower case, with underscores."""
    plain = {rule_key(key): value for key, value in table.items()}
    if len(plain) < len(table):
        [(twice, _)] = Counter(map(rule_key, table)).most_common(1)
        raise ScorepadError(f"the key {quoted(twice)} is there twice, in different spellings. Keep one.")
    return plain


def check_keys(table: Mapping[str, Any], known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise ScorepadError(
                f"the key {quoted(key)} does not belong here.{nearest(key, known)}\n"
                f"The keys here are {listed(known, 'and')}."
            )


def checked(value: object, kind: type[T], key: str) -> T:
    if not isinstance(value, kind) or type(value) is not kind:  # to Python, true is a number
        raise ScorepadError(
            f"{key} must be {_KINDS.get(kind, 'a date such as 2026-01-31')}, not {quoted(value)}."
        )
    return value


def required(table: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in table:
        raise ScorepadError(f"the key {key} is missing. Put it back, as in any file that scorepad saved.")
    return checked(table[key], kind, key)


def _check_size(text: str) -> None:
    """Refuse, before parsing, text that would cost tomllib hundreds of megabytes or minutes."""
    if len(text) < _MOST_TABLES and text.count(".") <= 50:
        return
    bare = re.sub(_STRING_OR_COMMENT, "x", text)
    if re.search(_ENDLESS_KEY, bare):
        raise RecursionError
    if sum(map(bare.count, "[{.")) > _MOST_TABLES or sum(map(bare.count, "=,")) > _MOST_VALUES:
        raise ScorepadError("it holds far more tables or keys than any scorepad file.")


def _check_format(value: object) -> None:
    if checked(value, int, "format") > FORMAT:
        raise LaterFormat(
            f"its format is {quoted(value)}, from a later scorepad; this one reads up to format "
            f"{FORMAT}.\nUpgrade scorepad to open it."
        )
    if value not in range(1, FORMAT + 1):
        raise ScorepadError(f"format must be {listed(range(1, FORMAT + 1))}, not {quoted(value)}.")


def _not_toml(text: str, complaint: str) -> ScorepadError:
    lines = text.split("\n")[:-1]
    place = re.search(r"\(at line (\d+), column \d+\)$", complaint)
    upto = lines[: int(place[1])] if place else lines
    error = ScorepadError(f"{quoted(upto[-1])} is not valid TOML: {masked(complaint[-200:])}.")
    for part in "deal", "round":
        if number := len(headers(part, "\n".join(upto))):
            return error.at(f"{part} {number}")
    return error
