"""Who is meant by a name or a pronoun, and so whose an amount may be."""

from typing import NamedTuple

from scorepad.entry.questions import Question
from scorepad.notation.names import whole_name
from scorepad.rules.deal import Deal, teams
from scorepad.rules.missing import Fact, sides_in_turn
from scorepad.rules.table import Table, Who
from scorepad.speech.clauses import Whom
from scorepad.speech.reasons import Option, Reason

MELD, TRICKS = "meld", "tricks"
TOPICS = {
    Fact.MELD: MELD,
    Fact.NEXT_HAND: MELD,
    Fact.NEXT_MELD: MELD,
    Fact.TRICKS: TRICKS,
    Fact.ANY_TRICK: TRICKS,
}
NOT_US = {"they", "you", "others", "not us"}
_SIDES_CALLED = {"we": ("us", "we"), "they": ("them", "they")}


class Slot(NamedTuple):
    """A place in a deal that an amount can go."""

    topic: str
    who: Who


def seats_in(whom: Whom, question: Question) -> Who:
    """The seats that are named outright, or by a pronoun whose side is known."""
    table = question.table
    seats = {seat for seat in whom if isinstance(seat, int)}
    if "partner of" in whom:
        seats = set(table.side_of(tuple(seats))) - seats or seats
    seats |= _sides_called(whom, table)
    if seats:
        return tuple(sorted(seats))
    if "dealer" in whom:
        return question.deal.dealer
    if means_us(whom, question):
        return question.we
    if question.we and NOT_US & set(whom) and len(table.sides) == 2:
        return next(side for side in table.sides if side != question.we)
    return ()


def _sides_called(whom: Whom, table: Table) -> set[int]:
    """At a table of Us and Them, "we" and "they" are names."""
    names = [name for word in whom for name in _SIDES_CALLED.get(str(word), ())]
    return {seat for name in names for seat in whole_name(name, table) or ()}


def means_us(whom: Whom, question: Question) -> bool:
    """Whether it is "we", or a phrase such as "my partner and I"."""
    if "we" in whom:
        return True
    is_one_of_us = "someone" in whom or ("you" in whom and not question.we)
    return is_one_of_us and len(whom) > 1


class Owners:
    """The deal has the line's contract in it already, so the bidder is known."""

    def __init__(self, question: Question, deal: Deal, is_correcting: bool):
        self.question = question
        self.deal = deal
        self.table = question.table
        self.is_correcting = is_correcting
        self.asked = Slot(TOPICS.get(question.missing.fact, ""), question.missing.whose)
        self.sides = sides_in_turn(deal, self.table)
        self.teams = teams(deal, self.table)

    def holder(self, who: Who, topic: str) -> Who:
        """A player's side; or for tricks, all who play with them in this deal."""
        side = self.table.side_of(who)
        return self.teams[side] if topic == TRICKS else side

    def everyone(self, topic: str) -> list[Who]:
        """Each holder of meld or of tricks, the bidders first."""
        return list(dict.fromkeys(self.holder(side, topic) for side in self.sides))

    def entered(self, topic: str) -> list[Who]:
        return list(self.deal.meld if topic == MELD else self.deal.tricks)

    def of(self, whom: Whom, topic: str, is_the_only_amount: bool) -> list[Option[Who]]:
        """Whose an amount may be."""
        if seats := seats_in(whom, self.question._replace(deal=self.deal)):
            return self._named(whom, seats, topic)
        bidders, *defenders = self.everyone(topic)
        ours = self._ours(topic)
        others = [who for who in self.everyone(topic) if who != ours]
        if means_us(whom, self.question):
            return _alike([ours])
        if "they" in whom and topic == self.asked.topic == MELD and is_the_only_amount:
            return _in_order([ours], others)
        if "they" in whom:
            return _in_order(others, [ours])
        if "others" in whom and ours != bidders:  # at the defenders' question, that may be the defenders
            return _alike([*others, ours])
        if "others" in whom or "not us" in whom:
            return _alike(others)
        if "bidders" in whom:
            return _alike([bidders])
        if "defenders" in whom:
            return _alike(defenders)
        return [((Reason.SOMEBODY, *reasons), who) for reasons, who in self._somebody(whom, ours, topic)]

    def _ours(self, topic: str) -> Who:
        """Where "we" are not known, it does not matter who we are, so any side will do."""
        if self.question.we:
            return self.holder(self.question.we, topic)
        if self.asked.topic and self.asked.who:
            return self.holder(self.asked.who, topic)
        return self.everyone(topic)[0]

    def _named(self, whom: Whom, seats: Who, topic: str) -> list[Option[Who]]:
        """One player's meld is their own, as it is in notation."""
        holder = self.holder(seats, topic)
        if not set(seats) <= set(holder):
            return []
        if topic == TRICKS or seats == holder:
            return [((), holder)]
        if len(seats) > 1:  # two of a team of three
            return [((Reason.WHOLE_SIDE,), holder)]
        names_a_side = len(whom) > 1 and "partner of" not in whom
        is_entered_whole = holder in self.deal.meld and not self.question.present
        if names_a_side or is_entered_whole:
            return [((), holder)]
        return [((), seats), ((Reason.WHOLE_SIDE,), holder)]

    def _somebody(self, whom: Whom, ours: Who, topic: str) -> list[Option[Who]]:
        """For "I", "she" or "my partner": the player who was asked, or else one of our side."""
        is_one_player_asked = len(self.asked.who) == 1 and topic == self.asked.topic
        if is_one_player_asked and self.holder(self.asked.who, topic) == ours:
            return _alike([self.asked.who])
        if topic == TRICKS or self.is_correcting or ours in self.deal.meld:
            return _alike([ours])
        players = self.table.partners_from(self.deal.bidder or ours, ours)
        return _in_order([players[-1] if "partner" in whom else players[0]], [ours])


def _alike(owners: list[Who]) -> list[Option[Who]]:
    return [((), who) for who in owners]


def _in_order(first: list[Who], second: list[Who]) -> list[Option[Who]]:
    return [*_alike(first), *(((Reason.SECOND_CHOICE,), who) for who in second)]
