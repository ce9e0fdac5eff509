"""The commands that keep score: bid, hand, standings and adjust."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, console, options
from scorepad.cli.recording import record, report_entry, warn_if_stale
from scorepad.cli.starting import needed_game
from scorepad.entry import deals
from scorepad.entry.arguments import with_bid_words, with_hand_words
from scorepad.entry.slip import Slip
from scorepad.report import documents
from scorepad.report.deal import deal_lines
from scorepad.report.pad import pad_lines
from scorepad.rules.game import Game, Standings
from scorepad.storage import games


@click.command(
    epilog=console.examples("bid Dee 300 spades", 'bid --auction "250 260 pass pass 300 pass" --trump h')
)
@click.argument("words", metavar="[BIDDER BID [TRUMP]]", nargs=-1, shell_complete=completion.players)
@options.auction
@options.trump()
@options.dealer()
@options.game()
@options.as_json
def bid(words: Sequence[str], game: str | None, as_json: bool, **typed: Any) -> None:
    """Open a deal with its bid.

    Add meld with `meld --player` as it is laid down, and finish with `hand`.
    """

    def opened(standings: Standings, answers: deals.Answers) -> Game:
        return deals.enter(
            standings, with_bid_words(Slip(**typed), words, standings.table), answers, deals.CONTRACT
        )

    report_entry(record(needed_game(game), opened), as_json)


@click.command(
    epilog=console.examples(
        "hand Ann 320 hearts -m 210 -m 60 -t 160",
        "hand a 320 h 210 60 160",
        'hand Bob 300 s -m "ATKQJs / 40" -m aces -t Ann=90',
        "hand Cal 400 -m Bob=60 --throw-in",
    )
)
@click.argument(
    "words", metavar="[BIDDER BID [TRUMP]] [[MELD MELD] TRICKS]", nargs=-1, shell_complete=completion.players
)
@options.deal
@options.game()
@options.as_json
def hand(words: Sequence[str], game: str | None, as_json: bool, **typed: Any) -> None:
    """Score a deal: a whole one, or the open one.

    Values without names are the bidders', then the defenders'. One side's tricks are enough. On a
    terminal, whatever is missing is asked for.
    """
    slip = options.slip_from(**typed)

    def finished(standings: Standings, answers: deals.Answers) -> Game:
        return deals.enter(standings, with_hand_words(slip, words, standings), answers, deals.WHOLE_DEAL)

    report_entry(record(needed_game(game), finished), as_json)


@click.command(epilog=console.examples("standings", "standings --deal 3"))
@options.single("--deal", metavar="N", help="Show the arithmetic of this deal instead.")
@options.game()
@options.as_json
def standings(deal: str | None, game: str | None, as_json: bool) -> None:
    """Show the score pad."""
    path = needed_game(game)
    now = games.load(path)
    lines = pad_lines(now) if deal is None else deal_lines(now, deals.entry_number(deal, now))
    console.show(as_json, lambda: documents.game(path, now), lines)
    if now.winner is None:
        warn_if_stale(games.idle_hours(path))


@click.command(
    epilog=console.examples("adjust Bob=-50 --note renege", 'adjust Ann=620 Bob=480 --note "from paper"')
)
@click.argument("scores", metavar="WHO=POINTS...", nargs=-1, required=True, shell_complete=completion.whose)
@options.note
@options.game()
@options.as_json
def adjust(scores: Sequence[str], note: str | None, game: str | None, as_json: bool) -> None:
    """Add a penalty, or scores carried over from paper."""
    report_entry(games.change(needed_game(game), lambda now: deals.adjust(now, scores, note or "")), as_json)
