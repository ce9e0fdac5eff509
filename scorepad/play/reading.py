"""What reading an answer and reading a command share: who "we" are, and trying what speech has heard."""

import re
from collections.abc import Callable
from typing import TypeVar

from scorepad.doubts import Grade, Graded, Reading, Readings
from scorepad.messages import Declined, Remark, ScorepadError
from scorepad.notation.names import find_who, whole_name
from scorepad.notation.text import tidy
from scorepad.rules.table import Table, Who
from scorepad.sitting import Sitting

T = TypeVar("T")
_WE = r"(?i)\b(we|us|our|ours|ourselves|(my|this) (side|team)|my opponents?|and (i|me)|me and)\b"


def tried(heard: Graded[T], fault: ScorepadError, try_it: Callable[[T], Reading[T]]) -> Readings[T]:
    """The meanings that the game allows. `fault` is why notation refused the words."""
    readings = []
    refusals = []
    grade = heard.grade
    for meaning in heard.meanings:
        try:
            readings.append(try_it(meaning))
        except ScorepadError as refusal:
            refusals.append(refusal)
            if not readings:
                grade = Grade.LOOSE
    if not readings:
        return Readings(refusals[0] if refusals else fault)
    if grade is Grade.SURE:
        return Readings(readings[0])
    return Readings(fault, [readings[0]._replace(is_close=grade is Grade.CLOSE), *readings[1:]])


def as_meant_by_us(
    sitting: Sitting, text: str, table: Table, read: Callable[[Who], Readings[T]]
) -> Readings[T]:
    """Read the text for the side that is "we". That is asked the first time that it matters."""
    if _speaks_of_we(text, table) and not _our_side(sitting, table):
        first, *others = (_gist(read(side)) for side in table.sides)
        if any(other != first for other in others):
            _ask_who_we_are(sitting, table)
    return read(_our_side(sitting, table))


def _speaks_of_we(text: str, table: Table) -> bool:
    """Sides called Us and Them are always just that."""
    is_a_name = any(whole_name(name, table) for name in ("us", "we", "them", "they"))
    return bool(re.search(_WE, text)) and not is_a_name


def _our_side(sitting: Sitting, table: Table) -> Who:
    """The side that has said it is "we", while those players are still partners. Otherwise it is empty."""
    for side in table.sides:
        if set(table.players_of(side)) == sitting.we:
            return side
    return ()


def _gist(readings: Readings[T]) -> list[T | None]:
    as_typed, guesses = readings
    return [
        as_typed.meaning if isinstance(as_typed, Reading) else None,
        *(guess.meaning for guess in guesses),
    ]


def _ask_who_we_are(sitting: Sitting, table: Table) -> None:
    refusal = ScorepadError(f'which side is "we"? Name one of its players, such as {table.players[0]}.')
    sitting.asker.insist(refusal)
    choices = ", ".join(f"{number} {name}" for number, name in enumerate(table.side_names, 1))
    question = f'Which side is "we"? ({choices})'
    side = sitting.asker.ask_until_right(question, lambda line: _side_in(line, table))
    if not side:
        raise Declined("That line was not entered.")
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
