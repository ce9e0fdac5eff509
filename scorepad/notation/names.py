"""Reading the names of those who sit down, and finding the player or side that a typed name means."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from scorepad.messages import ScorepadError, for_a_shell, listed, nearest, quoted
from scorepad.notation.english import OTHER_CASE
from scorepad.notation.text import check_length, printable
from scorepad.rules.table import Table, Who, folded

T = TypeVar("T")
MOST_LETTERS = 40
AND = re.compile(r"\s*[+&]\s*")
_JOINING_WORDS = ("+", "&", "and", "vs", "vs.", "against")
_VERSUS = ("v", "v.", "versus", "Versus", "VERSUS", "/", "-", "–")  # each could also be a name
_COMMAS = ",，、"
_SEMICOLONS = ";；"
PARTNERS = r"(?i)\s*[+&]\s*|\s+and\s+"


def read_name(text: str) -> str:
    name = printable(text, "the name")
    if len(name) > MOST_LETTERS:
        raise ScorepadError(f"the name {quoted(name)} is over {MOST_LETTERS} characters. Use a shorter one.")
    if not any(char.isprintable() and not char.isspace() for char in name):
        raise ScorepadError("a name is empty. Give each player one.")
    return name


def whole_name(text: str, table: Table) -> Who | None:
    """The player or side with just this name, in any case."""
    if text in table.named:
        return table.named[text]
    return next((who for name, who in table.named.items() if folded(name) == folded(text)), None)


def names_starting(text: str, names: Sequence[str]) -> list[int]:
    """The index of this exact name, or else the indexes of all the names that start with the text."""
    start, folds = folded(text), list(map(folded, names))
    starting = [place for place, name in enumerate(folds) if start and name.startswith(start)]
    called = start if starting else OTHER_CASE.get(start)
    return [folds.index(called)] if called and called in folds else starting


def players_starting(text: str, table: Table) -> list[Who]:
    return [(seat,) for seat in names_starting(text, table.players)]


def find_name(text: str, names: Sequence[str]) -> int:
    check_length(text)
    found = names_starting(text, names)
    if len(found) > 1:
        raise ScorepadError(
            f"{quoted(text)} could be {listed(names[n] for n in found)}. Type more of the name."
        )
    if not found:
        choices = f" Choose {listed(names)}." if len(names) < 20 else ""
        raise ScorepadError(f"no player is called {quoted(text)}.{nearest(text, names)}{choices}")
    return found[0]


def find_player(text: str, table: Table) -> Who:
    return (find_name(text, table.players),)


def split_rename(text: str, names: Sequence[str]) -> tuple[int, str]:
    """Split OLD=NEW into OLD's index and NEW. Either may hold an "=", so cut where a known name ends."""
    check_length(text)
    cuts = [cut for cut, char in enumerate(text) if char == "="]
    if not cuts:
        raise ScorepadError(f"cannot read {quoted(text)} as a change of name. Write OLD=NEW.")
    whole = [cut for cut in cuts if folded(text[:cut]) in map(folded, names)]
    cut = (whole or [cut for cut in cuts if names_starting(text[:cut], names)] or cuts)[0]
    return find_name(text[:cut], names), read_name(text[cut + 1 :])


def find_who(text: str, table: Table) -> Who:
    """A player, or a side named by its players: `Ann+Cal`."""
    check_length(text)
    if who := whole_name(text, table):
        return who
    if players_starting(text, table):
        return find_player(text, table)
    for names in [
        *([text[: plus.start()], text[plus.end() :]] for plus in AND.finditer(text)),
        AND.split(text),
    ]:
        named = [players_starting(name, table) for name in names]
        if len(named) > 1 and all(len(found) == 1 for found in named):
            side = tuple(sorted(found[0][0] for found in named))
            if side not in table.sides:
                raise ScorepadError(
                    f"{quoted(text)} is not a side. The sides are {listed(table.side_names, 'and')}."
                )
            return side
    return find_player(text, table)


def as_typed(who: str) -> str:
    """A player or a side as a suggested command would name them."""
    return for_a_shell(who.replace(" & ", "+"))


def split_who(text: str, table: Table) -> tuple[Who | None, str]:
    """Split `WHO=VALUE`, where WHO is optional. A name may hold an equals sign, but a value never does."""
    check_length(text)
    who, equals, value = text.rpartition("=")
    return (find_who(who, table) if equals else None), value


def split_run_on(text: str, table: Table, fits: Callable[[str], bool]) -> tuple[Who, str] | None:
    """Split a player's name from a value that `fits`, spaced or not: `a320h`, `b7`, `Mary Jo 250`."""
    check_length(text)
    text = text.strip()
    cuts = [
        cut
        for cut in range(1, min(len(text), 2 * MOST_LETTERS))
        if not text[cut - 1].isspace() and players_starting(text[:cut], table) and fits(text[cut:])
    ]
    # A space, where there is one, shows where the name ends.
    cuts = [cut for cut in cuts if text[cut].isspace()] or cuts
    clear = [cut for cut in cuts if len(players_starting(text[:cut], table)) == 1] or cuts[:1]
    if len(clear) > 1:
        readings = listed(quoted(f"{text[:cut]} {text[cut:].strip()}") for cut in clear)
        raise ScorepadError(f"{quoted(text)} could be {readings}. Put a space after the name.")
    return (find_player(text[: clear[0]], table), text[clear[0] :]) if clear else None


def once_each(entries: list[tuple[Who, T]], what: str, table: Table) -> dict[Who, T]:
    for who, count in Counter(who for who, _ in entries).items():
        if count > 1:
            raise ScorepadError(f"{what} for {table.name(who)} is given twice. Give it once, as a sum.")
    return dict(entries)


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
    are_equal = len(groups) > 1 and len(set(map(len, groups))) == 1
    alike = are_equal and all(map(all, groups)) and len(groups[0]) > 1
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
