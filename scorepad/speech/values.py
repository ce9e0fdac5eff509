"""Turning the words in each slot into the meld and tricks of a statement."""

from collections.abc import Iterator
from typing import Any

from scorepad.entry.doubts import may_be_counters
from scorepad.notation.statement import StatedMeld, StatedTricks, Statement
from scorepad.rules.declared import Declared
from scorepad.rules.table import Who, members
from scorepad.rules.tally import side_meld
from scorepad.rules.tricks import can_be_taken, points_of
from scorepad.speech.clauses import Gathered, Phrase
from scorepad.speech.contracts import suit_of_a_run
from scorepad.speech.fitting import Placing
from scorepad.speech.melds import as_meld
from scorepad.speech.people import TRICKS, Owners, Slot
from scorepad.speech.reasons import Option, Reason, combinations
from scorepad.speech.tricks import as_tricks, counts_tricks

Value = StatedMeld | StatedTricks


class Valuer:
    def __init__(self, said: Gathered, owners: Owners):
        self.said = said
        self.owners = owners
        self.deal = owners.deal
        self.table = owners.table
        self.sheet = owners.table.sheet

    def statements(self, opening: Statement, placing: Placing) -> Iterator[Option[Statement]]:
        """The opening, with each set of values that the placing may give."""
        for reasons, values in combinations(list(self._values(slot, placing)) for slot in placing.filled):
            meld = tuple(value for value in values if isinstance(value, StatedMeld))
            tricks = tuple(value for value in values if isinstance(value, StatedTricks))
            yield reasons, opening._replace(meld=meld, tricks=tricks)

    def _values(self, slot: Slot, placing: Placing) -> Iterator[Option[Value]]:
        parts = placing.filled[slot]
        if "each" in self.said.marks:
            if len(placing.filled) == 1 and slot.topic != TRICKS:
                yield from self._for_each_partner(slot.who, parts)
        elif slot.topic != TRICKS:
            for reasons, hand in self._hands(parts):
                for more, meld in self._meld(slot, parts, hand):
                    yield reasons + more, meld
        elif [part.value for part in parts] in (["rest"], ["all", "rest"]):
            yield from self._the_rest(slot.who, placing)
        else:
            yield from self._tricks(slot.who, parts)

    def _hands(self, parts: list[Phrase]) -> list[Option[Declared]]:
        return as_meld(parts, self.deal.trump or suit_of_a_run(self.said), self.sheet)

    def _for_each_partner(self, side: Who, parts: list[Phrase]) -> Iterator[Option[StatedMeld]]:
        """Only one thing can be "each": in "two marriages, 20 each" it is not the partners who are meant."""
        partners = len(side) * self.table.hands_to_a_name
        if len(parts) > 1 or partners == 1 or self.said.adds:
            return
        for reasons, hand in self._hands(parts):
            yield reasons, StatedMeld(side, (hand,) * partners, typed=str(hand))

    def _meld(self, slot: Slot, parts: list[Phrase], hand: Declared) -> Iterator[Option[StatedMeld]]:
        """The hand in place of what its owner has entered, or else on top of that."""
        is_asked = slot == self.owners.asked
        is_one_hand = is_asked and all(part.kind == "cards" for part in parts)
        meld = StatedMeld(slot.who, (hand,), own=True, is_one_hand=is_one_hand, typed=str(hand))
        entries = [who for who in self.deal.meld if who == slot.who or who in members(slot.who)]
        if self.sheet.stock and not self.owners.question.present:
            yield (), meld._replace(hands=(*self._earlier_declarations(slot.who), hand))
        elif self.said.adds and entries and not hand.cards:
            yield (), meld._replace(who=entries[-1], adds=True)
        else:
            yield (), meld

    def _earlier_declarations(self, player: Who) -> list[Declared]:
        """In two-hand, a correction takes the place of the player's last meld."""
        earlier = self.deal.meld.get(player, ())
        if self.said.corrects and not self.said.adds:
            earlier = earlier[:-1]
        return [hand for hand in earlier if hand.terms != (0,)]

    def _tricks(self, who: Who, parts: list[Phrase]) -> Iterator[Option[StatedTricks]]:
        clause = next(clause for clause in self.said.clauses if parts[0] in clause.parts)
        is_a_count = counts_tricks(self.said, clause, self.sheet)
        if is_a_count and len(parts) == 1 and self.sheet.card_points[0] > 1:
            return
        for reasons, taken in as_tricks(parts, lambda points: self._is_likely(who, points), self.sheet):
            if is_a_count or (len(parts) == 1 and self._may_be_counters(who, taken)):
                reasons += (Reason.TRICKS_OR_POINTS,)
            if self.said.adds and isinstance(taken, int) and who in self.deal.tricks:
                taken += points_of(self.deal.tricks[who], self.sheet)
            yield reasons, StatedTricks(who, taken)
            meld = side_meld(self.deal, self.table.side_of(who), self.sheet)
            if "total" in self.said.marks and meld and isinstance(taken, int):  # it may have the meld in it
                yield (*reasons, Reason.SECOND_CHOICE), StatedTricks(who, taken - meld)

    def _is_likely(self, who: Who, points: int) -> bool:
        return can_be_taken(points, self.sheet) and not self._may_be_counters(who, points)

    def _may_be_counters(self, who: Who, taken: object) -> bool:
        are_the_bidders = bool(self.deal.bidder) and who == self.owners.everyone(TRICKS)[0]
        return are_the_bidders and may_be_counters(taken, self.sheet)

    def _the_rest(self, who: Who, placing: Placing) -> Iterator[Option[StatedTricks]]:
        """What the other sides' tricks leave, whether those are in the deal or in the line."""
        taken: dict[Who, Any] = dict(self.deal.tricks)
        for slot, parts in placing.filled.items():
            if slot.topic == TRICKS and slot.who != who:
                taken[slot.who] = next((value.taken for _, value in self._tricks(slot.who, parts)), 0)
        others = [points for side, points in taken.items() if side != who]
        if others and "all" not in others:
            points = sum(points_of(points, self.sheet) for points in others)
            yield (), StatedTricks(who, self.sheet.trick_total - points)
