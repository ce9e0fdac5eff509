"""Fitting a line's amounts to the deal as it stands: whose meld or tricks each may be, and how much."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from scorepad.entry.doubts import may_be_counters
from scorepad.notation.statement import StatedMeld, StatedTricks, Statement
from scorepad.rules.declared import Declared
from scorepad.rules.table import Who, members
from scorepad.rules.tally import side_meld
from scorepad.rules.tricks import can_be_taken, points_of
from scorepad.speech.clauses import Clause, Gathered, Phrase
from scorepad.speech.contracts import suit_of_a_run
from scorepad.speech.melds import as_meld
from scorepad.speech.people import MELD, TRICKS, Owners, Slot
from scorepad.speech.reasons import Option, Reason, Reasons, combinations, rank
from scorepad.speech.tricks import as_tricks, counts_tricks

_MOST_PLACINGS = 12
Value = StatedMeld | StatedTricks


class Placing(NamedTuple):
    """One way to put a line's clauses into slots."""

    reasons: Reasons
    filled: dict[Slot, list[Phrase]]
    totals: tuple[tuple[Slot, int], ...] = ()  # figures that only repeat a sum, which must agree with it
    by_order: bool = False  # some amount was placed only by where it stands in the line

    @property
    def latest(self) -> Slot | None:
        return next(reversed(self.filled), None)

    def because(self, *reasons: Reason) -> "Placing":
        return self._replace(reasons=self.reasons + reasons)

    def with_parts(self, slot: Slot, parts: list[Phrase]) -> "Placing":
        return self._replace(filled=self.filled | {slot: self.filled.get(slot, []) + parts})


