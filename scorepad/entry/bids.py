"""Reading a bid, and the calls of an auction."""

import re

from scorepad.entry.names import split_run_on
from scorepad.entry.text import NUMBER, read_number, tidy
from scorepad.errors import ScorepadError, listed, quoted
from scorepad.rules.auction import Call
from scorepad.rules.table import Table

_AMOUNT = re.compile(rf"[,: ]*(?:bids? ?)?({NUMBER})[, ]*(?:in )?(\D*)", re.IGNORECASE)


def split_amount(text: str) -> tuple[str, str | None] | None:
    """The figure and the trump, if any, in `320h` or `320 in hearts`."""
    amount = _AMOUNT.fullmatch(tidy(text))
    return (amount[1], amount[2] or None) if amount else None


def split_contract(text: str, table: Table) -> tuple[str, str, str | None]:
    """The bidder, the bid and any trump in `a320h` or `Ann 320 hearts`."""
    named = split_run_on(text, table, lambda rest: split_amount(rest) is not None)
    if named and (amount := split_amount(named[1])):
        return named[0], *amount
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
