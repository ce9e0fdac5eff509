"""`bid`: opening a deal."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from scorepad.cli import completion, deal_options, options
from scorepad.cli.command import command
from scorepad.cli.regrouping import Regrouped, Regrouping
from scorepad.entry import deals
from scorepad.notation.arguments import Typed
from scorepad.play.arguments import DealCommand, carry_out
from scorepad.play.reporting import report_entry
from scorepad.play.tonight import game_to_add_to
from scorepad.sitting import Sitting


@command("bid Dee 300 spades", 'bid --auction "250 260 pass pass 300 pass" --trump h', kind=Regrouping)
@click.argument("words", metavar="[BIDDER BID [TRUMP]]", nargs=-1, shell_complete=completion.players)
@options.auction
@options.trump()
@options.partner
@options.dealer()
@options.game()
@options.yes
@options.as_json
def bid(sitting: Sitting, words: Sequence[str], regrouped: Regrouped, game: str | None, **typed: Any) -> None:
    """Start a deal with just its bid.

    Add meld with `meld --player` as it is laid down, and finish with `hand`.
    """
    given = deal_options.given(Typed(**typed), words, regrouped)
    opening = DealCommand("bid", game, deals.current, partial(deals.enter, required=deals.CONTRACT))
    report_entry(sitting, carry_out(sitting, game_to_add_to(sitting, game), opening, given))
