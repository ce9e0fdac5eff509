"""The commands that advise and write nothing: trick and hint."""

from collections.abc import Sequence

import click

from scorepad.cli import choosing, console, options
from scorepad.entry.cards import parse_cards, parse_trick, read_trump
from scorepad.errors import ScorepadError
from scorepad.report.hint import hint_document, hint_lines
from scorepad.report.trick import trick_document, trick_lines
from scorepad.rules.advice import advise
from scorepad.rules.referee import judge


@click.command(
    epilog=console.examples("trick --trump h KS TS AS 9H", "trick --trump h AS QH holding KH JH AD")
)
@click.argument("words", metavar="CARDS... [holding CARDS...]", nargs=-1, required=True)
@options.trump("Default: the open deal's trump.")
@options.sheet
@options.game()
@options.as_json
def trick(
    words: Sequence[str],
    trump: str | None,
    sheet: str | None,
    rules: Sequence[str],
    game: str | None,
    as_json: bool,
) -> None:
    """Say who takes a trick, and what may be played to it.

    Give the cards in the order played. After the word `holding`, give the next player's hand.
    """
    in_use, suit = choosing.sheet_and_trump(game, sheet, rules, trump)
    if suit is None:
        raise ScorepadError("who takes a trick depends on trump. Add --trump SUIT.")
    verdict = judge(*parse_trick(" ".join(words)), suit, in_use)
    console.show(as_json, lambda: trick_document(verdict, in_use), trick_lines(verdict, in_use))


@click.command(epilog=console.examples("hint AATKQ9h AKQs Ad A9c", "hint --trump h AATKQJ9h QQJ9s JJ9d T9c"))
@click.argument("words", metavar="CARDS...", nargs=-1, required=True)
@options.trump("The trump named: also suggest what to pass, or to give back.")
@options.sheet
@options.game()
@options.as_json
def hint(
    words: Sequence[str],
    trump: str | None,
    sheet: str | None,
    rules: Sequence[str],
    game: str | None,
    as_json: bool,
) -> None:
    """Suggest a trump, a bid and a pass for a whole hand.

    The chances are exact; the bid is a rule of thumb. Give a hand with the passed cards or the
    widow, and --trump, to see what to give up.
    """
    in_use, _ = choosing.sheet_in_use(game, sheet, rules)
    advice = advise(parse_cards(" ".join(words)), None if trump is None else read_trump(trump), in_use)
    console.show(as_json, lambda: hint_document(advice, in_use), hint_lines(advice, in_use))
