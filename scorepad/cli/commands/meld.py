"""`meld`: the calculator, and recording one player's meld."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from scorepad.cli import choosing, completion, console, options
from scorepad.cli.choosing import needed_game
from scorepad.entry.card_doubts import repeated_cards
from scorepad.entry.cards import parse_cards
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.meld import calculator_lines
from scorepad.rules.cards import Suit
from scorepad.rules.meld import check_hand_size, count_every_trump, count_meld
from scorepad.rules.sheet import Sheet
from scorepad.storage import games

T = TypeVar("T")


@click.command(
    epilog=console.examples(
        "meld --trump hearts ATKQJh KQs", "meld AH 10H KH QH JH QS JD", "meld --player Dee run+40"
    )
)
@click.argument("words", metavar="[CARDS]...", nargs=-1)
@options.trump("Default: the open deal's trump, else all four.")
@options.single(
    "--player",
    metavar="WHO",
    shell_complete=completion.players,
    help="Record it as this player's meld in the open deal.",
)
@options.sheet
@options.game()
@options.as_json
def meld(
    words: Sequence[str],
    trump: str | None,
    player: str | None,
    sheet: str | None,
    rules: Sequence[str],
    game: str | None,
    as_json: bool,
) -> None:
    """Count a hand's meld, or record a player's.

    Type ranks then their suit (AH 10H, ATKQJh) or a suit then its ranks (H:ATKQJ). With no cards it
    asks for them, or reads standard input. Nothing is saved without --player, which also takes a
    figure or a sum of meld names.
    """
    if player is None:
        in_use, suit = choosing.sheet_and_trump(game, sheet, rules, trump)
        _with_text(words, "Cards", lambda text: _calculate(text, suit, in_use, as_json))
    elif sheet is not None or rules:
        raise click.UsageError(
            "--player counts by the game's own rules. Change those with `scorepad edit --rule`."
        )
    else:
        _record_own(words, player, trump, game, as_json)


def _calculate(text: str, trump: Suit | None, sheet: Sheet, as_json: bool) -> None:
    cards = parse_cards(text)
    check_hand_size(cards, sheet, extra=sheet.cards_taken_up)
    counts = [count_meld(cards, trump, sheet)] if trump else count_every_trump(cards, sheet)
    console.show(
        as_json, lambda: documents.calculator(cards, counts, sheet), calculator_lines(cards, counts, sheet)
    )
    if doubt := next(
        (doubt for count in counts for doubt in repeated_cards(cards, count.trump, sheet)), None
    ):
        console.warn(doubt)


def _record_own(
    words: Sequence[str], player: str, trump: str | None, game: str | None, as_json: bool
) -> None:
    from scorepad.cli.recording import record, report_entry  # the calculator has no use for these
    from scorepad.entry import deals

    path = needed_game(game)
    now = games.load(path)
    name = now.table.names[deals.whose_meld(now, player)]

    def saved(text: str) -> games.Change:
        return record(path, lambda now, answers: deals.own_meld(now, name, text, trump, answers))

    report_entry(_with_text(words, f"Meld, {name}", saved), as_json)


def _with_text(words: Sequence[str], prompt: str, use: Callable[[str], T]) -> T:
    """Use the arguments; or else an answer, on a terminal; or else standard input."""
    if words:
        return use(" ".join(words))
    if console.can_ask():
        return console.ask_until_right(prompt, use)
    text = "" if choosing.at_the_prompt() else console.read_all()  # inside `play`, the rest is its answers
    if not text.strip():
        raise ScorepadError(
            "no cards were given. Type them after the command, as in `scorepad meld ATKQJh KQs`."
        )
    return use(text)
