"""`bid`: opening a deal."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.cli.forgiving import Forgiving
from scorepad.conversation.arguments import DealCommand, carry_out
from scorepad.conversation.in_use import needed_game
from scorepad.conversation.outcome import report_entry
from scorepad.conversation.sitting import Sitting
from scorepad.entry import deals
from scorepad.notation.arguments import Typed, Values, read_bid
from scorepad.notation.statement import Statement
from scorepad.rules.game import Standings


@command("bid Dee 300 spades", 'bid --auction "250 260 pass pass 300 pass" --trump h', kind=Forgiving)
@click.argument("words", metavar="[BIDDER BID [TRUMP]]", nargs=-1, shell_complete=completion.players)
@options.auction
@options.trump()
@options.partner
@options.dealer()
@options.game()
@options.as_json
def bid(sitting: Sitting, words: Sequence[str], game: str | None, **typed: Any) -> None:
    """Start a deal with just its bid.

    Add meld with `meld --player` as it is laid down, and finish with `hand`.
    """
    opening = DealCommand("bid", game, deals.current, _read, partial(deals.enter, required=deals.CONTRACT))
    report_entry(sitting, carry_out(sitting, needed_game(sitting, game), opening, Typed(**typed), words))


def _read(typed: Typed, words: Sequence[str], standings: Standings, _values: Values) -> Statement:
    return read_bid(typed, words, standings.table)