class Fitter:
    """Each clause in turn repeats the amount before it, adds to that amount, or takes a slot of its own."""

    def __init__(self, said: Gathered, owners: Owners):
        self.said = said
        self.owners = owners
        self.table = owners.table
        self.asked = owners.asked

    def placings(self, clauses: list[Clause]) -> list[Placing]:
        placings = [Placing((), {})]
        for clause in clauses:
            further = [more for placing in placings for more in self._with_clause(placing, clause)]
            placings = sorted(further, key=lambda placing: rank(placing.reasons))[:_MOST_PLACINGS]
        return placings

    def _with_clause(self, placing: Placing, clause: Clause) -> Iterator[Placing]:
        latest = placing.latest
        if latest and _is_a_bare_figure(clause, latest.topic):
            yield from self._as_a_total(placing, clause, latest)
            if clause.joiner == "equals":
                return
        if latest:
            yield from self._as_anothers_last_trick(placing, clause, latest)
            yield from self._as_more_of(placing, clause, latest)
        yield from self._in_its_own_slot(placing, clause)

    def _as_a_total(self, placing: Placing, clause: Clause, latest: Slot) -> Iterator[Placing]:
        """The figure sums up what came before it; or it is the deal's total, as in "150 out of 250"."""
        figure = clause.parts[0].value
        follows_a_sum = len(placing.filled[latest]) > 1 or self._has_each_partners_meld(placing, latest)
        if clause.joiner == "equals" or follows_a_sum:
            yield placing._replace(totals=(*placing.totals, (latest, figure)))
        if latest.topic == TRICKS and figure == self.table.sheet.trick_total:
            yield placing.because(Reason.RARE_SENSE)

    def _has_each_partners_meld(self, placing: Placing, slot: Slot) -> bool:
        side = self.table.side_of(slot.who)
        return len(side) > 1 and all(Slot(MELD, player) in placing.filled for player in members(side))

    def _as_anothers_last_trick(self, placing: Placing, clause: Clause, latest: Slot) -> Iterator[Placing]:
        """In "we took 15 counters, Bob got last", the last trick adds nothing to the pile."""
        speakers = [other.who for other in self.said.clauses]
        is_a_new_name = clause.who and speakers.count(clause.who) == 1
        if latest.topic == TRICKS and is_a_new_name and clause.parts[0].value == "last":
            for reasons, who in self._owners_of(clause, TRICKS):
                if who != latest.who:
                    yield placing.because(*reasons)

    def _as_more_of(self, placing: Placing, clause: Clause, latest: Slot) -> Iterator[Placing]:
        if clause.topic not in ("", latest.topic) or not self._may_belong_to(latest, clause):
            return
        joined = placing.with_parts(latest, clause.parts)
        mentions_last = any(part.value in ("last", "included") for part in joined.filled[latest])
        if clause.joiner == "plus" or mentions_last:
            yield joined.because(Reason.SECOND_CHOICE) if "they" in clause.who else joined
        elif latest.topic == MELD and self._is_plainly_more_meld(placing, clause, latest):
            yield joined
        elif latest.topic == MELD or _names_a_player(clause):  # partners may each count a pile
            yield joined.because(Reason.MAY_BE_NO_SUM)

    def _may_belong_to(self, slot: Slot, clause: Clause) -> bool:
        if not clause.who:
            return True
        owners = self._owners_of(clause, slot.topic)
        return any(who == slot.who and Reason.WHOLE_SIDE not in reasons for reasons, who in owners)

    def _is_plainly_more_meld(self, placing: Placing, clause: Clause, latest: Slot) -> bool:
        if any(isinstance(word, str) for word in clause.who):  # "they" may be the same side, or the other
            return False
        has_names = any(part.kind != "number" for part in placing.filled[latest] + clause.parts)
        if has_names:
            return clause.joiner != "slash"
        is_one_players = len(latest.who) < len(self.table.side_of(latest.who))
        return clause.joiner == "and" and (is_one_players or not self._free_slots(MELD, placing))

    def _in_its_own_slot(self, placing: Placing, clause: Clause) -> Iterator[Placing]:
        for reasons, slot in self._slots(placing, clause):
            further = placing.with_parts(slot, clause.parts).because(*reasons)
            if self._is_placed_by_order(placing, clause, slot):
                further = further._replace(by_order=True)
            yield further

    def _is_placed_by_order(self, placing: Placing, clause: Clause, slot: Slot) -> bool:
        if clause.topic or slot == self.asked or self.owners.is_correcting:
            return False
        keeps_to_the_topic = (placing.latest or self.asked).topic == slot.topic
        is_checked = slot.topic == TRICKS and len(self.owners.everyone(TRICKS)) == 2  # they must add up
        return not (keeps_to_the_topic and (clause.who or is_checked))

    def _slots(self, placing: Placing, clause: Clause) -> list[Option[Slot]]:
        """Where a clause could go alone. Without a topic, it keeps to the last one while that has room."""
        if clause.topic:
            return self._slots_for(clause.topic, placing, clause)
        meld = self._slots_for(MELD, placing, clause)
        tricks = self._slots_for(TRICKS, placing, clause)
        if self.owners.is_correcting and not placing.filled:
            if self.owners.deal.tricks and not self.said.adds:
                return tricks + _as_earlier(meld)
            return meld + _as_earlier(tricks)
        if (placing.latest or self.asked).topic != TRICKS:
            return meld or tricks
        if clause.names_meld:
            return tricks + meld
        return tricks

    def _slots_for(self, topic: str, placing: Placing, clause: Clause) -> list[Option[Slot]]:
        if clause.who:
            owners = self._owners_of(clause, topic)
        else:
            owners = self._unnamed_owners(topic, placing)
        slots = [(reasons, Slot(topic, who)) for reasons, who in owners]
        return [(reasons, slot) for reasons, slot in slots if slot not in placing.filled]

    def _owners_of(self, clause: Clause, topic: str) -> list[Option[Who]]:
        return self.owners.of(clause.who, topic, is_the_only_amount=len(self.said.clauses) == 1)

    def _unnamed_owners(self, topic: str, placing: Placing) -> list[Option[Who]]:
        """Usually the next in turn."""
        in_turn = [slot.who for slot in self._free_slots(topic, placing)[:1]]
        latest = placing.latest
        if not latest and (self.owners.is_correcting or not in_turn):
            return self._those_entered(topic) + [((Reason.EARLIER_FACT,), who) for who in in_turn]
        if self.table.sheet.stock and topic == MELD:
            return [((Reason.SOMEBODY,), side) for side in self.owners.sides]
        if latest and latest.topic != topic and self._names_an_owner_of(latest.topic):
            same_side: Option[Who] = (), self.owners.holder(latest.who, topic)  # "Bob melded 60 and took 90"
            return [same_side, *(((Reason.SECOND_CHOICE,), who) for who in in_turn)]
        return [((), who) for who in in_turn]

    def _those_entered(self, topic: str) -> list[Option[Who]]:
        """A correction is likeliest to be about the latest entry."""
        entered = self.owners.entered(topic)
        if self.owners.is_correcting:
            entered.reverse()
        return [((Reason.SECOND_CHOICE,) * place, who) for place, who in enumerate(entered)]

    def _names_an_owner_of(self, topic: str) -> bool:
        return any(clause.who for clause in self.said.clauses if clause.topic == topic)

    def _free_slots(self, topic: str, placing: Placing) -> list[Slot]:
        """The slots still to be filled: the one asked for, and then the others in the order of `hand`."""
        holder = self.owners.holder
        entered = {holder(who, topic) for who in self.owners.entered(topic)}
        waiting = [who for who in self.owners.everyone(topic) if who not in entered or self.table.sheet.stock]
        if self.asked.topic == topic and self.asked.who:
            waiting.insert(0, self.asked.who)
        placed = {holder(slot.who, topic) for slot in placing.filled if slot.topic == topic}
        return [Slot(topic, who) for who in waiting if holder(who, topic) not in placed]


def _is_a_bare_figure(clause: Clause, topic: str) -> bool:
    return (
        clause.figure is not None
        and len(clause.parts) == 1
        and not clause.who
        and clause.topic in ("", topic)
    )


def _names_a_player(clause: Clause) -> bool:
    return any(isinstance(person, int) for person in clause.who)


def _as_earlier(slots: list[Option[Slot]]) -> list[Option[Slot]]:
    return [((*reasons, Reason.SECOND_CHOICE, Reason.SECOND_CHOICE), slot) for reasons, slot in slots]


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
