"""A statement is what was typed about a deal, read into values. Options, arguments and answers make one."""

import re
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from scorepad.messages import ScorepadError, quoted
from scorepad.notation import english
from scorepad.notation.cards import read_trump
from scorepad.notation.meld import is_meld, read_meld
from scorepad.notation.names import find_player, once_each, players_starting, split_who, whole_name
from scorepad.notation.text import read_number, tidy
from scorepad.notation.tricks import is_tricks, read_tricks
from scorepad.rules.auction import Call
from scorepad.rules.cards import Suit
from scorepad.rules.deal import Hands, declaration
from scorepad.rules.missing import Fact
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who, folded
from scorepad.rules.tricks import Taken

_EVERYDAY_WORDS = rf"(?i)(?<![^\W\d])({'|'.join(english.EVERYDAY.split())})(?![^\W\d])"


class StatedMeld(NamedTuple):
    who: Who | None  # None where no name was typed
    hands: Hands
    own: bool = False  # the player's alone, whatever their partner has entered
    adds: bool = False  # it was forgotten, and goes on top of what is there
    follows: bool = False  # in a two-hand game: declared after the player's other entries
    is_one_hand: bool = False  # if it is cards, they are the first partner's alone
    typed: str = ""

    def __str__(self) -> str:
        return declaration(self.hands)


class StatedTricks(NamedTuple):
    who: Who | None
    taken: Taken | Literal["all"]
    is_counted: bool = False  # it was typed as a number of counters

    def __str__(self) -> str:
        return str(self.taken)


class Statement(NamedTuple):
    """The facts given about a deal. A field left at its default was not given."""

    dealer: Who | None = None
    bidder: Who | None = None
    bid: int | None = None
    stuck: bool = False  # the dealer has the bid
    trump: Suit | None = None
    no_trump: bool = False
    partner: Who | None = None  # () for playing alone
    auction: tuple[Call, ...] = ()
    meld: tuple[StatedMeld, ...] = ()
    tricks: tuple[StatedTricks, ...] = ()
    ending: str | None = None
    by: Who | None = None
    scores: Mapping[Who, int] = MappingProxyType({})
    note: str | None = None
    sheet: Sheet | None = None  # the game moves to this sheet first
    lacks: Fact | None = None  # it gives only part of this, so the rest is asked for
    corrects: bool = False  # it puts right the open deal, or else the one just scored
    moves_figures: bool = False  # meld and tricks go with the bid, to whichever side now has it
    doubts: tuple[str, ...] = ()  # that the text may have been misread

    @property
    def named(self) -> list[Who]:
        """Every player and side that it names."""
        owners = [value.who for value in self.meld] + [value.who for value in self.tricks]
        everyone = self.dealer, self.bidder, self.partner, self.by, *self.scores, *owners
        return [who for who in everyone if who]

    @property
    def given(self) -> dict[str, Any]:
        """The fields that it gives, by name."""
        return {key: value for key, value in self._asdict().items() if value != self._field_defaults[key]}


def with_trump(statement: Statement, text: str | None) -> Statement:
    if text is not None and tidy(text).lower() in english.NO_TRUMP:
        return statement._replace(no_trump=True)
    return statement if text is None else statement._replace(trump=read_trump(text))


def read_partner(text: str, table: Table) -> Who:
    is_alone = tidy(text).lower() in english.NO_PARTNER and not whole_name(text, table)
    return () if is_alone else find_player(text, table)


def read_stated_meld(text: str, table: Table) -> StatedMeld:
    return stated_meld(*split_who(text, table), table.sheet)


def stated_meld(who: Who | None, text: str, sheet: Sheet) -> StatedMeld:
    text = tidy(text)
    hands = read_meld(text.removeprefix("+"), sheet)
    if text.startswith("+") and (len(hands) > 1 or hands[0].cards):
        raise ScorepadError(
            f"{quoted(text)} cannot be added: forgotten meld is a figure or a name, as in +20 or +marriage.\n"
            "To count cards, type the whole hand again without the +."
        )
    return StatedMeld(who, hands, adds=text.startswith("+"), typed=text)


def read_stated_tricks(text: str, table: Table) -> StatedTricks:
    return stated_tricks(*split_who(text, table), table.sheet)


def stated_tricks(who: Who | None, text: str, sheet: Sheet) -> StatedTricks:
    return StatedTricks(who, read_tricks(text, sheet), is_counted="counter" in text.lower())


def read_scores(texts: Iterable[str], table: Table) -> dict[Who, int]:
    """Read `WHO=POINTS` values into points by side."""
    scores = []
    for text in texts:
        who, points = split_who(text, table)
        if who is None:
            raise ScorepadError(f"{quoted(text)} does not say whose points. Write {table.players[0]}=POINTS.")
        scores.append((table.side_of(who), read_number(points, "a score", signed=True)))
    return once_each(scores, "a score", table)


def with_name_doubts(statement: Statement, texts: Iterable[str], table: Table) -> Statement:
    """Add a doubt wherever an everyday word was taken as the start of a name, such as `we` for Wendy."""
    doubts = []
    for text in texts:
        for word in _words_in_a_names_place(text, table.sheet):
            for player in players_starting(word, table):
                name = folded(table.names[player])
                is_meant = name in folded(text) or not name.startswith(word.lower())
                if not is_meant and {player, table.side_of(player)} & set(statement.named):
                    doubts.append(taken_as_a_name(word, table.names[player]))
    return statement._replace(doubts=(*statement.doubts, *doubts))


def taken_as_a_name(word: str, name: str) -> str:
    return f"{quoted(word)} was taken as {name}. If it was just the word, type the name of the player meant."


def _words_in_a_names_place(text: str, sheet: Sheet) -> Iterator[str]:
    for word in re.finditer(_EVERYDAY_WORDS, text):
        before, after = text[: word.start()], text[word.end() :]
        values = text, word[0] + after
        is_in_a_value = any(is_meld(value, sheet) or is_tricks(value, sheet) for value in values)
        joins_two = word[0].lower() == "and" and before.strip() and not re.match(r" ?[0-9=]", after)
        if not ((is_in_a_value and after) or joins_two or (word[0].lower() == "all" and is_in_a_value)):
            yield word[0]


def read_stuck(text: str) -> Statement | None:
    """Read `stuck` and any trump that follows it. Return None for other text."""
    stuck = re.fullmatch(english.STUCK, tidy(text))
    return stuck and Statement(stuck=True, trump=read_trump(stuck[1]) if stuck[1] else None)
