"""A slip is what was typed about a deal. This module writes one into the deal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from scorepad.entry.bids import read_auction
from scorepad.entry.cards import read_trump
from scorepad.entry.meld import read_meld
from scorepad.entry.names import find_player, split_who
from scorepad.entry.text import read_note, read_number
from scorepad.entry.tricks import read_tricks
from scorepad.errors import ScorepadError, quoted
from scorepad.rules.auction import run_auction
from scorepad.rules.deal import Deal, Hands, Result
from scorepad.rules.table import Table
from scorepad.rules.tally import is_short, side_meld
from scorepad.rules.tricks import Taken, trick_points

T = TypeVar("T")


class Slip(NamedTuple):
    """Options, arguments and answers all become one of these. None and () mean "not given"."""

    dealer: str | None = None
    bidder: str | None = None
    bid: str | None = None
    trump: str | None = None
    auction: str | None = None
    meld: tuple[str, ...] = ()
    own_meld: bool = False  # a named player's meld is theirs alone, whatever their partner has entered
    tricks: tuple[str, ...] = ()
    ending: Result | None = None
    scores: tuple[str, ...] = ()
    note: str | None = None


def with_contract(deal: Deal, slip: Slip, table: Table) -> Deal:
    """Who dealt, who bid what and how the deal ended: what the figures on a slip depend on."""
    was = deal
    if slip.dealer is not None:
        deal = deal._replace(dealer=find_player(slip.dealer, table))
    if slip.ending is Result.PASSED_OUT and was.ending is not Result.PASSED_OUT:
        deal = Deal(deal.dealer, note=deal.note)
    if slip.bidder is not None:
        deal = deal._replace(bidder=find_player(slip.bidder, table))
    if slip.bid is not None:
        deal = deal._replace(bid=read_number(slip.bid, "the bid"))
    if (deal.dealer, deal.bidder, deal.bid) != (was.dealer, was.bidder, was.bid):
        deal = deal._replace(auction=())
    if slip.auction is not None:
        deal = _with_auction(deal, slip.auction, slip, table)
    if slip.trump is not None:
        deal = deal._replace(trump=read_trump(slip.trump))
    return _with_ending(deal, slip, table)


def with_figures(deal: Deal, slip: Slip, table: Table) -> Deal:
    """The meld, tricks and note, once the bidder is known."""
    if slip.meld:
        deal = deal._replace(meld=_merged_meld(deal, slip, table))
    if slip.tricks:
        deal = deal._replace(tricks=_merged_tricks(deal, slip.tricks, table))
    elif slip.meld and _is_short_meld(deal, table):
        deal = deal._replace(tricks={})  # short meld is an ending too
    if slip.note is not None:
        deal = deal._replace(note=read_note(slip.note))
    return deal


def read_scores(texts: Iterable[str], table: Table) -> dict[str, int]:
    """`WHO=POINTS` values, by side."""
    scores = []
    for text in texts:
        who, points = split_who(text, table)
        if who is None:
            raise ScorepadError(f"{quoted(text)} does not say whose points. Write {table.players[0]}=POINTS.")
        scores.append((table.side_of(who).name, read_number(points, "a score", signed=True)))
    return _once_each(scores, "a score")


def _with_auction(deal: Deal, text: str, slip: Slip, table: Table) -> Deal:
    if slip.bidder is not None or slip.bid is not None:
        raise ScorepadError(
            "--auction works out the bidder and the bid. Give the auction or the bid, not both."
        )
    calls = read_auction(text)
    won = run_auction(calls, deal.dealer, table)
    if won:
        return deal._replace(auction=calls, bidder=won.bidder, bid=won.bid)
    if slip.ending not in (None, Result.PASSED_OUT):
        raise ScorepadError(f"all passed in this auction, so the deal cannot end as {slip.ending}. Drop one.")
    return Deal(deal.dealer, auction=calls, ending=Result.PASSED_OUT, note=deal.note)


def _with_ending(deal: Deal, slip: Slip, table: Table) -> Deal:
    """An ending clears tricks, and tricks clear an ending."""
    if slip.ending:
        scores = {**deal.scores, **read_scores(slip.scores, table)} if slip.scores else {}
        return deal._replace(ending=slip.ending, tricks={}, scores=scores)
    if slip.tricks or (deal.ending is Result.PASSED_OUT and (deal.bidder or deal.bid)):
        return deal._replace(ending=None, scores={})
    return deal


def _is_short_meld(deal: Deal, table: Table) -> bool:
    sheet = table.sheet
    return deal.bidder is not None and is_short(side_meld(deal, table.side_of(deal.bidder), sheet), sheet)


def _addressed(texts: Sequence[str], what: str, deal: Deal, table: Table) -> list[tuple[str, str]]:
    """Each value with the player or side it belongs to. Without names, the bidders' comes first."""
    split = [split_who(text, table) for text in texts]
    named = [(who, value) for who, value in split if who]
    if len(named) == len(split):
        return named
    example = f"-{what[0]} {table.players[0]}={next(value for who, value in split if not who)[:20]}"
    if named or len(table.sides) == 3 or deal.bidder is None:
        reason = "when another has one" if named else "with three sides" if deal.bidder else "with no bidder"
        raise ScorepadError(f"every {what} value needs its name {reason}, as in {quoted(example)}.")
    if len(split) > 2 or (what == "meld" and len(split) == 1):
        raise ScorepadError(
            f"{what} without names is one value for each side, bidders first, but {len(split)} came.\n"
            f"Give both sides', or say whose it is, as in {quoted(example)}."
        )
    return [
        (side.name, value) for side, (_, value) in zip(table.sides_from(deal.bidder), split, strict=False)
    ]


