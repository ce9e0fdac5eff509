"""Ranking what a line may mean at a question. The real rules throw out whatever is impossible."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.entry.doubts import doubts_about, doubts_at
from scorepad.entry.merging import apply, with_contract
from scorepad.entry.questions import Question
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.statement import Statement
from scorepad.report.changes import change_words
from scorepad.rules.checks import check_deal
from scorepad.rules.deal import Deal, without_its_ending
from scorepad.rules.game import Standings
from scorepad.rules.missing import Fact, Missing, first_missing
from scorepad.rules.table import Table, members
from scorepad.rules.tally import Tally, points_needed, tally_up
from scorepad.speech.clauses import Gathered, gather
from scorepad.speech.contracts import openings
from scorepad.speech.fitting import MELD, TOPICS, TRICKS, Fit, Fitter
from scorepad.speech.replies import check_it_belongs, reply
from scorepad.speech.words import DOUBT, ways_to_take

_CLOSE = 3  # a second reading within this cost of the first makes it a doubt
_MOST_DOUBT = 2 * DOUBT  # how much more than the first a reading may cost, and still be worth offering
_WORDS = {
    "back": "take back the last answer",
    "quit": "stop for now",
    "help": "show the help",
    "misdeal": "a misdeal, to be dealt again",
}


class Reading(NamedTuple):
    cost: int
    meaning: Statement | str  # a str is a word of the prompt
    words: str  # as it is said back


class Heard(NamedTuple):
    readings: list[Reading]  # the likeliest first
    refusal: ScorepadError | None = None  # why the rules threw out the plain sense of the words
    has_cards: bool = False

    @property
    def is_sure(self) -> bool:
        return is_sure([reading.cost for reading in self.readings])


def is_sure(costs: Sequence[int]) -> bool:
    """Whether the first of these ranked readings accounts for every word, and has no close rival."""
    return bool(costs) and costs[0] < DOUBT and all(cost - costs[0] >= _CLOSE for cost in costs[1:])


def hear(line: str, question: Question, standings: Standings, typed: Statement | None = None) -> Heard:
    """The readings of a line. A line that asks something raises a Remark with the reply.

    Where notation has read the line, and doubts it, that `typed` reading comes first or second.
    """
    taken = ways_to_take(line, question.table.players, question.table.sheet)
    ways = sorted(map(gather, taken), key=lambda said: said.cost)
    for said in ways:
        if question.last and said.looks_back:
            said.marks.setdefault("correction", []).append("past")
    likeliest = ways[0] if ways else Gathered(0)
    if not typed and "ask" not in likeliest.marks:
        check_it_belongs(likeliest, question)
    if not typed and _asks(likeliest):
        raise Remark(reply(ways, question, standings))
    ranker = _Ranker()
    if "difference" not in likeliest.marks:  # no other way of taking "down 40" is worth an offer
        ranker.consider_all(ways, question)
    if typed:
        return Heard(_with_the_typed(ranker.ranked, typed, question))
    readings = ranker.worth_offering()
    if not readings and "trick count" in likeliest.marks and question.missing.fact is Fact.TRICKS:
        raise ScorepadError(
            "the number of tricks says nothing of their points. Count the pile, and type that."
        )
    has_cards = any(sense.kind in ("cards", "ranks") for way in taken[:1] for sense in way.senses)
    return Heard(readings, ranker.refusal, has_cards)


def _with_the_typed(
    ranked: list[tuple[object, Reading]], typed: Statement, question: Question
) -> list[Reading]:
    deal = apply(question.deal, typed, question.table)
    outcome = _outcome(typed, deal, tally_up(deal, question.table), is_last=False)
    others = [reading for its_outcome, reading in ranked if its_outcome != outcome and reading.words]
    others = [reading for reading in others if reading.cost <= ranked[0][1].cost + DOUBT]
    place = 0 if not ranked or ranked[0][0] == outcome else 1
    words = change_words(question.deal, deal, question.table) or "that changes nothing"
    return [*others[:place], Reading(DOUBT, typed, words), *others[place:]]


def _outcome(statement: Statement, deal: Deal, tally: Tally, is_last: bool) -> object:
    """What makes two readings the same: the contract, the ending and each side's figures."""
    waiting = [side for side, meld in tally.meld.items() if meld is None]
    halves = frozenset(entry for entry in deal.meld.items() if any(entry[0][0] in side for side in waiting))
    contract = deal.dealer, deal.contract, deal.partner, deal.ending, deal.by
    return is_last, statement.lacks, contract, halves, *tally.meld.values(), *tally.tricks.values()


