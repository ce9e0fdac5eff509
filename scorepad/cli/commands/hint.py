"""`hint`: coaching a learner."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.coach.advice import advise
from scorepad.coach.report import hint_document, hint_lines
from scorepad.notation.cards import parse_cards, read_trump
from scorepad.play.choosing import advising_a_sheet, sheet_in_use
from scorepad.sitting import Sitting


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
