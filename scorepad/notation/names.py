"""Reading names, and finding the player or side that a typed name means."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from scorepad.errors import ScorepadError
from scorepad.notation.english import OTHER_CASE
from scorepad.notation.text import check_length, printable
from scorepad.rules.table import Table, Who, folded
from scorepad.wording import for_a_shell, listed, nearest, quoted

T = TypeVar("T")
MOST_LETTERS = 40
AND = re.compile(r"\s*[+&]\s*")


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
            raise ScorepadError(
                f"{what} for {table.name(who)} is given twice. Give it once, adding up any parts."
            )
    return dict(entries)