def _asks(said: Gathered) -> bool:
    """Whether the line wants a reply. "How does this work?" and "Can I go back?" want a word obeyed."""
    words = said.marks.get("word", ())
    if "help" in words or ("back" in words and not said.clauses):
        return False
    return "ask" in said.marks or ("subject" in said.marks and not said.clauses and not words)


def _tried(statement: Statement, question: Question) -> tuple[Deal, Tally]:
    """The deal with the statement written in. In an edit, its ending is checked only later."""
    deal = apply(question.deal, statement, question.table)
    checked = (
        without_its_ending(deal) if question.present and not (statement.tricks or statement.ending) else deal
    )
    return deal, check_deal(checked, question.table)


class _Ranker:
    """The cheapest reading for each way that the deal could be left."""

    def __init__(self) -> None:
        self.readings: dict[object, Reading] = {}
        self.refusal: ScorepadError | None = None

    @property
    def least(self) -> int:
        return min(reading.cost for reading in self.readings.values())

    @property
    def ranked(self) -> list[tuple[object, Reading]]:
        return sorted(self.readings.items(), key=lambda item: item[1].cost)

    def worth_offering(self) -> list[Reading]:
        readings = [reading for _, reading in self.ranked]
        if readings and not readings[0].words:
            raise Remark("The deal has that already.")
        # Where the rules refuse the plain sense of the words, that is more use than a far-fetched guess.
        dearest = _MOST_DOUBT + (self.least if readings and not self.refusal else 0)
        return [reading for reading in readings if reading.words and reading.cost <= dearest]

    def consider_all(self, ways: Sequence[Gathered], question: Question) -> None:
        """The ways come cheapest first, and those too dear to be offered are not tried."""
        for said in ways:
            if self.readings and said.cost > self.least + _MOST_DOUBT:
                break
            self._consider(said, question)

    def _consider(self, said: Gathered, question: Question) -> None:
        if said.is_senseless or ("ask" in said.marks and _asks(said)):
            return
        if not said.clauses and not said.trumps:
            self._consider_words(said, question)
        if question.missing.fact not in (Fact.NOTHING, Fact.BURIED):  # the second takes only a yes or a no
            self._consider_deal(said, question, is_last=False)
        is_past_the_bid = any(c.topic in (MELD, TRICKS) or c.parts[0].kind == "ending" for c in said.clauses)
        if question.last and (said.corrects or said.adds or is_past_the_bid):
            last = question._replace(missing=Missing(Fact.NOTHING), deal=question.last)
            self._consider_deal(said, last, is_last=True)

    def _keep(self, outcome: object, reading: Reading) -> None:
        if outcome not in self.readings or reading.cost < self.readings[outcome].cost:
            self.readings[outcome] = reading

    def _consider_words(self, said: Gathered, question: Question) -> None:
        words, names = set(said.marks.get("word", ())), [seat for whom in said.names for seat in whom]
        says_more = said.topics or said.marks.keys() - {"word", "correction", "onward", "ask"}
        cost = said.cost + (DOUBT if says_more or any(isinstance(seat, int) for seat in names) else 0)
        for word in words:
            only_asked = DOUBT if "ask" in said.marks and word != "help" else 0
            self._keep(word, Reading(cost + only_asked, word, _WORDS[word]))
        if words:
            return
        can_be_skipped = question.missing.fact in (Fact.TURNED_CARD, Fact.NEXT_MELD)
        if can_be_skipped and said.topics == {TRICKS}:
            self._keep("", Reading(said.cost, Statement(), "move on"))
        elif "onward" in said.marks and (question.present or can_be_skipped):
            self._keep("", Reading(cost, Statement(), "move on"))

    def _consider_deal(self, said: Gathered, question: Question, is_last: bool) -> None:
        for opening in openings(said, question):
            try:
                deal = with_contract(question.deal, opening.statement, question.table)
                fits = list(Fitter(said, question, deal).fits(opening))
            except ScorepadError as error:
                self._refuse(error, said.cost + opening.cost)
                continue
            for fit in fits:
                try:
                    self._try(fit, said, question, is_last)
                except ScorepadError as error:
                    if not (is_last or fit.placing.by_order):
                        self._refuse(error, said.cost + fit.placing.cost)

    def _refuse(self, error: ScorepadError, cost: int) -> None:
        if cost < _CLOSE:
            self.refusal = self.refusal or error

    def _try(self, fit: Fit, said: Gathered, question: Question, is_last: bool) -> None:
        statement = _as_asked(fit.statement, question)
        is_next_hand = question.missing.fact is Fact.NEXT_HAND
        if statement == Statement() or (is_next_hand and not _is_the_next_hand(statement, said, question)):
            return
        deal, tally = _tried(statement, question)
        if question.missing.fact is Fact.BID and not (deal.bidder and deal.bid) and not deal.ending:
            if statement.meld or statement.tricks or "denied" in said.marks:
                return
            if statement.bidder or statement.bid or statement.trump:
                statement = statement._replace(lacks=Fact.BID)
        statement = statement._replace(corrects=is_last or _corrects(statement, question))
        cost = said.cost + fit.placing.cost + _cost_of_marks(said, statement, question, deal, tally)
        cost += _cost_of_shape(fit, statement, question, deal, tally)
        cost += DOUBT if "elsewhere" in said.marks and not is_last else 0
        words = change_words(question.deal, deal, question.table)
        if is_next_hand:
            words = f"that hand melds {statement.meld[0]}"
        if statement.lacks is Fact.MOON:
            words = ", ".join(filter(None, (words, "the bidders shot the moon")))
        if is_last and words:
            words = f"in the last deal, {words}"
        if question.present and not words:
            words = "keep it"
        self._keep(_outcome(statement, deal, tally, is_last), Reading(cost, statement, words))


