"""Hearing a line at a question: every reading is tried in the deal, and those that are left are ranked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.doubts import Grade
from scorepad.entry.doubts import doubts_about
from scorepad.entry.merging import apply, with_contract
from scorepad.entry.misreading import doubts_at
from scorepad.entry.questions import Question
from scorepad.messages import NoGuess, Remark, ScorepadError, Unreadable, quoted
from scorepad.notation.statement import Statement
from scorepad.report.changes import change_words
from scorepad.report.help import what_to_type
from scorepad.rules.checks import check_deal
from scorepad.rules.deal import Deal, without_its_ending
from scorepad.rules.game import Standings
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.tally import Tally, tally_up
from scorepad.speech.clauses import IDIOMS, Gathered, gather
from scorepad.speech.contracts import Opening, openings
from scorepad.speech.fitting import Fitter, Placing, Valuer
from scorepad.speech.people import MELD, TRICKS, Owners
from scorepad.speech.reasons import MOST_GUESSES, Reason, Reasons, doubts_in, grade, rank
from scorepad.speech.replies import check_it_belongs, reply
from scorepad.speech.weighing import Trial, changed_by, check_it_may_change, check_totals, reasons_against
from scorepad.speech.words import ways_to_take, without_padding

_MOST_DOUBTS_BESIDE_NOTATION = 2
_NOTHING_NEW = "The deal has that already."
_WORDS = {
    "back": "take back the last answer",
    "quit": "stop for now",
    "help": "show the help",
    "misdeal": "a misdeal, to be dealt again",
    "start over": "start a fresh game",
}


class Candidate(NamedTuple):
    """A reading, with what counts against it."""

    reasons: Reasons
    meaning: Statement | str  # a str is a word of the prompt
    words: str  # as it is said back


class Heard(NamedTuple):
    readings: list[Candidate]  # the likeliest first, and never the line as notation read it
    grade: Grade = Grade.LOOSE  # that of the first
    refusal: ScorepadError | None = None  # why the plain sense of the words was thrown out
    has_cards: bool = False


def hear(line: str, question: Question, standings: Standings, typed: Statement | None = None) -> Heard:
    """The readings of a line. A line that asks something raises a Remark with the reply.

    `typed` is what notation made of the line, where it has read it and doubts it.
    """
    ways = _ways(line, question)
    if not ways:
        return Heard([])
    likeliest = ways[0]
    if not typed and (padded := _as_padded_notation(line, question)):
        return Heard([padded], Grade.SURE)
    if not typed and "ask" not in likeliest.marks:
        check_it_belongs(line, likeliest, question, standings)
    if not typed and _asks(likeliest):
        raise Remark(reply(line, ways, question, standings))
    hearing = _Hearing(line, question)
    is_no_answer = "difference" in likeliest.marks or likeliest.is_small_talk  # "down 40", "all good"
    if not is_no_answer:
        hearing.consider_all(ways)
    if typed:
        return Heard(hearing.others_than(typed))
    readings = hearing.worth_offering()
    if readings:
        return Heard(readings[:MOST_GUESSES], grade([reading.reasons for reading in readings]))
    if "trick count" in likeliest.marks and question.missing.fact is Fact.TRICKS:
        raise NoGuess("the number of tricks says nothing of their points. Count the pile, and type that.")
    if isinstance(hearing.refusal, NoGuess):
        raise hearing.refusal
    has_cards = bool(likeliest.words_of_kind("cards", "ranks"))
    unknown = likeliest.words_of_kind("unknown")
    if unknown and not has_cards and "=" not in line:
        how = what_to_type(question.missing.fact, question.table)
        return Heard([], refusal=Unreadable(f"cannot read {quoted(unknown[0])}. {how}"))
    return Heard([], refusal=hearing.refusal, has_cards=has_cards)


def _as_padded_notation(line: str, question: Question) -> Candidate | None:
    """Notation keeps its meaning with an "ok" before it, or a "please" after."""
    deal, table = question.deal, question.table
    bare = without_padding(line, table.players, table.sheet)
    if bare in ("", line.strip()) or bare.lower() in IDIOMS:
        return None
    try:
        statement = question.read(bare)
        after = apply(deal, statement, table)
        _checked(after, statement, question)
    except (Remark, ScorepadError):
        return None
    doubts = [
        *doubts_about(statement, deal, table),
        *doubts_at(question.missing, statement, deal, table, bare),
    ]
    if doubts or statement.lacks or statement == Statement() or question.missing.fact is Fact.NEXT_HAND:
        return None
    words = change_words(deal, after, table)
    if not (words or question.present):
        raise Remark(_NOTHING_NEW)
    return Candidate((), statement, words or "keep it")


def _ways(line: str, question: Question) -> list[Gathered]:
    ways = [gather(way) for way in ways_to_take(line, question.table.players, question.table.sheet)]
    for said in ways:
        if question.last and said.words_of_kind("past"):  # it may be about the deal just scored
            said.mark("correction", "past")
    for said in [said for said in ways if _is_a_late_partner(said, question)]:
        added = gather(said.way)
        added.mark("correction", "forgot")
        added.clauses[0].topic = MELD
        ways.insert(0, added)
        said.count_against(Reason.HEDGE)
    return sorted(ways, key=lambda said: rank(said.reasons))


def _is_a_late_partner(said: Gathered, question: Question) -> bool:
    """Whether this is "Joe has 4", where one meld is in as his side's and the question has moved on."""
    table, people = question.table, list(said.people)
    if len(said.amounts) != 1 or len(people) != 1 or not isinstance(people[0], int) or said.corrects:
        return False
    side = table.side_of((people[0],))
    if len(side) == 1 or side not in question.deal.meld or question.present or said.all_topics - {MELD}:
        return False
    if question.missing.fact is Fact.TRICKS:
        says_has = not {"has", "had"}.isdisjoint(said.way.spoken)
        return says_has and side != question.missing.whose
    return question.missing.fact is Fact.MELD


