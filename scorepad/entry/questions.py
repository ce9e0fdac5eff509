"""Questions about a deal, and the answers given toward one change."""

from collections.abc import Callable
from typing import NamedTuple

from scorepad.entry.answers import read_answer
from scorepad.entry.names import as_typed
from scorepad.entry.slip import Slip
from scorepad.errors import ScorepadError
from scorepad.rules.deal import Deal
from scorepad.rules.game import Game, Standings
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.table import Table


class Question(NamedTuple):
    """Any fact of a deal can be asked for, whether or not the deal has it."""

    missing: Missing
    deal: Deal
    deals_before: int  # names the deal; its row's number would move with an adjustment
    table: Table

    @property
    def gist(self) -> tuple[object, ...]:
        """An answer is good only while all this stands."""
        return self.missing, self.deals_before, self.deal.dealer, self.deal.bidder, self.deal.bid, self.table

    def read(self, text: str) -> Slip:
        return read_answer(text, self.missing, self.table)

    @property
    def prompt(self) -> str:
        (fact, whose), table = self.missing, self.table
        name = table.names.get(whose)
        match fact:
            case Fact.BID:
                return f"{name}'s bid (how much, trump)" if whose else "Bid (who, how much, trump)"
            case Fact.TRUMP:
                return "Trump, to count the cards"
            case Fact.TRICKS:
                return f"Trick points (of {table.sheet.trick_total}), {name}"
            case Fact.ANY_TRICK:
                return f"{name}: no trick (none), or tricks but no points (empty)"
        partners = [table.names[player] for player in table.partners_from(self.deal.bidder or whose, whose)]
        return f"Meld, {name} together (or {' / '.join(partners)})" if len(whose) > 1 else f"Meld, {name}"


class Unanswered(ScorepadError):
    """A deal lacks a fact. A terminal asks `question`; elsewhere the message names the option to add."""

    def __init__(self, question: Question):
        super().__init__(_refusal(question.missing, question.table))
        self.question = question


class Overtaken(ScorepadError):
    def __init__(self) -> None:
        super().__init__(
            "the deal was changed elsewhere while you were answering. That answer was not saved."
        )


class Answers:
    """A change is a function of the standings and these. It is run afresh each time one more is given."""

    def __init__(self) -> None:
        self.given: list[tuple[Question, str]] = []
        self._used = 0

    def run(self, changed: "Changed", standings: Standings) -> Game:
        self._used = 0
        game = changed(standings, self)
        if self._used < len(self.given):
            raise Overtaken
        return game

    def to(self, question: Question) -> Slip:
        if self._used == len(self.given):
            raise Unanswered(question)
        asked, text = self.given[self._used]
        if asked.gist != question.gist:
            raise Overtaken
        self._used += 1
        return question.read(text)


Changed = Callable[[Standings, Answers], Game]


def _refusal(missing: Missing, table: Table) -> str:
    fact, whose = missing
    name, lacks = table.names.get(whose, ""), f"the deal lacks {missing.words(table)}."
    who = as_typed(name)
    match fact:
        case Fact.BID:
            return f"{lacks}\nStart with BIDDER BID, or add --bidder and --bid."
        case Fact.TRUMP:
            return "cards cannot be counted without the trump.\nAdd --trump SUIT."
        case Fact.MELD:
            return f"{lacks}\nAdd -m {who}=MELD, with 0 if there was none."
        case Fact.TRICKS:
            return f"{lacks}\nAdd -t {who}=POINTS, or an ending such as --throw-in."
    return (
        f"no trick points for {name}, whose meld stands only if they took a trick.\n"
        f"Add -t {who}=none (no trick) or -t {who}=empty (tricks without points)."
    )