def _as_asked(statement: Statement, question: Question) -> Statement:
    """Where the card turned for trump is asked for, a card is that, and is nobody's meld."""
    cards = [card for value in statement.meld for hand in value.hands for card in hand.cards]
    if question.missing.fact is Fact.TURNED_CARD and len(cards) == 1:
        return question.read(str(cards[0]))
    return statement


def _is_the_next_hand(statement: Statement, said: Gathered, question: Question) -> bool:
    """Half of a side's meld is waiting unsaved, so nothing can be entered but that side's other hand."""
    is_one_meld = list(statement.given) == ["meld"] and len(statement.meld) == 1
    return (
        is_one_meld and statement.meld[0].who == question.missing.whose and not (said.corrects or said.adds)
    )


def _corrects(statement: Statement, question: Question) -> bool:
    """Whether it changes something that the deal has, other than what is asked for."""
    deal, table, (fact, whose) = question.deal, question.table, question.missing
    if fact is Fact.BID:
        return False
    stated = statement.bidder, statement.bid, None if fact is Fact.TRUMP else statement.trump
    if any(new and old and new != old for new, old in zip(stated, deal.contract, strict=True)):
        return True
    after = apply(deal, statement, table)
    if table.sheet.stock:
        changed = [
            who
            for who, was in deal.meld.items()
            if after.meld[who][: len(was)] != was and was[0].terms != (0,)
        ]
    else:
        changed = [who for who, was in deal.meld.items() if after.meld.get(who) != was]
    changed += [who for who, was in deal.tricks.items() if after.tricks.get(who, was) != was]
    return any(
        not set(who) & set(whose) or not (question.present or fact is Fact.ANY_TRICK) for who in changed
    )


