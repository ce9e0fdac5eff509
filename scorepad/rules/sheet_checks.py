"""Refusing rules that are impossible together, as the sheet is chosen and never in mid-game."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from scorepad.errors import ScorepadError
from scorepad.rules.cards import RUN_RANKS
from scorepad.rules.chart import HouseMeld
from scorepad.rules.rule import written
from scorepad.wording import listed, quoted

if TYPE_CHECKING:
    from scorepad.rules.sheet import Sheet


def check_sheet(sheet: Sheet) -> None:
    _check_lists(sheet)
    _check_seats(sheet)
    _check_dealing(sheet)
    _check_play(sheet)
    _check_roundhouse(sheet)
    for meld in sheet.house_melds:
        _check_house_meld(meld, sheet)


def _check_lists(sheet: Sheet) -> None:
    for key, _, values in sheet.chart.values():
        if len(values) != sheet.copies and key not in map(str, sheet.house_melds):
            raise ScorepadError(
                f"{key} is {quoted(written(values))}, but a {sheet.deck} deck needs {sheet.copies} figures: "
                "its worth held once, twice and so on."
            )
        if list(values) != sorted(values):
            raise ScorepadError(f"{key} is {written(values)}, but a second one cannot lower its worth.")
    if len(sheet.card_points) != len(RUN_RANKS):
        raise ScorepadError(
            f"card_points is {quoted(written(sheet.card_points))}, but needs 5 figures: A, 10, K, Q, J."
        )


def _check_seats(sheet: Sheet) -> None:
    players = f"players={sheet.players}"
    if sheet.sides == 1 or sheet.players % sheet.side_count:
        even = [count for count in range(2, sheet.players + 1) if not sheet.players % count]
        raise ScorepadError(f"{players} cannot make sides={sheet.sides}. Set sides to {listed(even)}.")
    clashes = {
        f"called_partner needs three or more, each alone, not {players} and sides={sheet.side_count}": (
            sheet.called_partner and (sheet.has_partners or sheet.players < 3)
        ),
        "called_partner needs a bidder, so not auction=none": sheet.called_partner and not sheet.has_bidding,
        "must_bid_to_win needs a bidder, so not auction=none": sheet.must_bid_to_win
        and not sheet.has_bidding,
        f"a draw game (stock={sheet.stock}) needs auction=none": sheet.stock and sheet.has_bidding,
        f"declare_out is for two, not {players}": sheet.declare_out and sheet.players != 2,
    }
    for clash, found in clashes.items():
        if found:
            raise ScorepadError(f"{clash}. Change one of them.")


def _check_dealing(sheet: Sheet) -> None:
    dealt = sheet.deck_size - sheet.stock
    stock = f" and a stock of {sheet.stock}" if sheet.stock else ""
    if sheet.hand_size < 1:
        raise ScorepadError(
            f"a widow of {sheet.widow}{stock} leave no hand for each of {sheet.players} players."
        )
    if (dealt - sheet.widow) % sheet.players:
        even = range(dealt % sheet.players, 10, sheet.players)
        raise ScorepadError(
            f"with a widow of {sheet.widow}{stock}, {sheet.deck_size} cards do not go evenly among "
            f"{sheet.players} players. Set widow to {listed(even)}{', or change stock' * bool(stock)}."
        )


def _check_play(sheet: Sheet) -> None:
    if sheet.big_bid_above and not sheet.big_bid_step:
        raise ScorepadError(f"big_bid_above is {sheet.big_bid_above}, so big_bid_step must be 1 or more.")
    if not sheet.trick_total:
        raise ScorepadError("card_points and last_trick are all 0. Tricks must be worth something.")
    if sheet.min_tricks > (most := sheet.rounded(sheet.trick_total)):
        rounded = f" with round_tricks_from={sheet.round_tricks_from}" if most != sheet.trick_total else ""
        raise ScorepadError(
            f"min_tricks is {sheet.min_tricks}, but can be at most {most}: all a deal has{rounded}."
        )
    if sheet.run_in_double_marriage and sheet.run_adds_marriage:
        raise ScorepadError(
            "run_in_double_marriage and run_adds_marriage would both score a run's own marriage. Keep one."
        )


def _check_roundhouse(sheet: Sheet) -> None:
    if len(sheet.roundhouse) > sheet.copies:
        raise ScorepadError(
            f"roundhouse is {quoted(written(sheet.roundhouse))}, but a {sheet.deck} deck holds only "
            f"{sheet.copies}."
        )
    for times in range(1, len(sheet.roundhouse) + 1):
        if sheet.roundhouse_extra(times) < 0:
            raise ScorepadError(
                f"roundhouse is {written(sheet.roundhouse)}, but its parts (kings, queens, "
                f"royal_marriage, and marriage three times) come to "
                f"{sheet.roundhouse_parts(times)}{f' held {times} times' * (times > 1)}.\n"
                "Give at least that, or 0 for just the parts."
            )


def _check_house_meld(meld: HouseMeld, sheet: Sheet) -> None:
    what = f"the house meld {quoted(meld.name)} needs"
    for card, count in Counter(meld.cards).items():
        if count > (in_deck := sheet.copies * (card in sheet.faces)):
            raise ScorepadError(f"{what} {count} of {card}, but with deck={sheet.deck} there are {in_deck}.")
    if len(meld.cards) > sheet.hand_size:
        raise ScorepadError(
            f"{what} {len(meld.cards)} cards, but with players={sheet.players} a hand holds "
            f"{sheet.hand_size}."
        )
