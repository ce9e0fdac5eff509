"""`meld`: the calculator, and recording one player's meld."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice
from typing import Any

import click

from scorepad.cli import choice, completion, console, options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.open_prompt import at_the_prompt
from scorepad.entry.warnings import doubts_about_names, repeated_cards
from scorepad.errors import ScorepadError
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld, read_hand_to_count
from scorepad.report import documents
from scorepad.report.meld import calculator_lines, named_lines
from scorepad.rules.cards import SUITS, Suit
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import check_hand_size, count_every_trump, count_meld, points_in
from scorepad.rules.sheet import Sheet
from scorepad.storage.games import games
from scorepad.wording import closest, quoted, unsure


@command("meld --trump hearts ATKQJh KQs", "meld AH 10H KH QH JH QS JD", "meld --player Dee run+40")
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
def meld(words: Sequence[str], player: str | None, as_json: bool, **which: Any) -> None:
    """Count a hand's meld, or record a player's.

    Type ranks then their suit (AH 10H, ATKQJh) or a suit then its ranks (H:ATKQJ). Meld names work
    too (double pino). With nothing it asks, or reads standard input. Nothing is saved without
    --player, which also takes a figure.
    """
    if player is not None and (which["sheet"] is not None or which["rules"]):
        raise click.UsageError(
            "--player counts by the game's own rules. Change those with `scorepad edit --rule`."
        )
    if player is not None:
        _record_own(words, player, which["trump"], which["game"], as_json)
        return
    which["trump"] = _spelt_right(which["trump"])
    in_use = choice.sheet_in_use(**which)
    if (text := _given(words)) is None:
        console.ask_until_right("Cards", lambda text: _calculate(text, in_use, as_json))
    else:
        _calculate(text, in_use, as_json)


def _calculate(text: str, in_use: choice.InUse, as_json: bool) -> None:
    sheet, trump, _ = in_use
    try:
        hand, warnings = read_hand_to_count(text, sheet), list[str]()
    except ScorepadError as refusal:
        hand, trump, warnings = _heard(text, trump, sheet, refusal)
    warnings += doubts_about_names(text, hand, sheet)
    if hand.terms:
        check_declared(hand, sheet)
        suits = SUITS if hand.cards and not trump else [trump]
        melds, trump = max(
            ((itemise(hand, suit, sheet), suit) for suit in suits), key=lambda best: points_in(best[0])
        )
        console.show(
            as_json,
            lambda: documents.named_melds(melds, trump, sheet),
            [*named_lines(melds, sheet), *in_use.source_lines],
            warnings,
        )
        return
    cards = hand.cards
    check_hand_size(cards, sheet, extra=sheet.cards_taken_up)
    counts = [count_meld(cards, trump, sheet)] if trump else count_every_trump(cards, sheet)
    warnings += islice(
        (warning for count in counts for warning in repeated_cards(cards, count.trump, sheet)), 1
    )
    lines = chain(calculator_lines(cards, counts, sheet), in_use.source_lines)
    console.show(as_json, lambda: documents.calculator(cards, counts, sheet), lines, warnings)


def _heard(
    text: str, trump: Suit | None, sheet: Sheet, refusal: ScorepadError
) -> tuple[Declared, Suit | None, list[str]]:
    """The calculator saves nothing, so a terminal is shown the likeliest reading, with a warning."""
    from scorepad.speech.arguments import hear_a_hand

    if not (heard := hear_a_hand(text, trump, sheet)):
        raise refusal
    if not (heard.is_sure or console.can_ask()):
        raise unsure(refusal, str(heard))
    warnings = [] if heard.is_sure else [f"{quoted(text)} was read as {heard}. Check that."]
    if heard.hand.cards and not heard.trump and "marriage" in text.lower():
        warnings.append("no trump was named, so the best suit is counted as trump. Add --trump to choose.")
    return heard.hand, heard.trump, warnings


def _spelt_right(trump: str | None) -> str | None:
    """On a terminal, a misspelt --trump is taken as the suit that it is nearest to."""
    if trump is None or suit_named(trump) or not console.can_ask():
        return trump
    if suit := closest(trump, SUITS):
        console.warn(f"{quoted(trump)} was read as {suit}.")
    return suit or trump


def _record_own(
    words: Sequence[str], player: str, trump: str | None, game: str | None, as_json: bool
) -> None:
    from scorepad.cli.dialogue import record
    from scorepad.cli.hearing import read_or_hear
    from scorepad.cli.outcome import report_entry
    from scorepad.entry import deals
    from scorepad.notation.arguments import Typed, read_options

    path = needed_game(game)
    deals.whose_meld(now := games.load(path), player)  # before waiting on standard input
    text = _given(words)
    if text is not None and not is_meld(text.removeprefix("+"), now.table.sheet):
        draft = deals.current(now)
        read = partial(read_options, table=now.table)
        statement = read_or_hear(
            lambda typed, _: read(typed), Typed(meld=(text,), trump=trump), (), lambda: draft
        )
        text = str(statement.meld[0])
    report_entry(
        record(path, lambda now, answers: deals.own_meld(now, player, text, trump, answers)), as_json
    )


def _given(words: Sequence[str]) -> str | None:
    """The arguments, or else standard input. None where a terminal can be asked."""
    if words or console.can_ask():
        return " ".join(words) if words else None
    text = "" if at_the_prompt() else console.read_all()  # inside `play`, the rest is its answers
    if not text.strip():
        raise ScorepadError(
            "no cards were given. Type them after the command, as in `scorepad meld ATKQJh KQs`."
        )
    return text
