"""A slip is what was typed about a deal, read into values. Options, arguments and answers all make one."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from scorepad.entry.cards import read_trump
from scorepad.entry.meld import read_meld
from scorepad.entry.names import find_player, once_each, split_who, whole_name
from scorepad.entry.text import read_number, tidy
from scorepad.entry.tricks import read_taken
from scorepad.errors import ScorepadError
from scorepad.rules.auction import Call
from scorepad.rules.cards import Suit
from scorepad.rules.deal import Hands, Result, declaration
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.rules.tricks import Taken
from scorepad.wording import quoted


class Melded(NamedTuple):
    who: Who | None  # None where no name was typed
    hands: Hands
    own: bool = False  # the player's alone, whatever their partner has entered
    adds: bool = False  # it was forgotten, and goes on top of what is there
    follows: bool = False  # in a draw game: declared after the player's other entries
    typed: str = ""

    def __str__(self) -> str:
        return declaration(self.hands)


class Took(NamedTuple):
    who: Who | None
    taken: Taken | Literal["all"]

    def __str__(self) -> str:
        return str(self.taken)


class Slip(NamedTuple):
    """None and () mean "not given"."""

    dealer: Who | None = None
    bidder: Who | None = None
    bid: int | None = None
    stuck: bool = False  # the dealer has the bid
    trump: Suit | None = None
    no_trump: bool = False
    partner: Who | None = None  # () for playing alone
    auction: tuple[Call, ...] = ()
    meld: tuple[Melded, ...] = ()
    tricks: tuple[Took, ...] = ()
    ending: Result | None = None
    by: Who | None = None
    scores: Mapping[Who, int] = MappingProxyType({})
    note: str | None = None
    doubts: tuple[str, ...] = ()  # about the way it was typed

    @property
    def named(self) -> list[Who]:
        values: tuple[Melded | Took, ...] = (*self.meld, *self.tricks)
        return list(
            filter(
                None,
                (
                    self.dealer,
                    self.bidder,
                    self.partner,
                    self.by,
                    *self.scores,
                    *(value.who for value in values),
                ),
            )
        )


def with_trump(slip: Slip, text: str | None) -> Slip:
    if text is not None and tidy(text).lower() in ("none", "no trump"):
        return slip._replace(no_trump=True)
    return slip if text is None else slip._replace(trump=read_trump(text))


def read_partner(text: str, table: Table) -> Who:
    is_alone = tidy(text).lower() in ("none", "nobody", "alone") and not whole_name(text, table)
    return () if is_alone else find_player(text, table)


def read_melded(text: str, table: Table) -> Melded:
    return melded(*split_who(text, table), table.sheet)


def melded(who: Who | None, text: str, sheet: Sheet) -> Melded:
    text = tidy(text)
    hands = read_meld(text.removeprefix("+"), sheet)
    if text.startswith("+") and (len(hands) > 1 or hands[0].cards):
        raise ScorepadError(
            f"{quoted(text)} cannot be added: forgotten meld is a figure or a name, as in +20 or +marriage.\n"
            "To count cards, type the whole hand again without the +."
        )
    return Melded(who, hands, adds=text.startswith("+"), typed=text)


def read_took(text: str, table: Table) -> Took:
    who, value = split_who(text, table)
    return Took(who, read_taken(value, table.sheet))


def read_scores(texts: Iterable[str], table: Table) -> dict[Who, int]:
    """`WHO=POINTS` values, by side."""
    scores = []
    for text in texts:
        who, points = split_who(text, table)
        if who is None:
            raise ScorepadError(f"{quoted(text)} does not say whose points. Write {table.players[0]}=POINTS.")
        scores.append((table.side_of(who), read_number(points, "a score", signed=True)))
    return once_each(scores, "a score", table)
