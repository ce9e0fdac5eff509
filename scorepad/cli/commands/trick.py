"""`trick`: the referee."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.errors import ScorepadError
from scorepad.notation.cards import parse_trick
from scorepad.play.choosing import advising_a_sheet, sheet_in_use
from scorepad.report import documents
from scorepad.report.trick import trick_lines
from scorepad.rules.referee import judge
from scorepad.sitting import Sitting


@command("trick --trump h KS TS AS 9H", "trick --trump h AS QH holding KH JH AD")
@click.argument("words", metavar="CARDS... [holding CARDS...]", nargs=-1, required=True)
@options.trump("Default: the open deal's trump.")
@options.sheet
@options.game()
@options.as_json
def trick(sitting: Sitting, words: Sequence[str], **which: Any) -> None:
    """Say who takes a trick, and what may be played to it.

    Give the cards in the order played. After the word `holding`, give the next player's hand.
    """
    in_use, suit, _ = sheet_in_use(sitting, **which)
    if suit is None:
        raise ScorepadError("who takes a trick depends on trump. Add --trump SUIT.")
    with advising_a_sheet():
        verdict = judge(*parse_trick(" ".join(words)), suit, in_use)
    sitting.show(lambda: documents.trick(verdict, in_use), trick_lines(verdict, in_use))
