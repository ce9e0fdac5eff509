"""Questions about a deal, and the answers given toward one change."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorepad.doubts import Doubted
from scorepad.entry.doubts import doubts_about, new_doubts
from scorepad.entry.merging import with_contract
from scorepad.messages import Remark, ScorepadError
from scorepad.notation.answers import read_answer
from scorepad.notation.names import as_typed
from scorepad.notation.statement import Statement
from scorepad.notation.text import reads
from scorepad.rules.deal import Deal, Result
from scorepad.rules.game import Game, Standings
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tally import side_meld


class Question(NamedTuple):
    """A question about one fact of a deal, which the deal may lack or already have."""

    missing: Missing
    deal: Deal
    deals_before: int  # identifies the deal, since an adjustment would change its row number
    table: Table
    present: str = ""  # the deal's present value, which Enter keeps
    one_by_one: bool = False  # a side's meld is asked for hand by hand
    last: Deal | None = None  # the deal just scored, where an answer may put that right instead
    we: Who = ()  # the side of whoever is typing, if they have said

    @property
    def gist(self) -> tuple[object, ...]:
        """What an answer depends on. If any of it changes, the answer no longer applies."""
        deal = self.deal
        return self.missing, self.present, self.deals_before, deal.dealer, deal.bidder, deal.bid, self.table

    @property
    def deal_to_doubt(self) -> Deal:
        """A guided edit goes on to show the meld and the tricks, so they raise no doubt about its bid."""
        is_the_bid_again = self.present and self.missing.fact is Fact.BID
        return self.deal._replace(meld={}, tricks={}) if is_the_bid_again else self.deal

    @property
    def follows_cards(self) -> bool:
        """Whether it asks for one partner's meld, just after the other's cards."""
        fact, whose = self.missing
        if fact is not Fact.MELD or self.present or self.table.sheet.stock:
            return fact is Fact.NEXT_HAND
        entries = (self.deal.meld.get(player, ()) for player in members(self.table.side_of(whose)))
        return any(hand.cards for hands in entries for hand in hands)

    def then(self, fact: Fact) -> "Question":
        return self._replace(missing=Missing(fact, self.missing.whose), present="", last=None)

    def read(self, text: str) -> Statement:
        if self.present and not text.strip():
            return Statement()
        statement = read_answer(text, self.missing, self.deal, self.table)
        if self.present and self.missing.fact is Fact.MELD:  # "+20" adds to the meld that is shown
            meld = tuple(value._replace(who=value.who or self.missing.whose) for value in statement.meld)
            return statement._replace(meld=meld)
        return statement

    def is_answered_by(self, text: str) -> bool:
        with suppress(Remark):
            return reads(self.read, text)
        return True

    @property
    def first_hand(self) -> Who:
        """The partner whose cards are asked for first when a side's meld is entered."""
        return self.table.partners_from(self.deal.bidder or self.missing.whose, self.missing.whose)[0]

    @property
    def is_for_partners(self) -> bool:
        """Whether it asks for partners' meld as one figure."""
        is_several = self.table.is_several(self.missing.whose) and not self.one_by_one
        return self.missing.fact is Fact.MELD and is_several and not self.table.sheet.stock

    def prompt(self) -> str:
        wording = self._wording()
        return f"{wording} [{self.present}]" if self.present else wording

    def _wording(self) -> str:
        (fact, whose), table = self.missing, self.table
        name = table.name(whose)
        match fact:
            case Fact.BID if self.deal.bid and not self.deal.bidder:
                return f"Who bid {self.deal.bid}" + ("" if self.deal.trump else " (and trump)")
            case Fact.BID:
                return f"{name}'s bid (how much, trump)" if whose else "Bid (who, how much, trump)"
            case Fact.TRUMP:
                or_none = " (or none)" if self.deal.ending == Result.NO_MARRIAGE else ""
                return f"Trump, to count the cards{or_none}"
            case Fact.PARTNER:
                return f"{name}'s partner (or none)"
            case Fact.TURNED_CARD:
                return "Trump (or the card turned; Enter to skip)"
            case Fact.NEXT_MELD:
                melds = ((side, side_meld(self.deal, side, table.sheet) or 0) for side in table.sides)
                so_far = ", ".join(f"{table.names[side]} {meld}" for side, meld in melds)
                return f"Meld ({so_far}; who and what, or Enter)"
            case Fact.TRICKS if self.deal.ending == Result.CLAIM:
                return f"Trick points so far, {name}"
            case Fact.TRICKS:
                return f"Trick points (of {table.sheet.trick_total}), {name}"
            case Fact.ANY_TRICK:
                return f"{name}: no trick (none), or tricks but no points (empty)"
            case Fact.BURIED:
                return f"Did {name} take a trick, besides what was buried (yes or no)"
            case Fact.MOON:
                return "The moon (made or failed)"
            case Fact.NEXT_HAND:
                return f"Meld, {name}, the {'other' if table.hands_to_a_name == 2 else 'next'} hand"
        if table.sheet.stock:
            return f"Meld, {name}"
        if not table.is_several(whose):
            return f"Meld, {name}"
        if self.one_by_one:
            return f"Meld, {name}, {'the bidder' if whose == self.deal.bidder else 'the first hand'}"
        one = "the bidder's" if whose == self.deal.bidder else "one hand's"
        first = f"{table.names[self.first_hand]}'s" if len(whose) > 1 else one
        return f"Meld, {name} together (or {first} cards)"


