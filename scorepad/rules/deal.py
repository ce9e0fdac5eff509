"""What happened at the table, as it was entered. Scores are never stored."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from scorepad.rules.auction import Call
from scorepad.rules.cards import Suit
from scorepad.rules.declared import Declared
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.rules.tricks import Taken


class Result(StrEnum):
    """How a row of the pad came out. An ending is listed only so that other code can refer to it."""

    RULING = "ruling"
    PASSED_OUT = "passed-out"
    NO_MARRIAGE = "no-marriage"
    MOON_MADE = "moon-made"
    MOON_FAILED = "moon-failed"
    THROWN_IN = "thrown-in"
    RENEGE = "renege"
    CLAIM = "claim"  # only ever entered: replay finds which of the next two it was
    DECLARED_OUT = "declared-out"
    FALSE_CLAIM = "false-claim"
    SHORT_MELD = "short-meld"
    MADE = "made"
    SET = "set"
    PLAYED = "played"  # where nobody bids
    ADJUSTMENT = "adjustment"


# One hand; or several, the bidder's first, for a side whose players are not named.
# In a two-hand game, each of a player's declarations in turn.
Hands = tuple[Declared, ...]


class Deal(NamedTuple):
    """One deal, whole or in part."""

    dealer: Who
    bidder: Who | None = None
    bid: int | None = None
    trump: Suit | None = None
    no_trump: bool = False  # a bidder without a marriage named none
    partner: Who | None = None  # the one called; the bidder's own seat for playing alone
    auction: tuple[Call, ...] = ()
    meld: Mapping[Who, Hands] = MappingProxyType({})  # by player for their own, by side for its whole meld
    tricks: Mapping[Who, Taken] = MappingProxyType({})  # by team
    ending: str | None = None  # one of ENDINGS
    by: Who | None = None  # who reneged, or claimed the game
    scores: Mapping[Who, int] = MappingProxyType({})  # by side, for a ruling
    note: str = ""
    players: tuple[str, ...] = ()  # as they sat for it, if that is not as they sit now

    @property
    def contract(self) -> tuple[Who | None, int | None, Suit | None]:
        return self.bidder, self.bid, self.trump

    @property
    def trump_is_known(self) -> bool:
        return self.no_trump or self.trump is not None

    @property
    def hands(self) -> list[Declared]:
        """Everything declared, whoever's it is."""
        return [hand for hands in self.meld.values() for hand in hands]


class Adjustment(NamedTuple):
    """Points added outside any deal: a penalty, or scores carried over from paper."""

    scores: Mapping[Who, int]
    note: str = ""
    players: tuple[str, ...] = ()


Entry = Deal | Adjustment


def awaits_a_partner(deal: Deal, sheet: Sheet) -> bool:
    needs_none = not deal.bidder or deal.ending in (Result.NO_MARRIAGE, Result.RULING)
    return sheet.called_partner and not deal.partner and not needs_none


def teams(deal: Deal, table: Table) -> Mapping[Who, Who]:
    """For each side, the players that take tricks with it: itself, except where a partner is called."""
    if not (table.sheet.called_partner and deal.bidder):
        return table.as_teams
    partner = () if deal.ending == Result.NO_MARRIAGE else deal.partner or ()
    bidders = tuple(sorted({*deal.bidder, *partner}))
    defenders = tuple(seat for (seat,) in table.seats if seat not in bidders)
    return {side: bidders if side[0] in bidders else defenders for side in table.sides}


def declaration(hands: Hands) -> str:
    return " / ".join(map(str, hands))
