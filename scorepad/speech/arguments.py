"""A command's arguments where they stand as they should, and some are speech with just one reading."""

from collections.abc import Callable, Sequence
from functools import partial

from scorepad.entry.deals import Draft
from scorepad.errors import Remark
from scorepad.notation.arguments import NOTATION, Typed, Values
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld
from scorepad.notation.names import split_who, whole_name
from scorepad.notation.statement import (
    StatedMeld,
    StatedTricks,
    Statement,
    read_stated_meld,
    read_stated_tricks,
)
from scorepad.notation.tricks import is_tricks
from scorepad.rules.cards import Suit
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.table import Table, Who
from scorepad.speech.alone import Graded, hear_a_hand, hear_a_pile
from scorepad.speech.readings import hear
from scorepad.speech.reasons import Grade
from scorepad.speech.shorthand import written_out

Reader = Callable[[Typed, Sequence[str], Values], Statement]


def hear_arguments(
    read: Reader, typed: Typed, words: Sequence[str], draft: Draft, only_the_bid: bool
) -> Statement | None:
    """None where anything is in doubt."""
    if not words or _has_spoken_values(typed, words, draft.table):
        suits = [suit_named(word) for word in (typed.trump or "", *words[2:3])]
        trump = next(filter(None, suits), draft.deal.trump)
        return read(typed, words, Values(partial(_meld, trump), _tricks))
    heard = hear_a_sentence(" ".join(words), draft, only_the_bid)
    if not heard.is_sure:
        return None
    options = read(typed, (), NOTATION)
    said = heard.readings[0].given
    if said.keys() & options.given.keys():
        return None
    return options._replace(**said)


def _has_spoken_values(typed: Typed, words: Sequence[str], table: Table) -> bool:
    melds = [text.rpartition("=")[2].removeprefix("+") for text in typed.meld]
    piles = [text.rpartition("=")[2] for text in typed.tricks]
    if not all(is_meld(text, table.sheet) for text in melds):
        return True
    if not all(is_tricks(text, table.sheet) for text in piles):
        return True
    return len(words) > 1 and any(" " in word and not whole_name(word, table) for word in words)


def _meld(trump: Suit | None, text: str, table: Table) -> StatedMeld:
    who, value = split_who(text, table)
    is_spoken = not (is_meld(value, table.sheet) or "?" in value or value.startswith("+"))
    if is_spoken and written_out(value) == value:
        heard = hear_a_hand(value, trump, table.sheet, table.players, is_a_players=True)
        if heard.is_sure:
            meld = heard.readings[0].meld
            return StatedMeld(who, (meld,), typed=str(meld))
    return read_stated_meld(text, table)


def _tricks(text: str, table: Table) -> StatedTricks:
    who, value = split_who(text, table)
    if (
        not is_tricks(value, table.sheet)
        and (heard := hear_a_pile(value, table.sheet, table.players)).is_sure
    ):
        return StatedTricks(who, heard.readings[0])
    return read_stated_tricks(text, table)


def hear_a_sentence(line: str, draft: Draft, only_the_bid: bool, we: Who = ()) -> Graded[Statement]:
    """The readings of a line that a command could carry out."""
    if only_the_bid and draft.deal.bid:
        line = f"bid {line}"
    elif _starts_with_a_deals_number(line, draft):
        line = f"hand {line}"
    question = draft.next_question() or draft.question(Missing(Fact.NOTHING))
    try:
        heard = hear(line, question._replace(we=we), draft.standings)
    except Remark:
        return Graded([], Grade.LOOSE)
    statements = []
    for reading in heard.readings:
        said = reading.meaning
        if not isinstance(said, Statement) or not _suits_a_command(said, only_the_bid):
            break
        # In a command, one player's meld stands for the side's unless the partner's is given too.
        statements.append(said._replace(meld=tuple(value._replace(own=False) for value in said.meld)))
    return Graded(statements, heard.grade if statements else Grade.LOOSE)


def _starts_with_a_deals_number(line: str, draft: Draft) -> bool:
    """In "hand 4 our meld was 38", the command's name is a part of the sentence."""
    return line.partition(" ")[0] in (str(row.number) for row in draft.standings.rows)


def _suits_a_command(said: Statement, only_the_bid: bool) -> bool:
    if only_the_bid and (said.meld or said.tricks or said.ending):
        return False
    return not (said.lacks or said.corrects or said.partner == () or any(value.adds for value in said.meld))
