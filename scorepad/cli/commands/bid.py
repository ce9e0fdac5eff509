"""`bid`: opening a deal."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.dialogue import record
from scorepad.cli.hearing import read_or_hear
from scorepad.cli.outcome import report_entry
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
def bid(words: Sequence[str], game: str | None, as_json: bool, **typed: Any) -> None:
    """Open a deal with its bid.

    Add meld with `meld --player` as it is laid down, and finish with `hand`.
    """

    def opened(standings: Standings, answers: Answers) -> Game:
        read = partial(read_bid, table=standings.table)
        statement = read_or_hear(read, Typed(**typed), words, partial(deals.current, standings), Fact.BID)
        return deals.enter(standings, statement, answers, deals.CONTRACT)

    report_entry(record(needed_game(game), opened), as_json)
