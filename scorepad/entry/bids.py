"""Reading a bid, and the calls of an auction."""

import re

from scorepad.entry.cards import read_trump
from scorepad.entry.names import split_run_on
from scorepad.entry.text import read_number, tidy
from scorepad.errors import ScorepadError
from scorepad.rules.auction import Call
from scorepad.rules.cards import Suit
from scorepad.rules.rule import NUMBER
from scorepad.rules.table import Table, Who
from scorepad.wording import listed, quoted

_AMOUNT = rf"(?i)[,: ]*(?:bids? ?)?({NUMBER})[, ]*(?:in )?(\D*)"


def is_amount(text: str) -> bool:
    return bool(re.fullmatch(_AMOUNT, tidy(text)))


def read_amount(text: str) -> tuple[int, Suit | None]:
    """The figure and the trump, if any, in `320h` or `320 in hearts`."""
    [(bid, trump)] = re.findall(_AMOUNT, tidy(text))
    return read_number(bid, "the bid"), read_trump(trump) if trump else None


def read_contract(text: str, table: Table) -> tuple[Who, int, Suit | None]:
    """The bidder, the bid and any trump in `a320h` or `Ann 320 hearts`."""
    if named := split_run_on(text, table, is_amount):
        return named[0], *read_amount(named[1])
    raise ScorepadError(
        f"cannot read {quoted(text)} as a bid. Give who ({listed(table.players)}), how much and, "
        f"if you like, trump: {table.players[0]} {table.sheet.min_bid} hearts."
    )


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
