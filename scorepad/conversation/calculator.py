"""The meld calculator."""

from itertools import islice

from scorepad.conversation import console
from scorepad.conversation.in_use import InUse
from scorepad.conversation.sitting import Sitting
from scorepad.entry.warnings import doubts_about_names, repeated_cards
from scorepad.errors import ScorepadError
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import read_hand_to_count
from scorepad.report import documents
from scorepad.report.meld import calculator_lines, named_lines
from scorepad.rules.cards import SUITS, Card, Suit
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import check_hand_size, count_every_trump, count_meld, points_in
from scorepad.rules.sheet import Sheet
from scorepad.wording import closest, quoted, unsure


def calculate(sitting: Sitting, text: str, in_use: InUse) -> None:
    warnings: list[str] = []
    try:
        hand = read_hand_to_count(text, in_use.sheet)
    except ScorepadError as refusal:
        hand, trump, warnings = _heard(sitting, text, in_use.trump, in_use.sheet, refusal)
        in_use = in_use._replace(trump=trump)
    warnings += doubts_about_names(text, hand, in_use.sheet)
    if hand.terms:
        _show_names(sitting, hand, in_use, warnings)
    else:
        _show_cards(sitting, hand.cards, in_use, warnings)


def _show_names(sitting: Sitting, hand: Declared, in_use: InUse, warnings: list[str]) -> None:
    sheet, trump = in_use.sheet, in_use.trump
    check_declared(hand, sheet)
    if hand.cards and not trump:
        trump = max(SUITS, key=lambda suit: points_in(itemise(hand, suit, sheet)))
    melds = itemise(hand, trump, sheet)
    lines = [*named_lines(melds, sheet), *in_use.source_lines]
    sitting.show(lambda: documents.named_melds(melds, trump, sheet), lines, warnings)


def _show_cards(sitting: Sitting, cards: tuple[Card, ...], in_use: InUse, warnings: list[str]) -> None:
    sheet, trump = in_use.sheet, in_use.trump
    check_hand_size(cards, sheet, extra=sheet.cards_taken_up)
    counts = [count_meld(cards, trump, sheet)] if trump else count_every_trump(cards, sheet)
    repeats = (warning for count in counts for warning in repeated_cards(cards, count.trump, sheet))
    lines = [*calculator_lines(cards, counts, sheet), *in_use.source_lines]
    sitting.show(lambda: documents.calculator(cards, counts, sheet), lines, [*warnings, *islice(repeats, 1)])


def _heard(
    sitting: Sitting, text: str, trump: Suit | None, sheet: Sheet, refusal: ScorepadError
) -> tuple[Declared, Suit | None, list[str]]:
    """The calculator saves nothing, so a terminal is shown the likeliest reading, with a warning."""
    from scorepad.speech.arguments import hear_a_hand

    heard = hear_a_hand(text, trump, sheet)
    if not heard:
        raise refusal
    if not (heard.is_sure or sitting.can_ask):
        raise unsure(refusal, str(heard))
    warnings = []
    if not heard.is_sure:
        warnings.append(f"{quoted(text)} was read as {heard}. Check that.")
    if heard.hand.cards and not heard.trump and "marriage" in text.lower():
        warnings.append("no trump was named, so the best suit is counted as trump. Add --trump to choose.")
    return heard.hand, heard.trump, warnings


def spelt_right(sitting: Sitting, trump: str | None) -> str | None:
    """On a terminal, a misspelt --trump is taken as the suit that it is nearest to."""
    if trump is None or suit_named(trump) or not sitting.can_ask:
        return trump
    if suit := closest(trump, SUITS):
        console.warn(f"{quoted(trump)} was read as {suit}.")
    return suit or trump
