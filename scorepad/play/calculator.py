"""The meld calculator."""

from collections import Counter
from functools import partial

from scorepad.entry.misreading import doubts_about_counting
from scorepad.errors import ScorepadError
from scorepad.notation.statement import Statement
from scorepad.play.choosing import InUse, advising_a_sheet
from scorepad.play.hands import GivenHand, HandReader
from scorepad.report import documents
from scorepad.report.meld import calculator_lines, named_lines
from scorepad.report.words import sheet_name
from scorepad.rules.cards import SUITS
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import check_deck, check_hand_size, count_every_trump, count_meld, points_in
from scorepad.rules.table import folded
from scorepad.sitting import Sitting
from scorepad.wording import for_a_shell


def calculate(sitting: Sitting, given: GivenHand, in_use: InUse) -> None:
    with advising_a_sheet():
        readings = HandReader(in_use, None, partial(_doubts, in_use)).read(given)
        if isinstance(readings.as_typed, ScorepadError):
            _check_it_names_no_player(given.text, in_use)
        statement = sitting.asker.choose(readings).meaning
    [hand] = statement.meld[0].hands
    in_use = in_use._replace(trump=statement.trump or in_use.trump)
    if hand.terms:
        _show_names(sitting, hand, in_use)
    else:
        _show_cards(sitting, hand, in_use)
    sitting.asker.start_afresh()


def _doubts(in_use: InUse, statement: Statement) -> list[str]:
    [value], sheet = statement.meld, in_use.sheet
    [hand] = value.hands
    if hand.terms:
        check_declared(hand, sheet)
    else:
        check_hand_size(hand.cards, sheet, extra=sheet.cards_taken_up)
        check_deck(Counter(hand.cards), sheet)
    return list(doubts_about_counting(value.typed, hand, statement.trump or in_use.trump, sheet))


def _check_it_names_no_player(text: str, in_use: InUse) -> None:
    first, _, cards = text.partition(" ")
    for player in in_use.players if cards else ():
        if folded(player) == folded(first.rstrip(":,")):
            raise ScorepadError(
                f"{player} is a player. To count the cards, leave the name out. To record them:\n"
                f"  scorepad meld --player {for_a_shell(player)} {cards}"
            )


def _whose_sheet(in_use: InUse) -> str:
    if in_use.game is None:
        return sheet_name(in_use.sheet)
    which = "last" if in_use.game.win else "this"
    return f"{sheet_name(in_use.sheet)} ({which} game's)"


def _show_names(sitting: Sitting, hand: Declared, in_use: InUse) -> None:
    sheet, trump, notes = in_use.sheet, in_use.trump, []
    if hand.cards and not trump:
        trump = max(SUITS, key=lambda suit: points_in(itemise(hand, suit, sheet)))
        notes = [f"That is with {trump} trump, the best. Add --trump to choose."]
    melds = itemise(hand, trump, sheet)
    lines = [*named_lines(melds, _whose_sheet(in_use)), *notes]
    sitting.show(lambda: documents.named_melds(melds, trump, sheet), lines)


def _show_cards(sitting: Sitting, hand: Declared, in_use: InUse) -> None:
    cards, sheet, trump = hand.cards, in_use.sheet, in_use.trump
    counts = [count_meld(cards, trump, sheet)] if trump else count_every_trump(cards, sheet)
    lines = calculator_lines(cards, counts, sheet, _whose_sheet(in_use))
    sitting.show(lambda: documents.calculator(cards, counts, sheet), lines)