class Unanswered(ScorepadError):
    """A deal lacks a fact. A person is asked `question`; the message names the option to add."""

    def __init__(self, question: Question):
        super().__init__(_refusal(question.missing, question.table))
        self.question = question


class Overtaken(ScorepadError):
    def __init__(self) -> None:
        super().__init__("the deal was changed elsewhere meanwhile. That answer was not saved.")


class Answers:
    """The answers given so far toward one change. The change is run afresh after each new answer."""

    def __init__(self, follows_up: bool = False, one_by_one: bool = False) -> None:
        self.follows_up = follows_up  # a doubt that one more question would clear up is put as that question
        self.one_by_one = one_by_one  # partners call their meld each in turn
        self.given: list[tuple[Question, Statement]] = []
        self.doubts: list[str] = []  # those that the latest run raised
        self._used = 0

    def run(self, change: "GameChange", standings: Standings) -> Doubted[Game]:
        """Raises Unanswered if the change lacks something."""
        self._used = 0
        self.doubts = []
        game = change(standings, self)
        if self._used < len(self.given):
            raise Overtaken
        self.doubts += new_doubts(standings.game, game)
        return Doubted(game, tuple(self.doubts))

    def next_question(self, change: "GameChange", standings: Standings) -> Question | None:
        """Try the change. Whether or not it lacks something, `doubts` then has those that it has raised."""
        try:
            self.run(change, standings)
        except Unanswered as lacking:
            return lacking.question
        return None

    def clears_up(self, doubts: Sequence[str]) -> bool:
        """Whether to ask one more question. If not, the doubts that it would have cleared up stand."""
        if not self.follows_up:
            self.doubts += doubts
        return self.follows_up

    def to(self, question: Question) -> Statement:
        """The answer to this question and its follow-ups. Raises Unanswered if none has been given."""
        if self.one_by_one and question.is_for_partners and not question.present:
            question = question._replace(missing=Missing(Fact.MELD, question.first_hand), one_by_one=True)
        if self._used == len(self.given):
            raise Unanswered(question)
        asked, statement = self.given[self._used]
        if asked.gist != question.gist:
            raise Overtaken
        self._used += 1
        self.doubts += doubts_about(statement, question.deal_to_doubt, question.table)
        if statement.lacks:
            return self._with_the_rest(statement, statement.lacks, question)
        if not question.table.sheet.stock:
            return self._as_one_hand(statement, question)
        return statement

    def _with_the_rest(self, part: Statement, fact: Fact, question: Question) -> Statement:
        """Ask for what an answer left out, such as the bid after only the bidder."""
        deal = with_contract(question.deal, part, question.table)
        asking = Missing(fact, deal.bidder or ())
        rest = self.to(question.then(fact)._replace(missing=asking, deal=deal))
        if rest.stuck or rest.auction or rest.ending == Result.PASSED_OUT:
            return rest
        whole = part._replace(lacks=None)._replace(**rest.given)
        is_saved = question.deal.bid is not None  # otherwise the rest can correct only the first part
        whole = whole._replace(corrects=part.corrects or (rest.corrects and is_saved))
        if fact is Fact.MOON and not whole.ending:
            return self._with_the_rest(whole, fact, question)
        return whole

    def _as_one_hand(self, statement: Statement, question: Question) -> Statement:
        """Take cards typed for a side as one partner's and ask for the other hands: they never combine."""
        (fact, side), table = question.missing, question.table
        if fact is not Fact.MELD or len(statement.meld) != 1 or (value := statement.meld[0]).who != side:
            return statement
        if value.adds or not (question.one_by_one or (value.is_one_hand and value.hands[0].cards)):
            return statement
        while len(value.hands) < table.hands_to_a_name:
            further = self.to(question.then(Fact.NEXT_HAND)).meld
            if not further or further[0].adds:
                raise ScorepadError("this asks for the other hand's meld: 0 if none, or `back`.")
            value = value._replace(hands=value.hands + further[0].hands)
        return statement._replace(meld=(value._replace(who=question.first_hand),))


GameChange = Callable[[Standings, Answers], Game]


def _refusal(missing: Missing, table: Table) -> str:
    fact, whose = missing
    name, lacks = table.name(whose), f"the deal lacks {missing.words(table)}."
    who = as_typed(name if whose in table.names else table.name(whose[:1]))
    match fact:
        case Fact.BID:
            return f"{lacks}\nStart with BIDDER BID, or add --bidder and --bid."
        case Fact.PARTNER:
            return f"{lacks}\nAdd --partner WHO, or --partner none if {name} played alone."
        case Fact.TRUMP:
            return "cards cannot be counted without the trump.\nAdd --trump SUIT."
        case Fact.MELD:
            return f"{lacks}\nAdd -m {who}=MELD, with 0 if there was none."
        case Fact.TRICKS:
            ending = ", or an ending such as --throw-in" if table.sheet.has_bidding else ""
            return f"{lacks}\nAdd -t {who}=POINTS{ending}."
    return (
        f"no trick points for {name}, and the score depends on whether they took a trick.\n"
        f"Add -t {who}=none (no trick) or -t {who}=empty (tricks without points)."
    )