def _merged_meld(deal: Deal, slip: Slip, table: Table) -> dict[str, Hands]:
    addressed = _addressed(slip.meld, "meld", deal, table)
    given = _once_each(
        [entry for who, text in addressed for entry in _hands(who, text, deal, slip, table)], "meld"
    )
    meld = dict(deal.meld)
    for who, hands in given.items():
        side = table.side_of(who)
        if who != side.name and side.name in given:
            raise ScorepadError(f"meld is given for both {side.name} together and {who} alone. Keep one.")
        partner_has_own = any(
            player in given or player in deal.meld for player in side.players if player != who
        )
        own = who != side.name and (slip.own_meld or partner_has_own)
        for replaced in [side.name] if own else side.players:
            meld.pop(replaced, None)
        meld[who if own else side.name] = hands
    return meld


def _hands(who: str, text: str, deal: Deal, slip: Slip, table: Table) -> list[tuple[str, Hands]]:
    """One value as it stands, or shared out between partners at its `/`."""
    hands, side = read_meld(text), table.side_of(who)
    if len(hands) != 2 or len(side.players) != 2:
        return [(who, hands)]
    if slip.own_meld and who != side.name:
        raise ScorepadError(
            f"{quoted(text)} is two hands, but --player takes {who}'s own meld. Enter each in turn."
        )
    first = who if who != side.name else deal.bidder or side.players[0]
    return [(player, (hand,)) for player, hand in zip(table.partners_from(first, side), hands, strict=True)]


def _merged_tricks(deal: Deal, texts: Sequence[str], table: Table) -> dict[str, Taken]:
    addressed = _addressed(texts, "tricks", deal, table)
    given = _once_each([(table.side_of(who).name, read_tricks(text)) for who, text in addressed], "tricks")
    joined = {**deal.tricks, **given}
    try:
        trick_points(joined, table)
    except ScorepadError:
        if len(given) >= len(table.sides) - 1:
            return given  # a correction: the rest is worked out afresh
    return joined


def _once_each(entries: list[tuple[str, T]], what: str) -> dict[str, T]:
    names = [name for name, _ in entries]
    for name in names:
        if names.count(name) > 1:
            raise ScorepadError(f"{what} for {name} is given twice. Give it once, adding up any parts.")
    return dict(entries)
