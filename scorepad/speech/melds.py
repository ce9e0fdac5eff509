"""What a clause's words come to as meld, on a sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.entry.doubts import least_unlikely_meld
from scorepad.messages import NoGuess
from scorepad.notation import english
from scorepad.report.meld import meld_sum
from scorepad.rules.cards import SUITS, Card, Rank, Suit
from scorepad.rules.chart import Meld
from scorepad.rules.declared import MULTIPLES, Declared, Named, Term, in_plain_names, itemise
from scorepad.rules.meld import ROUNDHOUSE, check_deck, melds_in, points_in
from scorepad.rules.sheet import Sheet
from scorepad.speech.clauses import Phrase
from scorepad.speech.figures import figures_meant
from scorepad.speech.phrases import AROUNDS, Called
from scorepad.speech.reasons import Option, Reason, Reasons, combinations

_ADDING = ("and", "plus")


def as_meld(parts: Sequence[Phrase], trump: Suit | None, sheet: Sheet) -> list[Option[Declared]]:
    """Each hand that the words may be. A figure that is neither added nor the right worth is refused."""
    chart = _Chart(trump, sheet)
    match parts:
        case [("number", figure, _)]:
            figures = figures_meant(figure, chart.is_likely)
            return [(reasons, Declared(terms=(meant,))) for reasons, meant in figures]
    parts = chart.with_numbers_placed(parts)
    hands: list[Option[Declared]] = []
    miscount = None
    for reasons, pieces in combinations(chart.pieces(part) for part in parts):
        try:
            more, hand = chart.added_up(parts, pieces)
        except NoGuess as refusal:
            miscount = miscount or refusal
        else:
            hands.append((reasons + more, hand))
    if miscount and not hands:
        raise miscount
    return hands


class _Chart(NamedTuple):
    """The sheet's melds, under the deal's trump if that is known."""

    trump: Suit | None
    sheet: Sheet

    def is_likely(self, figure: int) -> bool:
        return figure % self.sheet.meld_step == 0 and figure < least_unlikely_meld(self.sheet)

    def melds(self, hand: Declared) -> tuple[Meld, ...]:
        return itemise(Declared(hand.cards, in_plain_names(hand.terms)), self.trump, self.sheet)

    def worth(self, hand: Declared) -> int:
        return points_in(self.melds(hand))

    def with_numbers_placed(self, parts: Sequence[Phrase]) -> list[Phrase]:
        """A number may count the meld after it ("2 nines"), or repeat what came before it ("run 150")."""
        placed: list[Phrase] = []
        waiting = list(parts)
        worths_follow = parts[-1].kind == "number"
        while waiting:
            part = waiting.pop(0)
            counted = self._counted(part, waiting[0]) if waiting else None
            is_its_worth = self._is_the_worth(part, placed[-1:])
            is_a_running_total = bool(waiting) and self._is_the_worth(part, placed)
            if (is_its_worth or is_a_running_total) and (worths_follow or not counted):
                continue
            if counted:
                del waiting[0]
            placed.append(counted or part)
        return placed

    def _counted(self, number: Phrase, meld: Phrase) -> Phrase | None:
        if (number.kind, meld.kind) != ("number", "meld") or meld.joiner not in ("", "equals"):
            return None
        counted = Phrase("meld", meld.value._replace(number=number.value), number.joiner)
        return counted if self.pieces(counted) else None

    def _is_the_worth(self, number: Phrase, parts: list[Phrase]) -> bool:
        if number.kind != "number" or number.joiner in _ADDING or not parts or parts[-1].kind != "meld":
            return False
        choices = combinations(self.pieces(part) for part in parts)
        return any(self.worth(_together(pieces)) == number.value for _, pieces in choices)

    def pieces(self, part: Phrase) -> list[Option[Declared]]:
        """What one figure, meld name or group of cards may be."""
        match part:
            case ("number", figure, _):
                return [((), Declared(terms=(figure,)))]
            case ("tally", "nothing", _):
                return [((), Declared(terms=(0,)))]
            case ("cards", cards, _):
                return self._cards(cards)
            case ("meld", called, _) if called.name in (*self.sheet.chart, ROUNDHOUSE):
                return [
                    (reasons + more, hand)
                    for reasons, count in self._counts(called)
                    for more, hand in self._laid(called, count)
                ]
        return []

    def _cards(self, said: Sequence[tuple[Rank, Suit | None]]) -> list[Option[Declared]]:
        """A card with no suit is one that was said to be in trump."""
        suits = [suit for _, suit in said]
        any_trump = self.trump or Suit.HEARTS
        cards = tuple(Card(rank, suit or any_trump) for rank, suit in said)
        check_deck(Counter(cards), self.sheet)
        if self.trump or all(suits):
            return [((), Declared(cards))]
        melds = melds_in(cards, any_trump, self.sheet)
        if any(suits) or not melds:
            return []
        return [((), Declared(terms=self._by_name(melds)))]

    def _by_name(self, melds: Iterable[Meld]) -> tuple[Named, ...]:
        return tuple(Named(meld.name, meld.times) for meld in melds if meld.name in self.sheet.chart)

    def _counts(self, called: Called) -> list[Option[int]]:
        """How many of a meld are meant. A number said before it may be how many, or its worth."""
        if called.number is None and called.plural and len(called.suits) < 2:
            return [((Reason.HOW_MANY,), 2)]
        if called.number is None:
            return [((), max(called.times, len(called.suits)))]
        counts = self._as_a_count(called, called.number)
        for times in range(1, self.sheet.copies + 1):
            worths = [self.worth(hand) for _, hand in self._laid(called, times)]
            if called.number in worths and not (called.plural and (counts or times == 1)):
                counts.setdefault(times, (Reason.SECOND_SENSE,))
        return [(reasons, times) for times, reasons in counts.items() if times % called.times == 0]

    def _as_a_count(self, called: Called, number: int) -> dict[int, Reasons]:
        """Two pinochles may be a double or one in each hand, but two marriages are two either way."""
        name, copies = called.name, self.sheet.copies
        if name in AROUNDS.values() and number in english.CALLED[name]:  # "a hundred aces"
            return {english.CALLED[name].index(number) + 1: (Reason.SECOND_SENSE,)}
        if name in AROUNDS.values():  # "eight aces"
            return {times: () for times in range(1, copies + 1) if number == len(SUITS) * times}
        is_small = name in self.sheet.chart and self.sheet.chart[name].shape.small
        most = 3 * copies if is_small else copies
        if not 0 < number <= most:
            return {}
        if number == 1 or (is_small and (called.plural or name == "dix")):
            return {number * called.times: ()}
        return {number * called.times: (Reason.HOW_MANY,)}

    def _laid(self, called: Called, count: int) -> Iterator[Option[Declared]]:
        """So many of a meld, in the suits that were said."""
        is_off_trump = self.trump and any(suit not in (None, self.trump) for suit in called.suits)
        if count > len(MULTIPLES):
            return
        if called.name == "marriage":
            yield from self._marriages(called, count)
        elif is_off_trump:
            raise NoGuess(f"{self.trump} are trump, and a {Named(called.name)} is always in trump.")
        elif called.name == "dix":
            yield (), Declared(terms=(Named("dix"),) * count)
        else:
            yield (), Declared(terms=(Named(called.name, count),))

    def _marriages(self, called: Called, count: int) -> Iterator[Option[Declared]]:
        """All in one suit; or else one in each suit that was said, and the rest in others."""
        suits = called.suits
        if len(suits) == 1:
            yield (), self._marriage(suits[0], count)
        elif called.times > 1 and not suits:
            yield (), Declared(terms=(Named("marriage", count),))
        if len(suits) <= count and called.times == 1:
            named = [self._marriage(suit, 1) for suit in suits]
            others = [Declared(terms=(Named("marriage"),))] * (count - len(suits))
            yield (Reason.SECOND_CHOICE,), _together([*named, *others])

    def _marriage(self, suit: Suit | None, times: int) -> Declared:
        if suit and not self.trump:  # as cards, it can be counted once trump is known
            return Declared((Card(Rank.KING, suit), Card(Rank.QUEEN, suit)) * times)
        name = "royal_marriage" if suit in (None, self.trump) else "marriage"
        return Declared(terms=(Named(name, times),))

    def added_up(self, parts: Sequence[Phrase], pieces: list[Declared]) -> Option[Declared]:
        """The pieces as one hand. A figure beside names, with no "and" or "plus", must be their total."""
        has_names = any(piece.cards or not piece.figures for piece in pieces)
        loose = [place for place in range(len(parts)) if has_names and _is_a_loose_figure(place, parts)]
        for place in loose:
            reasons, others = self._one_hand(pieces[:place] + pieces[place + 1 :])
            if self.worth(others) == parts[place].value:
                return reasons, others
        if any(_joiner_beside(place, parts) != "with" for place in loose):
            raise self._miscount(pieces, loose, parts[loose[-1]].value)
        reasons, hand = self._one_hand(pieces)
        if loose or _is_a_mixture(parts):
            reasons += (Reason.MAY_BE_NO_SUM,)
        return reasons, hand

    def _miscount(self, pieces: list[Declared], loose: list[int], figure: int) -> NoGuess:
        _, named = self._one_hand([piece for place, piece in enumerate(pieces) if place not in loose])
        worth = meld_sum(self.melds(named)) or "no meld"
        advice = f"If the {figure} is more meld, put a + before it."
        return NoGuess(f"the sheet gives {worth}, not {figure}.\n{advice}")

    def _one_hand(self, pieces: Sequence[Declared]) -> Option[Declared]:
        """Cards beside names become names too, provided that no card is lost that way."""
        cards, terms = _together(pieces)
        melds = melds_in(cards, self.trump, self.sheet) if cards else ()
        others = [term for term in terms if not _is_among(term, melds)]
        # A meld that is named, and whose cards are listed too, is probably there just once.
        reasons = (Reason.HOW_MANY,) if len(others) < len(terms) else ()
        if not (cards and self.trump):
            return reasons, Declared(cards, in_plain_names(others))
        idle = set(cards) - {card for meld in melds for card in meld.cards}
        is_short = bool(idle) and len(cards) < self.sheet.hand_size
        if not terms:
            return ((Reason.IDLE_CARDS,) if is_short else ()), Declared(cards)
        if is_short:
            raise NoGuess(f"{min(idle)} is in no meld there. Give all the meld by name, or all as cards.")
        return reasons, Declared(terms=in_plain_names([*others, *self._by_name(melds)]))


def _is_among(term: Term, melds: Sequence[Meld]) -> bool:
    """A royal marriage is a marriage too."""
    names = {meld.name.removeprefix("royal_") for meld in melds}
    return isinstance(term, Named) and term.name.removeprefix("royal_") in names


def _together(pieces: Sequence[Declared]) -> Declared:
    cards = [card for piece in pieces for card in piece.cards]
    terms = [term for piece in pieces for term in piece.terms]
    return Declared(tuple(cards), tuple(terms))


def _is_a_loose_figure(place: int, parts: Sequence[Phrase]) -> bool:
    return parts[place].kind == "number" and _joiner_beside(place, parts) not in _ADDING


def _joiner_beside(place: int, parts: Sequence[Phrase]) -> str:
    """The joiner before a phrase; or for the first phrase, the one after it."""
    if place == 0:
        return parts[1].joiner
    return parts[place].joiner


def _is_a_mixture(parts: Sequence[Phrase]) -> bool:
    """Beside cards, a 10 or a plus sign may belong to the cards. So may "jacks", with nothing between."""
    if not any(part.kind == "cards" for part in parts):
        return False
    for one, other in pairwise(parts):
        is_an_around = one.kind == "meld" and one.value.name in AROUNDS.values()
        if is_an_around and other.kind == "cards" and not other.joiner:
            return True
    return any(part.kind == "number" or part.joiner == "plus" for part in parts)
