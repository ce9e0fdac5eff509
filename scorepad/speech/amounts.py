"""What a clause's words come to on a sheet, as meld or as tricks. Each answer comes with its cost."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise, product
from typing import Literal

from scorepad.entry.warnings import is_a_huge_meld
from scorepad.notation import english
from scorepad.rules.cards import SUITS, Card, Rank, Suit
from scorepad.rules.chart import Meld
from scorepad.rules.declared import MULTIPLES, Declared, Named, in_plain_names, itemise
from scorepad.rules.meld import ROUNDHOUSE, melds_in, points_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.tricks import Pile, Taken, can_be_taken, counts_alike
from scorepad.speech.clauses import Phrase
from scorepad.speech.phrases import AROUNDS, Called
from scorepad.speech.words import DOUBT

_MOST_CHOICES = 8


def figures_meant(figure: int, is_likely: Callable[[int], bool]) -> Iterator[tuple[int, int]]:
    """The figure; and if it is unlikely, what it would be on the right scale or without a doubled key."""
    if is_likely(figure):
        yield 0, figure
        return
    undoubled = int(re.sub(r"(\d)\1", r"\1", str(figure), count=1))
    for other in dict.fromkeys((figure if figure % 10 else figure // 10, undoubled, figure * 10)):
        if is_likely(other):
            yield DOUBT, other
    yield 1, figure  # the rules refuse it, or doubt it


def as_meld(parts: Sequence[Phrase], trump: Suit | None, sheet: Sheet) -> Iterator[tuple[int, Declared]]:
    match parts:
        case [("number", figure, _)]:
            for cost, meant in figures_meant(
                figure, lambda n: not n % sheet.meld_step and not is_a_huge_meld(n, sheet)
            ):
                yield cost, Declared(terms=(meant,))
        case [("tally", "nothing", _)]:
            yield 0, Declared(terms=(0,))
        case _:
            parts = _with_numbers_placed(parts, trump, sheet)
            for chosen in islice(product(*(_pieces(part, trump, sheet) for part in parts)), _MOST_CHOICES):
                for cost, hand in _added_up(parts, [piece for _, piece in chosen], trump, sheet):
                    yield cost + sum(its_cost for its_cost, _ in chosen), hand


def _worth(hand: Declared, trump: Suit | None, sheet: Sheet) -> int:
    return points_in(itemise(Declared(hand.cards, in_plain_names(hand.terms)), trump, sheet))


def _with_numbers_placed(parts: Sequence[Phrase], trump: Suit | None, sheet: Sheet) -> list[Phrase]:
    """A number may count the meld after it ("2 nines"), or give the worth of the one before ("run 150")."""
    placed: list[Phrase] = []
    waiting, worths_follow = list(parts), parts[-1].kind == "number"
    while waiting:
        part = waiting.pop(0)
        counted = _counted(part, waiting[0], trump, sheet) if waiting else None
        if placed and _gives_the_worth(part, placed[-1], trump, sheet) and (worths_follow or not counted):
            continue
        placed.append(counted or part)
        waiting = waiting[1:] if counted else waiting
    return placed


def _counted(number: Phrase, meld: Phrase, trump: Suit | None, sheet: Sheet) -> Phrase | None:
    if (number.kind, meld.kind) != ("number", "meld") or meld.joiner not in ("", "equals"):
        return None
    counted = Phrase("meld", meld.value._replace(number=number.value), number.joiner)
    return counted if _pieces(counted, trump, sheet) else None


def _gives_the_worth(number: Phrase, meld: Phrase, trump: Suit | None, sheet: Sheet) -> bool:
    if (number.kind, meld.kind) != ("number", "meld") or number.joiner in ("and", "plus"):
        return False
    return any(_worth(piece, trump, sheet) == number.value for _, piece in _pieces(meld, trump, sheet))


def _pieces(part: Phrase, trump: Suit | None, sheet: Sheet) -> list[tuple[int, Declared]]:
    match part:
        case ("number", figure, _):
            return [(0, Declared(terms=(figure,)))]
        case ("tally", "nothing", _):
            return [(0, Declared(terms=(0,)))]
        case ("cards", cards, _) if all(suit for _, suit in cards):
            return [(0, Declared(tuple(Card(rank, suit) for rank, suit in cards)))]
        case ("cards", cards, _) if trump:
            return [(0, Declared(tuple(Card(rank, suit or trump) for rank, suit in cards)))]
        case ("cards", cards, _) if not any(suit for _, suit in cards):  # whatever trump is, these are in it
            melds = melds_in([Card(rank, Suit.HEARTS) for rank, _ in cards], Suit.HEARTS, sheet)
            return [(0, Declared(terms=_by_name(melds, sheet)))] if melds else []
        case ("meld", called, _) if called.name in (*sheet.chart, ROUNDHOUSE):
            counts = _counts(called, trump, sheet)
            return [
                (cost + more, hand)
                for cost, count in counts
                for more, hand in _laid(called, count, trump, sheet)
            ]
    return []


def _by_name(melds: Iterable[Meld], sheet: Sheet) -> tuple[Named, ...]:
    return tuple(Named(meld.name, meld.times) for meld in melds if meld.name in sheet.chart)


def _counts(called: Called, trump: Suit | None, sheet: Sheet) -> list[tuple[int, int]]:
    """How many of a meld are meant. Two pinochles may be a double or one in each hand, so that is a doubt."""
    name, number = called.name, called.number
    is_small = name in sheet.chart and sheet.chart[name].shape.small
    if number is None:
        if called.plural and len(called.suits) < 2:
            return [(DOUBT, 2)]
        return [(0, max(called.times, len(called.suits)))]
    meant, is_plain = {}, is_small and (called.plural or name == "dix")
    if name in AROUNDS.values():
        meant = {times: 0 for times in range(1, sheet.copies + 1) if number == len(SUITS) * times}
        meant |= {times: 1 for times, figure in enumerate(english.CALLED[name], 1) if figure == number}
    elif 0 < number <= (3 * sheet.copies if is_small else sheet.copies):
        meant = {number * called.times: 0 if is_plain or number == 1 else DOUBT}
    for times in range(1, sheet.copies + 1):
        if not (called.plural and (meant or times == 1)) and any(
            _worth(hand, trump, sheet) == number for _, hand in _laid(called, times, trump, sheet)
        ):
            meant[times] = meant.get(times, 1)
    return [(cost, times) for times, cost in meant.items() if called.times == 1 or not times % called.times]


def _laid(called: Called, count: int, trump: Suit | None, sheet: Sheet) -> Iterator[tuple[int, Declared]]:
    """So many of a meld, in the suits that were said."""
    suits = called.suits
    if count > len(MULTIPLES):
        return
    if called.name != "marriage":
        is_off_trump = trump and any(suit not in (None, trump) for suit in suits)
        terms = (Named("dix"),) * count if called.name == "dix" else (Named(called.name, count),)
        yield (2 * DOUBT if is_off_trump else 0), Declared(terms=terms)
        return
    if len(suits) == 1 or (called.times > 1 and not suits):
        yield 0, _marriage(suits[0], count, trump) if suits else Declared(terms=(Named("marriage", count),))
    if len(suits) <= count and called.times == 1:
        others = [Declared(terms=(Named("marriage"),))] * (count - len(suits))
        yield 1, _together([*(_marriage(suit, 1, trump) for suit in suits), *others])


def _marriage(suit: Suit | None, times: int, trump: Suit | None) -> Declared:
    if suit and not trump:  # as cards, it can be counted once trump is known
        return Declared((Card(Rank.KING, suit), Card(Rank.QUEEN, suit)) * times)
    return Declared(terms=(Named("royal_marriage" if suit in (None, trump) else "marriage", times),))


def _together(pieces: Sequence[Declared]) -> Declared:
    terms = [term for piece in pieces for term in piece.terms]
    return Declared(tuple(card for piece in pieces for card in piece.cards), tuple(terms))


def _added_up(
    parts: Sequence[Phrase], pieces: list[Declared], trump: Suit | None, sheet: Sheet
) -> Iterator[tuple[int, Declared]]:
    """The pieces as one hand. A figure beside names, with no "and" or "plus", may be their total."""
    loose = [
        place
        for place, part in enumerate(parts)
        if part.kind == "number"
        and any(piece.cards or not piece.figures for piece in pieces)
        and _joiner_beside(place, parts) not in ("and", "plus")
    ]
    for place in loose:
        cost, others = _one_hand(pieces[:place] + pieces[place + 1 :], trump, sheet)
        if _worth(others, trump, sheet) == parts[place].value:
            yield cost, others
            return
        yield DOUBT + (0 if parts[place].joiner == "equals" or not place else 2), pieces[place]
    cost, hand = _one_hand(pieces, trump, sheet)
    yield cost + (DOUBT + 1 if loose or _is_a_mixture(parts) else 0), hand


def _joiner_beside(place: int, parts: Sequence[Phrase]) -> str:
    """The joiner before a phrase; or for the first phrase, the one after it."""
    if place == 0:
        return parts[1].joiner
    return parts[place].joiner


def _is_a_mixture(parts: Sequence[Phrase]) -> bool:
    """Beside cards, a 10 or a plus sign may belong to the cards. So may "jacks", with nothing between."""
    if not any(part.kind == "cards" for part in parts):
        return False
    runs_into_cards = any(
        one.kind == "meld"
        and one.value.name in AROUNDS.values()
        and other.kind == "cards"
        and not other.joiner
        for one, other in pairwise(parts)
    )
    return runs_into_cards or any(part.kind == "number" or part.joiner == "plus" for part in parts)


def _one_hand(pieces: Sequence[Declared], trump: Suit | None, sheet: Sheet) -> tuple[int, Declared]:
    """Cards beside names become names too. Naming a meld and then listing its cards is a doubt."""
    cards, terms = _together(pieces)
    if not cards:
        return 0, Declared(terms=in_plain_names(terms))
    melds = melds_in(cards, trump, sheet)
    has_idle_cards = bool(set(cards) - {card for meld in melds for card in meld.cards})
    cost = DOUBT if trump and has_idle_cards and len(cards) < sheet.hand_size else 0
    if not (terms and trump):
        return cost, Declared(cards, in_plain_names(terms))
    names = _by_name(melds, sheet)
    others = [term for term in terms if term not in names]
    cost += DOUBT if len(others) < len(terms) else 0
    return cost, Declared(terms=in_plain_names([*others, *names]))


def as_tricks(
    parts: Sequence[Phrase], is_likely: Callable[[int], bool], sheet: Sheet
) -> Iterator[tuple[int, Taken | Literal["all"]]]:
    """What a side took. "The rest" is left to the caller, who knows the other sides' points."""
    words = [part.value if part.kind == "tally" else part.kind for part in parts]
    figures = [part.value for part in parts if part.kind == "number"]
    match words:
        case ["number"] | ["number", "included"]:
            yield from figures_meant(figures[0], is_likely)
        case ["nothing"]:
            yield 0, 0
        case ["none" | "empty" | "all"] | ["all", "last" | "counters" | "included"]:
            yield 0, parts[0].value
        case ["all", "number", *_] if figures[0] in (sheet.hand_size, sheet.trick_total):
            yield 0, "all"
        case ["all", "but", *_]:
            for cost, lost in as_tricks(parts[2:], partial(can_be_taken, sheet=sheet), sheet):
                yield cost, sheet.trick_total - (lost if isinstance(lost, int) else -1)
        case _ if "meld" in words:
            yield from _pile(parts)
        case _:
            yield from _sum_of_tricks(parts, sheet)


