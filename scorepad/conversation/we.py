"""Which side "we" are. A terminal is asked once, the first time that a line's meaning hangs on it."""

import re

from scorepad.conversation import console
from scorepad.conversation.sitting import Sitting
from scorepad.errors import Remark
from scorepad.notation.names import find_who, whole_name
from scorepad.notation.text import tidy
from scorepad.rules.table import Table, Who

_WE = re.compile(r"(?i)\b(we|us|our|ours|ourselves|(my|this) (side|team)|my opponents?|and (i|me)|me and)\b")


def our_side(sitting: Sitting, table: Table) -> Who:
    """The side that has said it is "we", while those players are still partners. Otherwise it is empty."""
    for side in table.sides:
        if set(table.players_of(side)) == sitting.we:
            return side
    return ()


def speaks_of_we(line: str, sitting: Sitting, table: Table) -> bool:
    """Whether a terminal's line has a "we" in it that is not the name of a side."""
    if not (sitting.can_ask and _WE.search(line)):
        return False
    return not any(whole_name(name, table) for name in ("us", "we", "them", "they"))


def may_hang_on_we(line: str, sitting: Sitting, table: Table) -> bool:
    return speaks_of_we(line, sitting, table) and not our_side(sitting, table)


def ask_who_we_are(sitting: Sitting, table: Table) -> None:
    choices = ", ".join(f"{number} {name}" for number, name in enumerate(table.side_names, 1))
    side = console.ask_until_right(f'Which side is "we"? ({choices})', lambda line: _side_in(line, table))
    if not side:
        raise Remark("That line was not entered.")
    sitting.we = set(table.players_of(side))


def _side_in(line: str, table: Table) -> Who:
    """The side with this number, or this player. It is empty for `back`."""
    answer = tidy(line).rstrip(".")
    numbered = {str(number): side for number, side in enumerate(table.sides, 1)}
    if answer in numbered:
        return numbered[answer]
    if answer.lower() == "back":
        return ()
    if answer.lower() in ("", "help", "?") or answer.isdecimal():
        raise Remark("Type the number of your side, or the name of one of its players.")
    return table.side_of(find_who(re.sub("(?i) and |[/,]", "+", answer), table))
