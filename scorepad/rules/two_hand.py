"""Meld in two-hand, which is declared one at a time and may build on what a player has down."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from scorepad.messages import ScorepadError
from scorepad.rules.cards import SUITS, Card, Suit, spelled
from scorepad.rules.chart import Meld
from scorepad.rules.deal import Deal, Hands
from scorepad.rules.declared import FIGURE, Declared, Named, itemise
from scorepad.rules.meld import ROUNDHOUSE
from scorepad.rules.sheet import Sheet

_CLASSES = {"run": "marriage", "royal_marriage": "marriage"}  # a meld not named here is a class of its own
_ANY_TRUMP = Suit.HEARTS  # stands in until trump is known; hearts has no card of the pinochle


class _Down(NamedTuple):
    """A meld on the table. A marriage that was only named has no known cards."""

    name: str
    times: int
    layout: tuple[Card, ...]


class Spread:
    """One player's declarations, in turn."""

    def __init__(self, entries: Hands, trump: Suit | None, sheet: Sheet):
        self.trump, self.sheet = trump, sheet
        self.down: list[_Down] = []
        self.paid = [self._declare(entry) for entry in entries]

    @property
    def cards_needed(self) -> Counter[Card]:
        """How many of each card these melds need, given that a card may serve once in each class."""
        classes: dict[str, Counter[Card]] = {}
        for name, times, layout in self.down:
            classes.setdefault(_CLASSES.get(name, name), Counter()).update(layout * times)
        return reduce(or_, classes.values(), Counter())

    def _declare(self, entry: Declared) -> list[Meld]:
        if entry.cards:
            return self._lay(one_meld(entry.cards, self.trump, self.sheet))
        melds = []
        for term in entry.terms:
            melds += [Meld(FIGURE, 1, (), term)] if isinstance(term, int) else self._lay(self._named(term))
        return melds + [meld for meld in itemise(entry, None, self.sheet) if meld.name == ROUNDHOUSE]

    def _named(self, term: Named) -> _Down:
        layouts = self.sheet.chart[term.name].shape.layouts(self.trump or _ANY_TRUMP)
        return _Down(term.name, term.times, layouts[0] if len(layouts) == 1 else ())

    def _lay(self, new: _Down) -> list[Meld]:
        """Lay and score a meld. A double deducts its single, but a run does not deduct its royal marriage."""
        chart = self.sheet.chart
        taken_in = self._take_in(new.name, new.times - 1, new.layout)
        meld = chart[new.name].meld(new.times, new.layout)
        paid = sum(chart[new.name].worth(old.times) for old in taken_in)
        melds = [replace(meld, points=meld.points - paid)]
        if new.name == "run":
            fresh = new.times - sum(old.times for old in taken_in)
            fresh -= sum(old.times for old in self._take_in("royal_marriage", fresh, ()))
            if fresh and self.sheet.run_adds_marriage:
                melds.append(chart["royal_marriage"].meld(fresh))
        self.down.append(new)
        return melds

    def _take_in(self, name: str, room: int, layout: tuple[Card, ...]) -> list[_Down]:
        taken = []
        for old in list(self.down):
            may_be_the_same_cards = old.layout == layout or not (old.layout and layout)
            if old.name == name and old.times <= room and may_be_the_same_cards:
                self.down.remove(old)
                taken.append(old)
                room -= old.times
        return taken


def one_meld(cards: tuple[Card, ...], trump: Suit | None, sheet: Sheet) -> _Down:
    """The meld made of exactly these cards. If trump is not known, every suit is tried."""
    for suit in [trump] if trump else SUITS:
        for way in sheet.ways_to_meld(suit):
            times = len(cards) // len(way.cards)
            if Counter(cards) == Counter(way.cards * times):
                return _Down(way.name, times, way.cards)
    under = f" with {trump} trump" if trump else ""
    raise ScorepadError(
        f"{spelled(cards)} is not exactly one meld{under}. In two-hand each is declared on its own, so "
        "enter them one at a time."
    )


def check_spreads(deal: Deal, sheet: Sheet) -> None:
    if not deal.trump and (cards := [hand.cards for hand in deal.hands if hand.cards]):  # trump is asked next
        for laid in cards:
            one_meld(laid, None, sheet)
        return
    spreads = [Spread(entries, deal.trump, sheet) for entries in deal.meld.values()]
    needed = sum((spread.cards_needed for spread in spreads), Counter[Card]())
    marriages = sum(down.times for spread in spreads for down in spread.down if down.name == "marriage")
    too_many = [str(card) for card, count in needed.items() if count > sheet.copies]
    if too_many or marriages > sheet.copies * (len(SUITS) - 1):
        what = " ".join(too_many) if too_many and deal.trump else "some card"
        raise ScorepadError(
            f"this deal's meld needs more of {what} than the {sheet.copies} in the deck: a card serves only "
            "once in each class of meld.\nCheck what was declared."
        )