def _sum_of_tricks(parts: Sequence[Phrase], sheet: Sheet) -> Iterator[tuple[int, int]]:
    """Figures, counters and the last trick, added up. "150 with last" may or may not have it in already."""
    points, last, are_counters = 0, None, False
    for before, part in pairwise([Phrase("", None), *parts]):
        if part.kind == "number":
            points += part.value
        elif part.value == "counters" and before.kind == "number" and counts_alike(sheet):
            are_counters = True
            if before.value <= 3 * len(SUITS) * sheet.copies:  # "150 in counters" is in points already
                points += before.value * (sheet.card_points[0] - 1)
        elif part.value == "last":
            is_its_worth = before.value == sheet.last_trick and len(parts) > 2  # "140 and 10 for last"
            last = None if is_its_worth else part
        elif part.value != "included":
            return
    if last is None and not any(part.kind == "number" for part in parts):
        return
    if last is None:
        yield 0, points
    elif len(parts) == 1:  # whoever took the last trick may well have taken others
        yield DOUBT, sheet.last_trick
    elif are_counters or parts[-1].joiner in ("and", "plus"):
        yield 0, points + sheet.last_trick
        if not are_counters and 0 < points < sheet.trick_total // 10:
            yield DOUBT, points * 10 + sheet.last_trick
    else:
        yield (0 if last.joiner == "with" else 1), points
        yield (1 if last.joiner == "with" else 0), points + sheet.last_trick


def _pile(parts: Sequence[Phrase]) -> Iterator[tuple[int, Pile]]:
    ranks = {name: rank for rank, name in AROUNDS.items()}
    counted = [part for part in parts if part.value != "last"]
    counts = {
        ranks[cards.value.name]: count.value
        for count, cards in pairwise(counted)
        if count.kind == "number" and cards.kind == "meld" and cards.value.name in ranks
    }
    if 2 * len(counts) == len(counted):
        yield 0, Pile(tuple(counts.items()), last=len(counted) < len(parts))
