"""Fitting a line's amounts to the deal as it stands: whose meld or tricks each may be."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from scorepad.entry.doubts import may_be_counters
from scorepad.entry.questions import Question
from scorepad.notation.statement import StatedMeld, StatedTricks, Statement
from scorepad.rules.deal import Deal, teams
from scorepad.rules.missing import Fact, sides_in_turn
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Who, members
from scorepad.rules.tally import side_meld
from scorepad.rules.tricks import can_be_taken, points_of
from scorepad.speech.amounts import as_meld, as_tricks
from scorepad.speech.clauses import Clause, Gathered, Phrase, Whom
from scorepad.speech.contracts import Opening, seats_in, suit_of_a_run
from scorepad.speech.words import DOUBT

MELD, TRICKS = "meld", "tricks"
TOPICS = {
    Fact.MELD: MELD,
    Fact.NEXT_HAND: MELD,
    Fact.NEXT_MELD: MELD,
    Fact.TRICKS: TRICKS,
    Fact.ANY_TRICK: TRICKS,
}
_MOST_PLACINGS = 12


class Slot(NamedTuple):
    """A place in a deal that an amount can go."""

    topic: str
    who: Who


class Placing(NamedTuple):
    """One way to put a line's clauses into slots."""

    cost: int
    filled: dict[Slot, list[Phrase]]
    totals: tuple[tuple[Slot, int], ...] = ()  # figures that only repeat a sum, which must agree with it
    by_order: bool = False  # some amount was placed only by where it stands in the line


class Fit(NamedTuple):
    statement: Statement
    placing: Placing


def counts_tricks(said: Gathered, clause: Clause, sheet: Sheet) -> bool:
    """Whether the clause is like "7 tricks", which says nothing of their points."""
    return bool(clause.topic) and "trick count" in said.marks and 0 < (clause.figure or 0) <= sheet.hand_size


