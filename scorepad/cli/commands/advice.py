"""`trick` and `hint`: advice about cards, which needs no game."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.coach.advice import advise
from scorepad.coach.report import hint_document, hint_lines
from scorepad.messages import ScorepadError
from scorepad.notation.cards import parse_cards, parse_trick, read_trump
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


@command("hint AATKQ9h AKQs Ad A9c", "hint --trump h AATKQJ9h QQJ9s JJ9d T9c")
@click.argument("words", metavar="CARDS...", nargs=-1, required=True)
@options.trump("The trump named: also suggest what to pass, or to give back.")
@options.sheet
@options.game()
@options.as_json
def hint(sitting: Sitting, words: Sequence[str], trump: str | None, **which: Any) -> None:
    """Suggest a trump, a bid and a pass for a whole hand.

    The chances are exact; the bid is a rule of thumb. Give a hand with the passed cards or the
    widow, and --trump, to see what to give up.
    """
    chosen = sheet_in_use(sitting, **which)
    in_use = chosen.sheet
    with advising_a_sheet():
        advice = advise(parse_cards(" ".join(words)), None if trump is None else read_trump(trump), in_use)
    sitting.show(lambda: hint_document(advice, in_use), [*hint_lines(advice, in_use), *chosen.source_lines])
