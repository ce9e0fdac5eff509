"""The meld calculator, and reading the hand that `meld` is given."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from scorepad.conversation import console
from scorepad.conversation.in_use import InUse
from scorepad.conversation.sitting import Sitting
from scorepad.entry.warnings import doubts_about_a_hand, repeated_cards, two_hands_in_one
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.cards import read_trump, suit_named
from scorepad.notation.meld import read_hand_to_count, read_meld
from scorepad.report import documents
from scorepad.report.meld import calculator_lines, named_lines
from scorepad.report.words import sheet_name
from scorepad.rules.cards import SUITS, Suit
from scorepad.rules.declared import Declared, check_declared, itemise
from scorepad.rules.meld import check_hand_size, count_every_trump, count_meld, points_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import folded
from scorepad.wording import closest, for_a_shell, quoted


class Given(NamedTuple):
    """What `meld` was given."""

    text: str
    trump: str | None
    player: str | None = None
    options: Sequence[str] = ()  # the others, as they would be typed

    def read(self, sheet: Sheet) -> Declared:
        if self.trump is not None:
            read_trump(self.trump)
        if self.player is None:
            return read_hand_to_count(self.text, sheet)
        return read_meld(self.text.removeprefix("+"), sheet)[0]

    @property
    def line(self) -> str:
        words = ["scorepad meld", *self.options]
        if self.player is not None:
            words.append(f"--player {for_a_shell(self.player)}")
        if self.trump is not None:
            words.append(f"--trump {for_a_shell(self.trump)}")
        return " ".join([*words, *map(for_a_shell, self.text.split())])


def in_notation(sitting: Sitting, given: Given, in_use: InUse) -> Given:
    """What was given, as notation would have it."""
    try:
        given.read(in_use.sheet)
    except ScorepadError as refusal:
        return _meant(sitting, given, in_use, refusal)
    if not sitting.second_try:
        return given
    return _meant(sitting, given, in_use, sitting.second_try.refusal)


def _meant(sitting: Sitting, given: Given, in_use: InUse, refusal: ScorepadError) -> Given:
    from scorepad.conversation.meaning import accepted_command
    from scorepad.speech.alone import hear_a_hand
    from scorepad.speech.reasons import Grade, least_sure
    from scorepad.speech.shorthand import written_out

    sheet, trump, grade = in_use.sheet, in_use.trump, Grade.SURE
    meant = given._replace(text=written_out(given.text))
    if given.trump and not suit_named(given.trump):
        meant = meant._replace(trump=closest(given.trump, SUITS, cutoff=0.75) or given.trump)
        grade = Grade.CLOSE
    named = None if meant.trump is None else read_trump(meant.trump)
    guesses = [meant]
    try:
        meant.read(sheet)
    except ScorepadError:
        if given.text.startswith("+"):
            raise
        heard = hear_a_hand(
            meant.text, named or trump, sheet, in_use.players, is_a_players=given.player is not None
        )
        if not heard.readings:
            raise
        guesses = [_as_notation(hand.meld, hand.trump, trump, meant) for hand in heard.readings]
        grade = least_sure(grade, heard.grade)
    if grade is Grade.SURE and meant == given and not sitting.second_try:
        return guesses[0]
    by_line = {guess.line: guess for guess in guesses}
    refusal = sitting.second_try.refusal if sitting.second_try else refusal
    return by_line[accepted_command(sitting, list(by_line), grade, refusal)]


def _as_notation(hand: Declared, trump: Suit | None, of_the_deal: Suit | None, given: Given) -> Given:
    text = str(hand).replace(" + ", "+")
    if given.trump is None and trump != of_the_deal:
        return given._replace(text=text, trump=trump)
    return given._replace(text=text)


def calculate(sitting: Sitting, given: Given, in_use: InUse) -> None:
    sheet = in_use.sheet
    try:
        meant = in_notation(sitting, given, in_use)
    except ScorepadError as refusal:
        raise _for_a_player(given.text, in_use) or refusal from None
    hand = meant.read(sheet)
    if meant.trump is not None:
        in_use = in_use._replace(trump=read_trump(meant.trump))
    warnings = list(two_hands_in_one(given.text, in_use.trump, sheet))
    if hand.cards and not in_use.trump and "marriage" in given.text.lower():
        warnings.append("no trump was named, so the best suit is counted as trump. Add --trump to choose.")
    doubts = [*doubts_about_a_hand(given.text, hand, sheet), *_plurals_as_cards(given.text, hand)]
    warnings += _unless_settled(sitting, doubts)
    if hand.terms:
        _show_names(sitting, hand, in_use, warnings)
    else:
        _show_cards(sitting, hand, in_use, warnings)


def _plurals_as_cards(text: str, hand: Declared) -> Iterator[str]:
    for plural in re.finditer(r"(?i)\b(ace|king|queen|jack)['’]s\b", text):
        if hand.cards:
            around = f"{plural[1].lower()}s"
            yield f"{quoted(plural[0])} was taken as a spade. For one in every suit, type `{around}`."


def _for_a_player(text: str, in_use: InUse) -> ScorepadError | None:
    """The refusal of a hand that has a player's name before it."""
    first, _, cards = text.partition(" ")
    for player in in_use.players if cards else ():
        if folded(player) == folded(first.rstrip(":,")):
            return ScorepadError(
                f"{player} is a player. To count the cards, leave the name out. To record them:\n"
                f"  {Given(cards, None, player).line}"
            )
    return None


def _unless_settled(sitting: Sitting, doubts: list[str]) -> list[str]:
    """A terminal is asked about the doubts. Anywhere else they are warnings."""
    if not (doubts and sitting.can_ask):
        return doubts
    from scorepad.conversation.asking import yes_or_no

    for doubt in doubts:
        console.warn(doubt)
    if not yes_or_no("Count it as typed?", on_enter=None):
        raise Remark("Nothing was counted.")
    return []


def _whose_sheet(in_use: InUse) -> str:
    if in_use.game is None:
        return sheet_name(in_use.sheet)
    which = "last" if in_use.game.win else "this"
    return f"{sheet_name(in_use.sheet)} ({which} game's)"


def _show_names(sitting: Sitting, hand: Declared, in_use: InUse, warnings: list[str]) -> None:
    sheet, trump = in_use.sheet, in_use.trump
    check_declared(hand, sheet)
    if hand.cards and not trump:
        trump = max(SUITS, key=lambda suit: points_in(itemise(hand, suit, sheet)))
    melds = itemise(hand, trump, sheet)
    lines = named_lines(melds, _whose_sheet(in_use))
    sitting.show(lambda: documents.named_melds(melds, trump, sheet), lines, warnings)


def _show_cards(sitting: Sitting, hand: Declared, in_use: InUse, warnings: list[str]) -> None:
    cards, sheet, trump = hand.cards, in_use.sheet, in_use.trump
    check_hand_size(cards, sheet, extra=sheet.cards_taken_up)
    counts = [count_meld(cards, trump, sheet)] if trump else count_every_trump(cards, sheet)
    repeats = (warning for count in counts for warning in repeated_cards(cards, count.trump, sheet))
    lines = calculator_lines(cards, counts, sheet, _whose_sheet(in_use))
    sitting.show(lambda: documents.calculator(cards, counts, sheet), lines, [*warnings, *islice(repeats, 1)])
