"""The meld calculator, and telling a hand that is only to be counted from one that a player is named for."""

import re
from collections import Counter
from functools import partial

from scorepad.doubts import Reading, Readings
from scorepad.entry.misreading import doubts_about_counting
from scorepad.errors import Unreadable
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld
from scorepad.notation.names import AND, players_starting, whole_name
from scorepad.notation.statement import Statement
from scorepad.notation.text import check_length
from scorepad.notation.writing import as_amount
from scorepad.play.choosing import InUse, advising_a_sheet
from scorepad.play.hands import GivenHand, HandReader, with_its_cards
from scorepad.report import documents
from scorepad.report.layout import dim
from scorepad.report.meld import calculator_lines, named_lines
from scorepad.report.words import sheet_name
from scorepad.rules.cards import SUITS
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import check_deck, check_hand_size, count_every_trump, count_meld, points_in
from scorepad.rules.table import folded
from scorepad.sitting import Sitting
from scorepad.wording import for_a_shell, quoted


def count(sitting: Sitting, given: GivenHand, in_use: InUse) -> None:
    given = with_its_cards(sitting, given)
    if given.text:
        _count(sitting, given, in_use)
    else:
        sitting.asker.ask_until_right(
            "Cards", lambda text: _count(sitting, given._replace(text=text), in_use)
        )


def whose_hand(
    sitting: Sitting, given: GivenHand, in_use: InUse, may_start_a_game: bool
) -> tuple[str | None, GivenHand]:
    """The name before the cards, if there is one, and the rest of the line."""
    name, rest = _first_name(given.text, in_use)
    if not name:
        return None, given
    named = given._replace(text=rest.lstrip(":=, "))
    if in_use.game is None:
        is_a_name = may_start_a_game and _is_a_newcomer(sitting, name, given, named, in_use)
    elif rest.startswith(":") and not suit_named(name):
        is_a_name = True
    else:
        is_a_name = not _is_one_of_the_cards(name, given, named, in_use)
    return (name, named) if is_a_name else (None, given)


def _is_one_of_the_cards(name: str, given: GivenHand, named: GivenHand, in_use: InUse) -> bool:
    """Whether the line reads as cards, as does "Jack of diamonds". A whole name must make a difference."""
    with_it = _readings(given, in_use).as_typed
    if not isinstance(with_it, Reading):
        return not (isinstance(with_it, Unreadable) or named.text.isdecimal())
    without_it = _readings(named, in_use).as_typed
    if folded(name) in map(folded, in_use.players) and isinstance(without_it, Reading):
        return bool(with_it.meaning.meld[0].hands != without_it.meaning.meld[0].hands)
    return True


def _is_a_newcomer(sitting: Sitting, name: str, given: GivenHand, named: GivenHand, in_use: InUse) -> bool:
    """Before any game, a word that is no card may be a player's name, if a meld follows it."""
    fault, guesses = _readings(given, in_use)
    if not isinstance(fault, Unreadable) or not named.text:
        return False
    anybody = HandReader(in_use, (0,), lambda _: ())
    if not isinstance(anybody.read(named).as_typed, Reading):
        return False
    if guesses:
        return name.istitle() and sitting.asker.follows_up
    advice = f"If {quoted(name)} is a player, first start a game with `scorepad new`."
    sitting.asker.insist(fault.reworded(f"{fault}\n{advice}"))
    return True


def _first_name(text: str, in_use: InUse) -> tuple[str, str]:
    """Split off a whole name, or a first word that starts one. With no game, any word may be a name."""
    check_length(text)
    ends = [gap.start() for gap in re.finditer(r"[\s:=,]+|$", text)]
    word, rest = text[: ends[0]], text[ends[0] :]
    if in_use.game is None:
        return (word, rest) if word.isalpha() else ("", text)
    table = in_use.game.table
    for end in reversed(ends):
        if whole_name(text[:end], table):
            return text[:end], text[end:]
    starts_a_name = len(word) > 1 and players_starting(AND.split(word)[0], table)
    return (word, rest) if starts_a_name and not is_meld(word, in_use.sheet) else ("", text)


def _readings(given: GivenHand, in_use: InUse) -> Readings[Statement]:
    return HandReader(in_use, None, partial(_doubts, in_use)).read(given)


def _count(sitting: Sitting, given: GivenHand, in_use: InUse) -> None:
    with advising_a_sheet():
        statement = sitting.asker.choose(_readings(given, in_use)).meaning
    [hand] = statement.meld[0].hands
    in_use = in_use._replace(trump=statement.trump or in_use.trump)
    if hand.terms:
        _show_names(sitting, hand, in_use)
    else:
        _show_cards(sitting, hand, in_use)
    if in_use.game and in_use.game.open and not in_use.game.win:
        cards = " ".join(map(for_a_shell, as_amount(statement.meld[0]).split()))
        sitting.say([dim(f"To record it, say whose it is: scorepad meld NAME: {cards}")])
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
