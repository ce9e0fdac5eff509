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
    """How a row of the score pad came out. Endings are named here, and defined in endings.py."""

    RULING = "ruling"
    PASSED_OUT = "passed-out"
    NO_MARRIAGE = "no-marriage"
    MOON_MADE = "moon-made"
    MOON_FAILED = "moon-failed"
    THROWN_IN = "thrown-in"
    RENEGE = "renege"
    CLAIM = "claim"  # as entered; `replay` turns it into DECLARED_OUT or FALSE_CLAIM
    DECLARED_OUT = "declared-out"
    FALSE_CLAIM = "false-claim"
    SHORT_MELD = "short-meld"
    MADE = "made"
    SET = "set"
    PLAYED = "played"  # where nobody bids
    ADJUSTMENT = "adjustment"


# A meld entry holds one hand, or several (the bidder's first) for a side whose players are not named.
# In two-hand, it holds each of a player's declarations in turn.
Hands = tuple[Declared, ...]


class Deal(NamedTuple):
    """One deal, whole or in part."""

    dealer: Who
    bidder: Who | None = None
    bid: int | None = None
    trump: Suit | None = None
    no_trump: bool = False  # a bidder without a marriage named none
    partner: Who | None = None  # the called partner, or the bidder's own seat when playing alone
    auction: tuple[Call, ...] = ()
    meld: Mapping[Who, Hands] = MappingProxyType({})  # keyed by player, or by side for its whole meld
    tricks: Mapping[Who, Taken] = MappingProxyType({})  # by team
    ending: str | None = None  # one of ENDINGS
    by: Who | None = None  # who reneged, or claimed the game
    scores: Mapping[Who, int] = MappingProxyType({})  # by side, for a ruling
    note: str = ""
    players: tuple[str, ...] = ()  # who sat in each seat for this deal, if not the game's current players

    @property
    def contract(self) -> tuple[Who | None, int | None, Suit | None]:
        return self.bidder, self.bid, self.trump

    @property
    def trump_is_known(self) -> bool:
        return self.no_trump or self.trump is not None

    @property
    def hands(self) -> list[Declared]:
        """Every meld declaration in the deal, from all players."""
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
    """Each side's team for taking tricks. It is the side itself, unless the bidder calls a partner."""
    if not (table.sheet.called_partner and deal.bidder):
        return table.as_teams
    partner = () if deal.ending == Result.NO_MARRIAGE else deal.partner or ()
    bidders = tuple(sorted({*deal.bidder, *partner}))
    defenders = tuple(seat for (seat,) in table.seats if seat not in bidders)
    return {side: bidders if side[0] in bidders else defenders for side in table.sides}


def declaration(hands: Hands) -> str:
    return " / ".join(map(str, hands))


def without_its_ending(deal: Deal) -> Deal:
    return deal._replace(tricks={}, ending=None, by=None, no_trump=False, scores={})
