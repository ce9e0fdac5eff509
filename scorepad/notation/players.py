"""Reading the players' names, however they are separated."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from scorepad.errors import ScorepadError
from scorepad.notation.names import AND, read_name
from scorepad.notation.text import check_length, printable
from scorepad.rules.table import folded
from scorepad.wording import listed, quoted

_JOINING_WORDS = ("+", "&", "and", "vs", "vs.", "against")
_VERSUS = ("v", "v.", "versus", "Versus", "VERSUS", "/", "-", "–")  # each could also be a name
_COMMAS = ",，、"
_SEMICOLONS = ";；"
PARTNERS = r"(?i)\s*[+&]\s*|\s+and\s+"


class Players(NamedTuple):
    names: tuple[str, ...]  # clockwise
    sides: int = 0  # how many sides the names were grouped into; 0 if they were not grouped


def read_players(words: Sequence[str], sheets: Collection[str], sides: int = 0) -> Players:
    """Read `Ann Bob Cal Dee`, `Ann+Cal Bob+Dee` or `Us Them`. `sides` is how many the rules fix, or 0."""
    if not words:
        return Players(("Us", "Them"))
    check_length(" ".join(words))
    words = _equal_halves(words) or (split_names(" ".join(words)) if is_one_list(words) else words)
    groups = _groups([printable(word, "the name") for word in words], sides)
    words = [name for seats in zip(*groups, strict=True) for name in seats] if groups else words
    for word in words:
        if folded(word) in map(folded, sheets):
            raise ScorepadError(f"{quoted(word)} is a sheet, not a player. Write it as --sheet {word}.")
    return Players(tuple(read_name(word) for word in words), len(groups))


def _groups(words: Sequence[str], sides: int) -> list[list[str]]:
    """Each side's names, or [] if the words are not sides: `Al&Jo` alone may be one player's name."""
    groups = [AND.split(word) for word in words]
    alike = (
        len(groups) > 1 and len(set(map(len, groups))) == 1 and all(map(all, groups)) and len(groups[0]) > 1
    )
    plainly_joined = len(words) < 4 and any(map(is_plainly_joined, words))
    if alike and (plainly_joined or len(groups) == len(groups[0]) == 2 or len(groups) == sides > 2):
        return groups
    if plainly_joined:
        raise _not_pairs(words)
    return []


def is_plainly_joined(word: str) -> bool:
    """Whether the word clearly joins partners: `Ann+Cal` and `Ann & Cal` do, but `Al&Jo` may be one name."""
    return bool(re.search(r"\S\+\S|\s[+&]\s", word))


def split_names(line: str) -> list[str]:
    """Split a line into names or sides: `"Mary Jo" Bob`, `Ann, Bob and Cal`, `Ann and Cal vs Bob and Dee`."""
    check_length(line)
    if halves := _equal_halves(_words(line)):
        return halves
    line = re.sub(f"[{_COMMAS}]", ",", line)
    if len(sides := re.split(r"(?i)\s(?:vs\.?|against)\s", line)) > 1:
        return [re.sub(r"(?i)\sand\s|,", "+", side).strip() for side in sides]
    if len(sides := _parts(line, f"[{_SEMICOLONS}]")) > 1 and all("," in side for side in sides):
        return [side.replace(",", "+") for side in sides]
    line = re.sub(f"[{_SEMICOLONS}]", ",", line)
    if len(sides := _parts(line, ",")) > 1 and all(re.search(PARTNERS, side) for side in sides):
        return [re.sub(PARTNERS, "+", side) for side in sides]
    if "," in line and not re.search("[+&]", line):
        if any(re.search(PARTNERS, side) for side in sides[:-1]):  # a list has its "and" at the end
            raise _not_pairs(sides)
        return _parts(line, r"(?i),|\sand\s")
    return _words(re.sub(r"(?i)\s+([+&]|and)\s+", "+", line), parted_by=",")


def is_one_list(words: Sequence[str]) -> bool:
    """Whether the arguments hold commas or joining words, and so must be read together as one line."""
    stops = tuple(_COMMAS + _SEMICOLONS)
    if len(words) == 1:
        return any(stop in words[0] for stop in stops) or bool(_equal_halves(_words(words[0])))
    return any(word.endswith(stops) or word.lower() in _JOINING_WORDS for word in words)


def _equal_halves(words: Sequence[str]) -> list[str] | None:
    """The sides in `Ann Cal v Bob Dee`, provided that each has the same number of names."""
    parts = [list(part) for is_versus, part in groupby(words, _VERSUS.__contains__) if not is_versus]
    if len(parts) < 2 or sum(map(_VERSUS.__contains__, words)) != len(parts) - 1:
        return None
    joined = f"{PARTNERS}|[{_COMMAS}{_SEMICOLONS}]"
    sides = [names if len(names := _parts(" ".join(part), joined)) > 1 else part for part in parts]
    return ["+".join(side) for side in sides] if len(set(map(len, sides))) == 1 else None


def _words(line: str, parted_by: str = "") -> list[str]:
    return [in_quotes or bare for in_quotes, bare in re.findall(rf'"([^"]+)"|([^\s{parted_by}]+)', line)]


def _parts(line: str, between: str) -> list[str]:
    return [part for part in map(str.strip, re.split(between, line)) if part]


def _not_pairs(words: Sequence[str]) -> ScorepadError:
    return ScorepadError(
        f"{listed(map(quoted, words), 'and')} are not pairs of partners, or equal teams.\n"
        "Name them all, as in `Ann+Cal Bob+Dee`, or just the sides, as in `Us Them`."
    )