def _asks(said: Gathered) -> bool:
    """Whether the line wants a reply. "How does this work?" and "Can I go back?" want a word obeyed."""
    words = said.marks.get("word", ())
    if "help" in words or ("back" in words and not said.clauses):
        return False
    is_about_something = "subject" in said.marks or "stats" in said.marks.get("elsewhere", ())
    return "ask" in said.marks or (is_about_something and not said.clauses and not words)


class _Hearing:
    """It keeps the likeliest reading for each way that the deal could be left."""

    def __init__(self, line: str, question: Question) -> None:
        self.line = line
        self.question = question
        self.readings: dict[object, Candidate] = {}
        self.refusal: ScorepadError | None = None

    @property
    def ranked(self) -> list[Candidate]:
        return sorted(self.readings.values(), key=lambda reading: rank(reading.reasons))

    def worth_offering(self) -> list[Candidate]:
        """The readings that have as few doubts as any."""
        ranked = self.ranked
        if not ranked:
            return []
        if not ranked[0].words:
            raise Remark(_NOTHING_NEW)
        doubts = doubts_in(ranked[0].reasons)
        if self.refusal and doubts > 1:  # what the rules say of the plain sense is more use than a far guess
            return []
        return [reading for reading in ranked if reading.words and doubts_in(reading.reasons) == doubts]

    def others_than(self, typed: Statement) -> list[Candidate]:
        """The likeliest guess, apart from the line as it was typed."""
        deal = apply(self.question.deal, typed, self.question.table)
        tally = tally_up(deal, self.question.table)
        as_typed = self.readings.get(_outcome(typed, deal, tally, is_the_last_deal=False))
        others = [reading for reading in self.ranked if reading is not as_typed and reading.words]
        most_doubts = min([_MOST_DOUBTS_BESIDE_NOTATION, *(doubts_in(other.reasons) for other in others)])
        return [other for other in others if doubts_in(other.reasons) <= max(1, most_doubts)][:1]

    def consider_all(self, ways: Sequence[Gathered]) -> None:
        for said in ways:
            if self.readings and doubts_in(said.reasons) > doubts_in(self.ranked[0].reasons) + 1:
                break
            self._consider(said)

    def _consider(self, said: Gathered) -> None:
        question = self.question
        if said.is_senseless or said.passes_over_a_word or ("ask" in said.marks and _asks(said)):
            return
        if not said.clauses and not said.trumps:
            for outcome, reading in _words_of_the_prompt(said, question):
                self._keep(outcome, reading)
        if question.missing.fact not in (Fact.NOTHING, Fact.BURIED):  # the second takes only a yes or a no
            self._consider_deal(said, question)
        if question.last and (said.corrects or said.adds or _is_past_the_bid(said)):
            self._consider_deal(said, question._replace(missing=Missing(Fact.NOTHING), deal=question.last))

    def _consider_deal(self, said: Gathered, question: Question) -> None:
        for opening in openings(said, question):
            try:
                deal = with_contract(question.deal, opening.statement, question.table)
            except ScorepadError as error:
                self._refuse(error, said.reasons + opening.reasons)
                continue
            owners = Owners(question, deal, is_correcting=said.corrects or said.adds)
            for placing in Fitter(said, owners).placings(opening.clauses):
                self._consider_placing(said, owners, opening, placing)

    def _consider_placing(self, said: Gathered, owners: Owners, opening: Opening, placing: Placing) -> None:
        question = owners.question
        reasons = said.reasons + opening.reasons + placing.reasons
        is_plain = not (placing.by_order or _is_the_last_deal(question))
        try:
            statements = list(Valuer(said, owners).statements(opening.statement, placing))
        except ScorepadError as error:
            self._refuse(error, reasons, is_plain)
            return
        for more, statement in statements:
            try:
                self._try(said, question, placing, statement, reasons + more)
            except ScorepadError as error:
                self._refuse(error, reasons + more, is_plain)

    def _refuse(self, error: ScorepadError, reasons: Reasons, is_plain: bool = True) -> None:
        if is_plain and grade([(), reasons]) is Grade.LOOSE:  # it is a rival to a faultless reading
            self.refusal = self.refusal or error

    def _try(
        self, said: Gathered, question: Question, placing: Placing, statement: Statement, reasons: Reasons
    ) -> None:
        trial = _tried(self.line, said, question, placing, _as_asked(statement, question))
        if trial is None:
            return
        reasons += tuple(reasons_against(trial))
        outcome = _outcome(trial.statement, trial.deal, trial.tally, _is_the_last_deal(question))
        self._keep(outcome, Candidate(reasons, trial.statement, _words(trial)))

    def _keep(self, outcome: object, reading: Candidate) -> None:
        if outcome not in self.readings or rank(reading.reasons) < rank(self.readings[outcome].reasons):
            self.readings[outcome] = reading


