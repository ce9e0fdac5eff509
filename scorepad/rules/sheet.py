"""A sheet: one complete set of rules that are possible together, and what follows from them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cached_property
from math import gcd
from typing import Any

from scorepad.messages import ScorepadError, listed, quoted
from scorepad.rules.cards import DECKS, RUN_RANKS, SUITS, Card, Rank, Suit
from scorepad.rules.chart import ChartMeld, HouseMeld, Lie, Pattern, Shape
from scorepad.rules.rule import Topic, Value, written
from scorepad.rules.rulebook import DEFAULTS, RULES, Rulebook, check_rules

# How a game is won does not change what a bid or a meld is worth.
SCALE_RULES = [key for key, rule in RULES.items() if rule.topic is not Topic.WINNING]


class Sheet(Rulebook):
    """The rules a table plays by."""

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)
        check_sheet(self)

    def __repr__(self) -> str:
        return f"<Sheet {self.name}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def _values(self) -> list[object]:
        return [getattr(self, field.name) for field in fields(self)]

    @property
    def rules(self) -> dict[str, Value]:
        return {key: getattr(self, key) for key in RULES}

    @cached_property
    def copies(self) -> int:
        """How many of each card the deck holds."""
        return DECKS[self.deck].copies

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        return DECKS[self.deck].ranks

    @cached_property
    def faces(self) -> frozenset[Card]:
        """One of each card in the deck."""
        return frozenset(Card(rank, suit) for rank in self.ranks for suit in SUITS)

    @property
    def deck_size(self) -> int:
        return len(self.faces) * self.copies

    @property
    def hand_size(self) -> int:
        return (self.deck_size - self.widow - self.stock) // self.players

    @property
    def side_count(self) -> int:
        return side_count(self.players, self.sides, self.called_partner)

    @property
    def has_bidding(self) -> bool:
        return self.auction != "none"

    @property
    def has_partners(self) -> bool:
        return self.players > self.side_count

    @property
    def cards_passed(self) -> int:
        """How many cards partners pass, which is 0 where everyone plays alone."""
        return self.pass_cards if self.has_partners else 0

    @property
    def cards_taken_up(self) -> int:
        """How many cards beyond a hand the bidder holds for a moment: the pass, or the widow."""
        return max(self.cards_passed, self.widow)

    @cached_property
    def trick_total(self) -> int:
        return sum(self.card_points) * len(SUITS) * self.copies + self.last_trick

    @cached_property
    def chart(self) -> dict[str, ChartMeld]:
        """Every meld that this sheet knows, by name."""
        chart = {}
        for key, rule in RULES.items():
            if rule.shape and (worths := getattr(self, key)) != ():
                if isinstance(worths, int):
                    worths = tuple(worths * times for times in range(1, self.copies + 1))
                chart[key] = ChartMeld(key, rule.shape, worths)
        for name, _, cards, worths in self.house_melds:
            chart[name] = ChartMeld(name, Shape(Lie.AS_LISTED, cards=cards), worths)
        return chart

    @cached_property
    def patterns(self) -> dict[Suit | None, list[Pattern]]:
        """Every way to lay down a meld other than a house meld, for each trump and for no trump."""
        usual = list(self.chart.values())[: len(self.chart) - len(self.house_melds)]
        usual.sort(key=lambda meld: meld.shape.lie)
        return {
            trump: [way for meld in usual for way in meld.patterns(trump, self.copies)]
            for trump in (*SUITS, None)
        }

    @cached_property
    def house_patterns(self) -> list[Pattern]:
        return [way for meld in self.house_melds for way in self.chart[meld.name].patterns(None, self.copies)]

    def ways_to_meld(self, trump: Suit) -> list[Pattern]:
        """Every way to lay down a meld under this trump, with the house melds last."""
        return self.patterns[trump] + self.house_patterns

    def roundhouse_parts(self, times: int) -> int:
        parts = self.kings, self.queens, self.royal_marriage, *[self.marriage] * 3
        return sum(worths[times - 1] for worths in parts)

    def roundhouse_extra(self, times: int) -> int:
        """What a roundhouse held so many times is worth beyond its parts."""
        worth = self.roundhouse[times - 1] if 0 < times <= len(self.roundhouse) else 0
        return worth and worth - self.roundhouse_parts(times)

    def rounded(self, trick_points: int) -> int:
        if not self.round_tricks_from:
            return trick_points
        return (trick_points + 10 - self.round_tricks_from) // 10 * 10

    def under(self, *keys: str) -> str:
        """A phrase for an error that names the house rules among these keys, or else the sheet."""
        ours = [f"{key}={written(getattr(self, key))}" for key in keys if key in self.house_rules]
        if not ours:
            return f"on the {self.name} sheet"
        return f"under the house rule{'s' if len(ours) > 1 else ''} {listed(ours, 'and')}"

    @cached_property
    def meld_step(self) -> int:
        """Every meld total is a multiple of this."""
        worths = (worth for meld in self.chart.values() for worth in meld.worths)
        return gcd(*worths, *self.roundhouse, self.run_extra) or 1

    @cached_property
    def stated_rules(self) -> dict[str, Value]:
        """The rules that a file must hold."""
        rules = self.rules.items()
        return {key: value for key, value in rules if value != DEFAULTS.get(key) or key in self.house_rules}

    def with_house_rules(self, changes: Mapping[str, object]) -> "Sheet":
        values = check_rules(changes)
        changed = {key for key, value in values.items() if value != getattr(self, key)}
        if not changed:
            return self
        marked = tuple(key for key in RULES if key in changed or key in self.house_rules)
        # The description is replaced because it may quote the figures that changed.
        return replace(self, description=f"Based on {self.name}.", house_rules=marked, **values)


def side_count(players: int, sides: int, called_partner: bool) -> int:
    return sides or (players if players % 2 or called_partner else 2)


def scale(sheet: Sheet) -> tuple[object, ...]:
    """A key that two sheets share only if their points can be added up and compared."""
    return sheet.name, *[getattr(sheet, key) for key in SCALE_RULES]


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
            f"{sheet.players} players. Set widow to {listed(even)}{', or change stock' if stock else ''}."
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
                f"{sheet.roundhouse_parts(times)}{f' held {times} times' if times > 1 else ''}.\n"
                "Give at least that, or 0 for just the parts."
            )


def _check_house_meld(meld: HouseMeld, sheet: Sheet) -> None:
    what = f"the house meld {quoted(meld.name)} needs"
    for card, count in Counter(meld.cards).items():
        if count > (in_deck := sheet.copies if card in sheet.faces else 0):
            raise ScorepadError(f"{what} {count} of {card}, but with deck={sheet.deck} there are {in_deck}.")
    if len(meld.cards) > sheet.hand_size:
        raise ScorepadError(
            f"{what} {len(meld.cards)} cards, but with players={sheet.players} a hand holds "
            f"{sheet.hand_size}."
        )
