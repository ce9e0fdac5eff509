"""`hand` and `bid`: scoring a deal, or just opening it."""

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
from scorepad.play.dialogue import report_entry
from scorepad.play.tonight import game_to_add_to
from scorepad.sitting import Sitting


@command(
    "hand Ann 320 hearts -m 210 -m 60 -t 160",
    "hand a 320 h 210 60 160",
    'hand Bob 300 s -m "ATKQJs / 40" -m aces -t Ann=90',
    "hand Cal 400 -m Bob=60 --throw-in",
    kind=Regrouping,
)
@click.argument(
    "words", metavar="[BIDDER BID [TRUMP]] [[MELD MELD] TRICKS]", nargs=-1, shell_complete=completion.players
)
@deal_options.deal
@options.to_change_a_game
def hand(
    sitting: Sitting, words: Sequence[str], regrouped: Regrouped, game: str | None, **typed: Any
) -> None:
    """Score a whole deal, or finish one that `bid` started.

    Give the bidders' meld, the others' meld, and the bidders' tricks. Whatever is missing is asked for.
    """
    given = deal_options.given(deal_options.typed(**typed), words, regrouped)
    finishing = DealCommand("hand", game, deals.current, partial(deals.enter, required=deals.WHOLE_DEAL))
    report_entry(sitting, carry_out(sitting, game_to_add_to(sitting, game), finishing, given))


@command("bid Dee 300 spades", 'bid --auction "250 260 pass pass 300 pass" --trump h', kind=Regrouping)
@click.argument("words", metavar="[BIDDER BID [TRUMP]]", nargs=-1, shell_complete=completion.players)
@options.auction
@options.trump()
@options.partner
@options.dealer()
@options.to_change_a_game
def bid(sitting: Sitting, words: Sequence[str], regrouped: Regrouped, game: str | None, **typed: Any) -> None:
    """Start a deal with just its bid.

    Add meld with `meld WHO CARDS` as it is laid down, and finish with `hand`.
    """
    given = deal_options.given(Typed(**typed), words, regrouped)
    opening = DealCommand("bid", game, deals.current, partial(deals.enter, required=deals.CONTRACT))
    report_entry(sitting, carry_out(sitting, game_to_add_to(sitting, game), opening, given))