class Fitter:
    """The deal has the line's contract in it already, so the bidder and trump are known."""

    def __init__(self, said: Gathered, question: Question, deal: Deal):
        self.said, self.question, self.deal, self.table = said, question, deal, question.table
        self.asked = Slot(TOPICS.get(question.missing.fact, ""), question.missing.whose)
        self.sides = sides_in_turn(deal, self.table)
        self.teams = teams(deal, self.table)
        self.is_correcting = said.corrects or said.adds

    def fits(self, opening: Opening) -> Iterator[Fit]:
        placings = [Placing(opening.cost, {})]
        for clause in opening.clauses:
            placings = [further for placing in placings for further in self._with_clause(placing, clause)]
            placings = sorted(placings, key=lambda placing: placing.cost)[:_MOST_PLACINGS]
        for placing in placings:
            choices = [list(self._values(slot, placing)) for slot in placing.filled]
            for chosen in islice(product(*choices), _MOST_PLACINGS):
                values = [value for _, value in chosen]
                statement = opening.statement._replace(
                    meld=tuple(value for value in values if isinstance(value, StatedMeld)),
                    tricks=tuple(value for value in values if isinstance(value, StatedTricks)),
                )
                yield Fit(statement, placing._replace(cost=placing.cost + sum(cost for cost, _ in chosen)))

    def _with_clause(self, placing: Placing, clause: Clause) -> Iterator[Placing]:
        previous = next(reversed(placing.filled), None)
        figure = clause.figure if len(clause.parts) == 1 and not clause.who else None
        if previous and clause.topic in ("", previous.topic) and figure is not None:
            is_a_sum = len(placing.filled[previous]) > 1 or self._has_partners_meld(previous, placing)
            if clause.joiner == "equals" or is_a_sum:
                yield placing._replace(totals=(*placing.totals, (previous, figure)))
            if previous.topic == TRICKS and figure == self.table.sheet.trick_total:  # "150 out of 250"
                yield placing._replace(cost=placing.cost + 3)
            if clause.joiner == "equals":
                return
            if [part.value for part in placing.filled[previous]] == [figure]:  # it was only said twice
                yield placing._replace(cost=placing.cost + DOUBT + 1)
        is_new_name = clause.who and [other.who for other in self.said.clauses].count(clause.who) == 1
        if previous and previous.topic == TRICKS and is_new_name and clause.parts[0].value == "last":
            owners = self._owners(clause.who, TRICKS)  # another side's last trick adds nothing to this pile
            yield from (
                placing._replace(cost=placing.cost + more) for more, who in owners if who != previous.who
            )
        if previous and (cost := self._joining_cost(previous, placing, clause)) is not None:
            filled = placing.filled | {previous: placing.filled[previous] + clause.parts}
            yield placing._replace(cost=placing.cost + cost, filled=filled)
        for cost, slot in self._slots(clause, placing, previous):
            follows_on = (previous or self.asked).topic == slot.topic
            is_plain = slot == self.asked or (follows_on and (clause.who or self._has_two_piles(slot)))
            by_order = placing.by_order or not (clause.topic or is_plain or self.is_correcting)
            filled = placing.filled | {slot: clause.parts}
            yield placing._replace(cost=placing.cost + cost, filled=filled, by_order=by_order)

    def _has_partners_meld(self, slot: Slot, placing: Placing) -> bool:
        side = self.table.side_of(slot.who)
        return len(side) > 1 and all(Slot(MELD, player) in placing.filled for player in members(side))

    def _has_two_piles(self, slot: Slot) -> bool:
        """Two piles check each other, since they must come to the deal's total."""
        return slot.topic == TRICKS and len(set(self.teams.values())) == 2

    def _joining_cost(self, previous: Slot, placing: Placing, clause: Clause) -> int | None:
        """What it costs to add this clause to the amount before it. None where it cannot be added."""
        owners = self._owners(clause.who, previous.topic) if clause.who else [(0, previous.who)]
        is_theirs = any(who == previous.who and cost <= DOUBT for cost, who in owners)
        if clause.topic not in ("", previous.topic) or not is_theirs:
            return None
        parts = placing.filled[previous] + clause.parts
        if clause.joiner == "plus" or any(part.value in ("last", "included") for part in parts):
            return 1 if "they" in clause.who else 0  # "they" are more likely the other side
        if previous.topic == TRICKS:  # partners may each count a pile
            return DOUBT if clause.who else None
        others_are_in = not self._free_slots(MELD, placing)
        is_one_players = len(previous.who) < len(self.table.side_of(previous.who))
        is_a_list = any(part.kind != "number" for part in parts) and clause.joiner != "slash"
        if any(isinstance(word, str) for word in clause.who):  # "they" may be the same side, or the other
            return DOUBT
        return 0 if is_a_list or (clause.joiner == "and" and (others_are_in or is_one_players)) else DOUBT

    def _slots(self, clause: Clause, placing: Placing, previous: Slot | None) -> list[tuple[int, Slot]]:
        """Where a clause could go alone. Without a topic, it keeps to the last one while that has room."""
        if clause.topic:
            return self._slots_for(clause.topic, clause, placing, previous)
        if self.is_correcting and not previous:
            latest = TRICKS if self.deal.tricks and not self.said.adds else MELD
            return [
                (cost + (0 if topic == latest else 2), slot)
                for topic in (MELD, TRICKS)
                for cost, slot in self._slots_for(topic, clause, placing, previous)
            ]
        topic = (previous or self.asked).topic or MELD
        slots = self._slots_for(topic, clause, placing, previous)
        if topic == MELD and not slots:
            return self._slots_for(TRICKS, clause, placing, previous)
        if topic == TRICKS and clause.names_meld:
            slots += self._slots_for(MELD, clause, placing, previous)
        return slots

    def _slots_for(
        self, topic: str, clause: Clause, placing: Placing, previous: Slot | None
    ) -> list[tuple[int, Slot]]:
        free = self._free_slots(topic, placing)
        if clause.who:
            owners = self._owners(clause.who, topic)
        elif not previous and (self.is_correcting or not free):
            entered = self.deal.meld if topic == MELD else self.deal.tricks
            owners = list(enumerate(reversed(list(entered)) if self.is_correcting else entered))
            owners += [(3, slot.who) for slot in free[:1]]
        elif self.table.sheet.stock and topic == MELD:
            owners = [(DOUBT, side) for side in self.sides]
        elif (
            previous
            and previous.topic != topic
            and any(other.who for other in self.said.clauses if other.topic == previous.topic)
        ):
            owners = [(0, self._owner_of(previous.who, topic)), *((1, slot.who) for slot in free[:1])]
        else:
            owners = [(0, slot.who) for slot in free[:1]]
        return [(cost, Slot(topic, who)) for cost, who in owners if Slot(topic, who) not in placing.filled]

    def _owner_of(self, who: Who, topic: str) -> Who:
        side = self.table.side_of(who)
        return self.teams[side] if topic == TRICKS else side

    def _free_slots(self, topic: str, placing: Placing) -> list[Slot]:
        """The slots still to be filled: the one asked for, and then the others in the order of `hand`."""
        taken = {self._owner_of(slot.who, topic) for slot in placing.filled if slot.topic == topic}
        slots = [self.asked] if self.asked.topic == topic and self.asked.who else []
        entered = {
            self._owner_of(who, topic) for who in (self.deal.meld if topic == MELD else self.deal.tricks)
        }
        owners = dict.fromkeys(self._owner_of(side, topic) for side in self.sides)
        slots += [Slot(topic, who) for who in owners if who not in entered or self.table.sheet.stock]
        return [slot for slot in slots if self._owner_of(slot.who, topic) not in taken]

    def _owners(self, whom: Whom, topic: str) -> list[tuple[int, Who]]:
        """Whose an amount may be. One player's meld is their own, as it is in notation."""
        if seats := seats_in(whom, self.deal, self.table):
            owner = self._owner_of(seats, topic)
            if not set(seats) <= set(owner):
                return []
            names_a_side = len(whom) > 1 and "partner of" not in whom
            is_entered_whole = owner in self.deal.meld and not self.question.present
            if topic == MELD and 1 < len(seats) < len(owner):  # two of a team of three
                return [(DOUBT, owner)]
            if topic == TRICKS or seats == owner or names_a_side or is_entered_whole:
                return [(0, owner)]
            return [(0, seats), (DOUBT + 1, owner)]
        bidders = self._owner_of(self.sides[0], topic)
        ours = self._owner_of(self.asked.who, topic) if self.asked.topic and self.asked.who else bidders
        everyone = dict.fromkeys(self._owner_of(side, topic) for side in self.sides)
        others = [(0, who) for who in everyone if who != ours]
        if "we" in whom or ("someone" in whom and len(whom) > 1):
            return [(0, ours), *((DOUBT + 2, who) for _, who in others)]
        if "they" in whom:
            is_asked_meld = topic == self.asked.topic == MELD and len(self.said.clauses) == 1
            return [(0, ours), *((1, who) for _, who in others)] if is_asked_meld else [*others, (1, ours)]
        if "others" in whom:  # at the defenders' question, that may be the defenders
            return others + ([(0, ours)] if ours != bidders else [])
        if "bidders" in whom:
            return [(0, bidders)]
        if "defenders" in whom:
            return [(0, who) for who in everyone if who != bidders]
        if topic == TRICKS or len(self.asked.who) == 1:
            return [(DOUBT, self.asked.who if topic == self.asked.topic and self.asked.who else ours)]
        players = self.table.partners_from(self.deal.bidder or ours, ours)
        in_turn = players[::-1] if "partner" in whom else players
        if self.is_correcting or ours in self.deal.meld:
            return [(DOUBT, ours)]
        return [(DOUBT, in_turn[0]), (DOUBT + 1, ours), *((DOUBT + 2, who) for who in in_turn[1:])]

    def _values(self, slot: Slot, placing: Placing) -> Iterator[tuple[int, StatedMeld | StatedTricks]]:
        parts = placing.filled[slot]
        if slot.topic == TRICKS:
            is_the_rest = [part.value for part in parts] in (["rest"], ["all", "rest"])
            yield from self._the_rest(slot.who, placing) if is_the_rest else self._tricks(slot.who, parts)
            return
        sheet = self.table.sheet
        entries = [who for who in self.deal.meld if who == slot.who or who in members(slot.who)]
        for cost, hand in as_meld(parts, self.deal.trump or suit_of_a_run(self.said), sheet):
            is_one_hand = all(part.kind == "cards" for part in parts) and slot == self.asked
            meld = StatedMeld(slot.who, (hand,), own=True, is_one_hand=is_one_hand, typed=str(hand))
            if sheet.stock and not self.question.present:
                earlier = self.deal.meld.get(slot.who, ())
                if self.said.corrects and not self.said.adds:  # it takes the place of their last meld
                    earlier = earlier[:-1]
                yield cost, meld._replace(hands=(*(kept for kept in earlier if kept.terms != (0,)), hand))
                continue
            adds = self.said.adds or (slot != self.asked and self._is_a_late_partner(slot))
            yield cost + (4 if adds else 0), meld
            if entries and not hand.cards and (adds or slot != self.asked):
                yield cost + (0 if adds else 4), meld._replace(who=entries[-1], adds=True)

    def _is_a_late_partner(self, slot: Slot) -> bool:
        """Whether a second partner calls their meld, when the first's was taken as the whole side's."""
        second = self.table.partners_from(self.deal.bidder or slot.who, slot.who)[1:]
        is_named = any(clause.who in second and not clause.topic for clause in self.said.clauses)
        return is_named and slot.who in self.deal.meld and not (self.said.corrects or self.deal.tricks)

    def _tricks(self, who: Who, parts: list[Phrase]) -> Iterator[tuple[int, StatedTricks]]:
        sheet, says_total = self.table.sheet, "total" in self.said.marks
        are_the_bidders = bool(self.deal.bidder) and who == self.teams[self.sides[0]]
        meld = side_meld(self.deal, self.table.side_of(who), sheet)

        def are_counters(points: object) -> bool:
            return are_the_bidders and may_be_counters(points, sheet)

        def is_likely(points: int) -> bool:
            return can_be_taken(points, sheet) and not are_counters(points)

        clause = next(clause for clause in self.said.clauses if parts[0] in clause.parts)
        is_a_count = counts_tricks(self.said, clause, sheet)
        if is_a_count and len(parts) == 1 and sheet.card_points[0] > 1:
            return
        for cost, taken in as_tricks(parts, is_likely, sheet):
            if meld and isinstance(taken, int) and (says_total or meld < taken > sheet.trick_total):
                yield cost + (1 if says_total else DOUBT), StatedTricks(who, taken - meld)
            if self.said.adds and isinstance(taken, int) and who in self.deal.tricks:
                yield cost, StatedTricks(who, taken + points_of(self.deal.tricks[who], sheet))
            is_doubtful = is_a_count or self.said.adds or (len(parts) == 1 and are_counters(taken))
            yield cost + (DOUBT if is_doubtful else 0), StatedTricks(who, taken)

    def _the_rest(self, who: Who, placing: Placing) -> Iterator[tuple[int, StatedTricks]]:
        """What the other sides' tricks leave, whether those are in the deal or in the line."""
        taken: dict[Who, Any] = dict(self.deal.tricks)
        for slot, parts in placing.filled.items():
            if slot.topic == TRICKS and slot.who != who:
                taken[slot.who] = next((value.taken for _, value in self._tricks(slot.who, parts)), 0)
        others = [points_of(points, self.table.sheet) for side, points in taken.items() if side != who]
        if others and "all" not in taken.values():
            yield 0, StatedTricks(who, self.table.sheet.trick_total - sum(others))