def _is_past_the_bid(said: Gathered) -> bool:
    return any(clause.topic in (MELD, TRICKS) or clause.parts[0].kind == "ending" for clause in said.clauses)


def _is_the_last_deal(question: Question) -> bool:
    return question.missing.fact is Fact.NOTHING


def _words_of_the_prompt(said: Gathered, question: Question) -> Iterator[tuple[object, Candidate]]:
    """A line with no amount in it may mean `back`, `quit` and the like, or what Enter would."""
    words = set(said.marks.get("word", ()))
    reasons = said.reasons
    says_more = said.topics or said.marks.keys() - {"word", "correction", "onward", "ask"}
    if says_more or any(isinstance(person, int) for person in said.people):
        reasons += (Reason.HEDGE,)
    for word in sorted(words):
        if "ask" in said.marks and word != "help":
            yield word, Candidate((*reasons, Reason.HEDGE), word, _WORDS[word])
        else:
            yield word, Candidate(reasons, word, _WORDS[word])
    can_be_skipped = question.missing.fact in (Fact.TURNED_CARD, Fact.NEXT_MELD)
    if words:
        return
    if can_be_skipped and said.topics == {TRICKS}:
        yield "", Candidate(said.reasons, Statement(), "move on")
    elif "onward" in said.marks and (question.present or can_be_skipped):
        yield "", Candidate(reasons, Statement(), "move on")


def _as_asked(statement: Statement, question: Question) -> Statement:
    """Where the card turned for trump is asked for, a card is that, and is nobody's meld."""
    cards = [card for value in statement.meld for hand in value.hands for card in hand.cards]
    if question.missing.fact is Fact.TURNED_CARD and len(cards) == 1:
        return question.read(str(cards[0]))
    return statement


def _tried(
    line: str, said: Gathered, question: Question, placing: Placing, statement: Statement
) -> Trial | None:
    """The statement written into the deal, unless the rules refuse it. None if it is no answer."""
    fact = question.missing.fact
    if statement == Statement() or ("each" in said.marks and not statement.meld):
        return None
    if fact is Fact.NEXT_HAND and not _is_the_next_hand(statement, said, question):
        return None
    deal = apply(question.deal, statement, question.table)
    tally = _checked(deal, statement, question)
    if fact is Fact.BID and not (deal.bidder and deal.bid) and not deal.ending:
        if statement.meld or statement.tricks or "denied" in said.marks:
            return None
        if statement.bidder or statement.bid or statement.trump:
            statement = statement._replace(lacks=Fact.BID)
    changed = changed_by(statement, question)
    check_it_may_change(changed, said)
    statement = statement._replace(corrects=bool(changed) or _is_the_last_deal(question))
    trial = Trial(line, said, question, placing, statement, deal, tally)
    check_totals(trial)
    return trial


def _checked(deal: Deal, statement: Statement, question: Question) -> Tally:
    """In an edit, how the deal ended is checked only later."""
    if question.present and not (statement.tricks or statement.ending):
        return check_deal(without_its_ending(deal), question.table)
    return check_deal(deal, question.table)


def _is_the_next_hand(statement: Statement, said: Gathered, question: Question) -> bool:
    """Half of a side's meld is waiting unsaved, so nothing can be entered but that side's other hand."""
    if list(statement.given) != ["meld"] or said.corrects or said.adds or "each" in said.marks:
        return False
    return [value.who for value in statement.meld] == [question.missing.whose]


def _words(trial: Trial) -> str:
    """All that a yes would save. It is empty where the deal has that already."""
    statement, question = trial.statement, trial.question
    if question.missing.fact is Fact.NEXT_HAND:
        return f"that hand melds {statement.meld[0]}"
    words = change_words(question.deal, trial.deal, question.table)
    if statement.lacks is Fact.MOON:
        words = ", ".join(filter(None, (words, "the bidders shot the moon")))
    if words and _is_the_last_deal(question):
        return f"in the last deal, {words}"
    if question.present and not words:
        return "keep it"
    return words


def _outcome(statement: Statement, deal: Deal, tally: Tally, is_the_last_deal: bool) -> object:
    """What makes two readings the same: the contract, the ending and each side's figures."""
    waiting = [side for side, meld in tally.meld.items() if meld is None]
    halves = frozenset(entry for entry in deal.meld.items() if any(entry[0][0] in side for side in waiting))
    contract = deal.dealer, deal.contract, deal.partner, deal.ending, deal.by
    return is_the_last_deal, statement.lacks, contract, halves, *tally.meld.values(), *tally.tricks.values()
