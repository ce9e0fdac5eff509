"""Meld as a player declares it: cards laid down, or a sum of figures and meld names."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scorepad.messages import ScorepadError, WrongSheet
from scorepad.rules.cards import Card, Suit, spelled
from scorepad.rules.chart import Meld
from scorepad.rules.meld import ROUNDHOUSE, check_hand_size, melds_in
from scorepad.rules.rule import MOST_POINTS
from scorepad.rules.sheet import Sheet

MULTIPLES = ("", "double", "triple", "quadruple", "quintuple", "sextuple")
FIGURE = "figure"  # the name a bare figure has when a sum is itemised
PLUS = " plus "  # separates a hand's cards from meld that was added to them later


class Named(NamedTuple):
    """A meld called by its name: "double pinochle"."""

    name: str
    times: int = 1

    def __str__(self) -> str:
        return f"{MULTIPLES[self.times - 1]} {self.name.replace('_', ' ')}".strip()


Term = int | Named


class Declared(NamedTuple):
    """One hand's meld, as cards or as terms. It has both only when forgotten meld was added to cards."""

    cards: tuple[Card, ...] = ()
    terms: tuple[Term, ...] = ()

    def __str__(self) -> str:
        return PLUS.join(filter(None, (spelled(self.cards), " + ".join(map(str, self.terms)))))

    @property
    def figures(self) -> list[int]:
        return [term for term in self.terms if isinstance(term, int)]


def in_plain_names(terms: Sequence[Term]) -> tuple[Term, ...]:
    """The terms with each roundhouse split into its parts, less any royal marriage that is in a run."""
    plain: list[Term] = []
    for term in terms:
        if isinstance(term, Named) and term.name == ROUNDHOUSE:
            plain += _roundhouse(term.times, royals=term.times - _times("run", terms))
        else:
            plain.append(term)
    return tuple(plain)


def with_more(hand: Declared, more: Declared) -> Declared:
    """The hand with forgotten meld added. A run and a roundhouse share one royal marriage."""
    terms = [*hand.terms, *more.terms]
    for one, other in (hand, more), (more, hand):
        if _times("run", one.terms) and Counter(_roundhouse(1, royals=1)) <= Counter(other.terms):
            terms.remove(Named("royal_marriage"))
    return Declared(hand.cards, tuple(terms))


def _roundhouse(times: int, royals: int) -> list[Named]:
    royal = [Named("royal_marriage", royals)] if royals > 0 else []
    return [Named("kings", times), Named("queens", times), *royal, *[Named("marriage", times)] * 3]


def _times(name: str, terms: Sequence[Term]) -> int:
    return sum(term.times for term in terms if isinstance(term, Named) and term.name == name)


@lru_cache(maxsize=1024)  # most declarations are the same few figures
def itemise(declared: Declared, trump: Suit | None, sheet: Sheet) -> tuple[Meld, ...]:
    """The melds in a declaration, each with its points."""
    melds = list(melds_in(declared.cards, trump, sheet)) if declared.cards else []
    terms = _with_the_runs_marriage(declared.terms) if sheet.run_in_double_marriage else declared.terms
    for term in terms:
        if isinstance(term, int):
            melds.append(Meld(FIGURE, 1, (), term))
            continue
        melds.append(sheet.chart[term.name].meld(term.times))
        if term.name == "run" and sheet.run_adds_marriage:
            melds.append(sheet.chart["royal_marriage"].meld(term.times))
    if sheet.roundhouse and (extra := sheet.roundhouse_extra(times := _roundhouses(declared.terms))):
        melds.append(Meld(ROUNDHOUSE, times, (), extra))
    return tuple(melds)


def _with_the_runs_marriage(terms: Sequence[Term]) -> Sequence[Term]:
    runs, spare = _times("run", terms), _times("royal_marriage", terms)
    others = [term for term in terms if isinstance(term, int) or term.name != "royal_marriage"]
    return [*others, Named("royal_marriage", min(runs + spare, len(MULTIPLES)))] if runs and spare else terms


def _roundhouses(terms: Sequence[Term]) -> int:
    """How many roundhouses the named melds add up to."""
    royals = _times("royal_marriage", terms) + _times("run", terms)
    return min(_times("kings", terms), _times("queens", terms), royals, _times("marriage", terms) // 3)


@lru_cache(maxsize=1024)
def check_declared(declared: Declared, sheet: Sheet) -> None:
    if declared.cards:
        check_hand_size(declared.cards, sheet)
    for term in declared.terms:
        if isinstance(term, int):
            _check_figure(term, sheet)
        else:
            _check_named(term, declared, sheet)


def _check_figure(figure: int, sheet: Sheet) -> None:
    if not 0 <= figure <= MOST_POINTS:
        raise ScorepadError(f"a meld of {figure} cannot be: a figure runs from 0 to {MOST_POINTS:,}.")
    if figure % sheet.meld_step:
        raise WrongSheet(
            f"a meld of {figure} cannot be: {sheet.under(*sheet.chart, ROUNDHOUSE, 'run_extra')} meld "
            "goes in steps of "
            f"{sheet.meld_step}, and a run is {sheet.run[0]}.\n"
            "Count it again, or see `scorepad sheets` for another scale.",
            fits=lambda other: not figure % other.meld_step,
        )


def _check_named(named: Named, declared: Declared, sheet: Sheet) -> None:
    shape, ways = sheet.chart[named.name].shape, sheet.ways_to_meld(Suit.SPADES)
    layouts = [way.faces for way in ways if way.name == named.name]  # as many under any trump
    if not layouts[0] <= sheet.faces:
        raise WrongSheet(
            f"there is no {named.name} to meld {sheet.under('deck')}: the deck has no nines.",
            fits=lambda other: layouts[0] <= other.faces,
        )
    namesakes = [term for term in declared.terms if isinstance(term, Named) and term.name == named.name]
    if len(namesakes) > 1 and not shape.small:
        raise ScorepadError(
            f"the meld {declared} names {named.name} twice. Two in one hand are `double {named.name}`;\n"
            f'one in each partner\'s hand is "{named.name} / {named.name}".'
        )
    if named.times > sheet.copies or sum(term.times for term in namesakes) > sheet.copies * len(layouts):
        raise WrongSheet(
            f"the meld {declared} needs more cards than there are: the deck {sheet.under('deck')} "
            f"has {sheet.copies} of each.\nCheck the meld, or the sheet.",
            fits=lambda other: sheet.copies < other.copies >= named.times and layouts[0] <= other.faces,
        )
