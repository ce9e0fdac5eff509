"""`hand`: scoring a deal."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from scorepad.cli import completion, deal_options, options
from scorepad.cli.command import command
from scorepad.cli.forgiving import Forgiving
from scorepad.conversation.arguments import DealCommand, carry_out
from scorepad.conversation.in_use import needed_game
from scorepad.conversation.outcome import report_entry
from scorepad.conversation.sitting import Sitting
from scorepad.entry import deals
from scorepad.notation.arguments import read_hand


@command(
    "hand Ann 320 hearts -m 210 -m 60 -t 160",
    "hand a 320 h 210 60 160",
    'hand Bob 300 s -m "ATKQJs / 40" -m aces -t Ann=90',
    "hand Cal 400 -m Bob=60 --throw-in",
    kind=Forgiving,
)
@click.argument(
    "words", metavar="[BIDDER BID [TRUMP]] [[MELD MELD] TRICKS]", nargs=-1, shell_complete=completion.players
)
@deal_options.deal
@options.game()
@options.as_json
def hand(sitting: Sitting, words: Sequence[str], game: str | None, **typed: Any) -> None:
    """Score a whole deal, or finish one that `bid` started.

    Give the bidders' meld, the others' meld, and the bidders' tricks. Whatever is missing is asked for.
    """
    given = deal_options.typed(**typed)
    finishing = DealCommand(
        "hand", game, deals.current, read_hand, partial(deals.enter, required=deals.WHOLE_DEAL)
    )
    report_entry(sitting, carry_out(sitting, needed_game(sitting, game), finishing, given, words))
