"""`bid`: opening a deal."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.conversation.arguments import read_or_hear
from scorepad.conversation.dialogue import record
from scorepad.conversation.in_use import needed_game
from scorepad.conversation.outcome import report_entry
from scorepad.conversation.sitting import Sitting
from scorepad.entry import deals
from scorepad.entry.questions import Answers
from scorepad.notation.arguments import Typed, read_bid
from scorepad.rules.game import Game, Standings
from scorepad.rules.missing import Fact


@command("bid Dee 300 spades", 'bid --auction "250 260 pass pass 300 pass" --trump h')
@click.argument("words", metavar="[BIDDER BID [TRUMP]]", nargs=-1, shell_complete=completion.players)
@options.auction
@options.trump()
@options.partner
@options.dealer()
@options.game()
@options.as_json
def bid(sitting: Sitting, words: Sequence[str], game: str | None, **typed: Any) -> None:
    """Open a deal with its bid.

    Add meld with `meld --player` as it is laid down, and finish with `hand`.
    """

    def opened(standings: Standings, answers: Answers) -> Game:
        statement = read_or_hear(
            lambda typed, words, _: read_bid(typed, words, standings.table),
            Typed(**typed),
            words,
            partial(deals.current, standings),
            Fact.BID,
        )
        return deals.enter(standings, statement, answers, deals.CONTRACT)

    report_entry(sitting, record(sitting, needed_game(sitting, game), opened))
