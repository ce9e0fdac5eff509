"""Reading a bid, and the calls of an auction."""

import re

from scorepad.messages import ScorepadError, Unreadable, listed, nearest, quoted
from scorepad.notation.cards import read_trump, suit_named
from scorepad.notation.english import BID_FILLERS
from scorepad.notation.names import find_player, players_starting, split_run_on
from scorepad.notation.text import read_number, reads, tidy
from scorepad.rules.auction import Call
from scorepad.rules.cards import Suit
from scorepad.rules.rule import NUMBER, number_in
from scorepad.rules.table import Table, Who

_AMOUNT = rf"(?i)[,: ]*(?:bids? ?)?({NUMBER})[, ]*(?:in )?(\D*)"

Contract = tuple[Who, int, Suit | None]  # the bidder, the bid and any trump


def is_amount(text: str) -> bool:
    return bool(re.fullmatch(_AMOUNT, tidy(text)))


def read_amount(text: str) -> tuple[int, Suit | None]:
    """The figure and the trump, if any, in `320h` or `320 in hearts`."""
    [(bid, trump)] = re.findall(_AMOUNT, tidy(text))
    return read_number(bid, "the bid"), read_trump(trump) if trump else None


def read_contract(text: str, table: Table, bidder: Who | None = None) -> Contract:
    """Read the bidder, the bid and any trump, in any order. `bidder` is used if the text names nobody."""
    if bidder and is_amount(text) and reads(read_amount, text):
        return bidder, *read_amount(text)
    try:
        return read_usual_contract(text, table)
    except ScorepadError:
        if contract := _in_any_order(text, table, bidder):
            return contract
        raise


def read_usual_contract(text: str, table: Table) -> Contract:
    """Read a contract in the order bidder, bid, trump: `a320h` or `Ann 320 hearts`."""
    if named := split_run_on(text, table, is_amount):
        return named[0], *read_amount(named[1])
    words = [word for word in re.findall(r"[^\W\d]{2,}", text)[:4] if not players_starting(word, table)]
    guess = next(filter(None, (nearest(word, table.players) for word in words if not suit_named(word))), "")
    raise Unreadable(
        f"cannot read {quoted(text)} as a bid.{guess} Give who ({listed(table.players)}), how much and, "
        f"if you like, trump: {table.players[0]} {table.sheet.min_bid} hearts."
    )


def _in_any_order(text: str, table: Table, bidder: Who | None) -> Contract | None:
    """Read a contract such as `Ann hearts 300` or `300h Ann`. A word that could be a suit is no name."""
    parts = re.findall(rf"{NUMBER}|[^\s,0-9]+", tidy(text))
    words = [word for word in parts if word.lower() not in BID_FILLERS]
    figures = [word for word in words if number_in(word) is not None]
    suits = [word for word in words if suit_named(word)]
    name = " ".join(word for word in words if word not in figures + suits)
    if len(figures) != 1 or len(suits) > 1 or not (players_starting(name, table) if name else bidder):
        return None
    bidder = bidder if bidder and not name else find_player(name, table)
    return bidder, read_number(figures[0], "the bid"), read_trump(suits[0]) if suits else None


def read_auction(text: str) -> tuple[Call, ...]:
    words = re.findall(r"\d,\d{3}\b|[^\s,;]+", tidy(text).lower())  # 1,000 is one call; 250,260 is two
    if not words:
        raise ScorepadError('the auction is empty. Give the calls in turn: "250 260 pass pass pass".')
    for word in words:
        if word not in ("p", "pass") and not word[0].isdecimal():
            raise ScorepadError(
                f"cannot read {quoted(word)} in the auction. Each call is a figure or `pass`, without names."
            )
    return tuple(None if word in ("p", "pass") else read_number(word, "a bid") for word in words)