def _cost_of_marks(said: Gathered, statement: Statement, question: Question, deal: Deal, tally: Tally) -> int:
    """What is added by a hedge, a correction, or a "made it" that the figures do not bear out."""
    cost = DOUBT if said.marks.keys() & {"hedge", "subject", "onward"} else 0
    cost += DOUBT + 4 if "word" in said.marks or ("trump" in said.marks and not said.trumps) else 0
    cost += DOUBT if said.topics - _topics_covered(said, statement) else 0
    if statement.corrects:
        cost += DOUBT
    elif said.corrects or said.adds:
        last_bidder = question.last and question.last.bidder
        is_a_new_contract = statement.bid and statement.bidder not in (None, last_bidder)
        cost += DOUBT if is_a_new_contract else DOUBT + 3
    denied = {figure for figure in said.marks.get("denied", ()) if figure is not None}
    if denied and not denied & (_figures(question.deal, question.table) - _figures(deal, question.table)):
        cost += 4
    outcomes = set(said.marks.get("outcome", ())) if not deal.ending else set()
    needs, taken = points_needed(deal, tally, question.table.sheet), tally.tricks.get(tally.bidders or ())
    if outcomes and (needs is None or taken is None or outcomes != {"made" if taken >= needs else "set"}):
        cost += DOUBT
    return cost


def _topics_covered(said: Gathered, statement: Statement) -> set[str]:
    """A line that speaks of the bid, the meld or the tricks should give something for each."""
    covered = {clause.topic for clause in said.clauses}
    if statement.bid or statement.bidder or statement.ending or "outcome" in said.marks:
        covered.add("bid")
    return covered | ({MELD, TRICKS} & statement.given.keys())


def _figures(deal: Deal, table: Table) -> set[int | None]:
    tally = tally_up(deal, table)
    entries = (figure for hand in deal.hands for figure in hand.figures)
    return {deal.bid, *entries, *tally.meld.values(), *tally.tricks.values()}


def _cost_of_shape(fit: Fit, statement: Statement, question: Question, deal: Deal, tally: Tally) -> int:
    """What is added for a reading that is legal, but not what a table would be likely to say here."""
    table, (fact, whose) = question.table, question.missing
    missing = first_missing(deal, tally, table)
    doubts = doubts_about(statement, question.deal, table)
    cost = DOUBT + 1 if doubts or doubts_at(question.missing, statement, question.deal, table) else 0
    cost += 2 if statement.lacks is Fact.BID else 0
    if fit.placing.by_order and (missing or not statement.bid):
        cost += DOUBT + 1
    for (topic, who), total in fit.placing.totals:
        figures = tally.meld if topic == MELD else tally.tricks
        cost += 0 if total == figures[table.side_of(who)] else 2 * DOUBT
    sides = {table.side_of(value.who) for value in statement.meld if value.who}
    halves = [side for side in sides if tally.meld[side] is None and side not in deal.meld]
    if halves and (len(sides) > 1 or statement.tricks or statement.bid):  # a player may stand for their side
        cost += (DOUBT + 2) * len(halves)
    elif halves and whose[:1] not in members(halves[0]):
        cost += DOUBT
    asked = {**TOPICS, Fact.TRUMP: "trump", Fact.PARTNER: "partner"}.get(fact)
    is_an_aside = statement.ending or statement.lacks or statement.dealer or statement.corrects
    if asked and asked not in statement.given and not is_an_aside and list(statement.given) != ["trump"]:
        cost += DOUBT
    return cost
