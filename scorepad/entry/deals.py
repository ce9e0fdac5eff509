"""Entering deals into a game. Each function takes the standings and gives the changed game."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from scorepad.entry.doubts import doubts_about
from scorepad.entry.follow_ups import as_their_own, lost_partners, unsaid_points, without_a_trick
from scorepad.entry.merging import apply, exchanged, with_contract, with_figures
from scorepad.entry.questions import Answers, Question
from scorepad.messages import ScorepadError
from scorepad.notation.statement import StatedMeld, Statement, read_scores, stated_meld, with_name_doubts
from scorepad.notation.text import read_note
from scorepad.rules.cards import Suit
from scorepad.rules.checks import check_deal
from scorepad.rules.deal import Adjustment, Deal, Entry
from scorepad.rules.game import Game, Standings, replay
from scorepad.rules.missing import Fact, Missing, first_missing
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import tally_up

WHOLE_DEAL = tuple(Fact)
CONTRACT = (Fact.BID,)
TEAMS = (Fact.BID, Fact.PARTNER)
COUNTABLE = (Fact.BID, Fact.TRUMP)


class Draft(NamedTuple):
    """A deal being filled in, and its place in the game."""

    standings: Standings
    place: int
    deal: Deal
    table: Table  # the seating for this deal
    last: Deal | None = None  # in `play`, the deal just scored

    @property
    def game(self) -> Game:
        players = () if self.table == self.standings.table else self.table.players
        return _with_entry(self.standings.game, self.place, self.deal._replace(players=players))

    @property
    def required(self) -> Collection[Fact]:
        """The facts that the deal must have after an edit: a finished deal must stay finished."""
        return WHOLE_DEAL if self.place < len(self.standings.rows) else COUNTABLE

    def question(self, missing: Missing, present: str = "") -> Question:
        before = sum(row.deal is not None for row in self.standings.rows[: self.place])
        return Question(missing, self.deal, before, self.table, present, last=self.last)

    def next_question(self) -> Question | None:
        missing = first_missing(self.deal, check_deal(self.deal, self.table), self.table)
        return missing and self.question(missing)

    def answered(self, answers: Answers, facts: Collection[Fact]) -> "Draft":
        """The draft once it has these facts, asking for any that it lacks."""
        draft = self
        while (question := draft.next_question()) and question.missing.fact in facts:
            draft = draft.told(answers.to(question))
        return draft

    def told(self, statement: Statement) -> "Draft":
        return self._replace(deal=apply(self.deal, statement, self.table))

    def filled(self, statement: Statement, answers: Answers, facts: Collection[Fact]) -> "Draft":
        answers.doubts += doubts_about(statement, self.deal, self.table)
        draft = self._replace(deal=with_contract(self.deal, statement, self.table))
        if not (draft.deal.bidder and draft.deal.bid) and facts:  # unnamed figures need the bidder
            draft = draft.answered(answers, CONTRACT)
        if statement.tricks and self.table.sheet.called_partner:  # tricks need the teams to be known
            draft = draft.answered(answers, TEAMS)
        if answers.clears_up(lost_partners(statement, draft.deal, self.table)):
            statement = as_their_own(statement, draft.deal, self.table)
        draft = draft._replace(deal=with_figures(draft.deal, statement, self.table)).answered(answers, facts)
        return draft.with_the_widow_settled(self.deal, statement, answers)

    def with_the_widow_settled(self, was: Deal, statement: Statement, answers: Answers) -> "Draft":
        """Figures alone may not say what the bidder buried, and that can change the score."""
        deal, table = self.deal, self.table
        if not table.sheet.widow or deal.ending or deal.tricks == was.tricks or self.next_question():
            return self
        tally, bidder = tally_up(deal, table), table.name(deal.bidder or ())
        if team := unsaid_points(deal, tally, statement):
            points = str(tally.tricks[table.side_of(team)])
            doubt = (
                f"{table.name(team)} got the rest, {points}. If {bidder} buried counters, "
                "give every side's points."
            )
            if answers.clears_up([doubt]):
                return self.told(answers.to(self.question(Missing(Fact.TRICKS, team), points)))
        elif tally.bidders and (buried := without_a_trick(deal, tally, table)):
            doubt = (
                f"{bidder} is taken to have won a trick. If those points were only buried, give {bidder}'s "
                "tricks as `none`, and every other side's points."
            )
            asked = self.question(Missing(Fact.BURIED, tally.teams[tally.bidders]), "yes")
            if answers.clears_up([doubt]) and answers.to(asked).tricks:
                return self._replace(deal=buried)
        return self


def current(standings: Standings) -> Draft:
    """The open deal, or a fresh one."""
    deal = standings.open.deal if standings.open else Deal(standings.dealer)
    return Draft(standings._replace(game=in_play(standings)), len(standings.rows), deal, standings.table)


def enter(standings: Standings, statement: Statement, answers: Answers, required: Collection[Fact]) -> Game:
    """Write a statement into the current deal, which must then have the `required` facts."""
    draft = current(standings)
    deal, proposed = draft.deal, with_contract(draft.deal, statement, draft.table)
    if _is_another_contract(proposed, deal):
        if deal.meld:
            raise _holds_meld(draft)
        bare = Deal(deal.dealer, deal.bidder, deal.bid, auction=deal.auction, note=deal.note)
        if proposed.bidder == deal.bidder:
            bare = bare._replace(trump=deal.trump, partner=deal.partner)
        draft = draft._replace(deal=bare)
    return draft.filled(statement, answers, required).game


def answer_next(standings: Standings, answers: Answers) -> Game:
    """One step of `play`: the answer to whatever the current deal lacks first, or a correction."""
    draft = current(standings)._replace(last=just_scored(standings))
    question = draft.next_question()
    awaits_trump = question == draft.question(Missing(Fact.TRUMP))
    if standings.table.sheet.stock and not (draft.deal.ending or draft.deal.tricks or awaits_trump):
        statement = _next_in_two_hand(draft, answers)
    else:
        assert question, "a deal that lacks nothing is not open"
        statement = answers.to(question)
    if statement.corrects:
        return edit(standings, len(standings.game.entries), statement, answers)
    if statement.sheet:
        standings = replay(standings.game._replace(table=Table(standings.table.players, statement.sheet)))
    return enter(standings, statement, answers, ())


def correct_the_last(standings: Standings, answers: Answers) -> Game:
    """Once the game is won, the only answer left is a correction to its last deal."""
    return edit(standings, len(standings.game.entries), answers.to(after_the_game(standings)), answers)


def after_the_game(standings: Standings) -> Question:
    last = just_scored(standings)
    draft = Draft(standings, len(standings.rows), Deal(standings.dealer), standings.table, last)
    return draft.question(Missing(Fact.NOTHING))


def just_scored(standings: Standings) -> Deal | None:
    """The last deal, unless another is open or the seats have changed since."""
    row = standings.rows[-1] if standings.rows and not standings.open else None
    return row.deal if row and row.table == standings.table else None


def _next_in_two_hand(draft: Draft, answers: Answers) -> Statement:
    """Ask for trump, the next meld, then tricks, until one is answered. Enter skips to the next question."""
    deal, first = draft.deal, draft.table.sides[0]
    skippable = [Fact.NEXT_MELD] if deal.trump or deal.meld else [Fact.TURNED_CARD, Fact.NEXT_MELD]
    for fact in skippable:
        if (statement := answers.to(draft.question(Missing(fact)))) != Statement():
            break
    else:
        statement = answers.to(draft.question(Missing(Fact.TRICKS, first)))
    ends_the_deal = statement.tricks or statement.ending
    no_meld = ends_the_deal and not (deal.meld or statement.meld or statement.corrects)
    return statement._replace(meld=(stated_meld(first, "0", draft.table.sheet),)) if no_meld else statement


def misdeal(standings: Standings) -> Game:
    """The game without its open deal. The same player deals again, even one who dealt out of turn."""
    dealer, settled = standings.dealer, standings.game.entries[: len(standings.rows)]
    in_turn = standings._replace(open=None).dealer == dealer
    return standings.game._replace(entries=settled if in_turn else (*settled, Deal(dealer)))


def deal_to_swap(standings: Standings) -> int:
    """The number of the open deal if that has meld, or else of the last deal."""
    if len(standings.table.sides) != 2:
        raise ScorepadError("`swap` is for a table of two sides. Here, type `edit`.")
    scored = [row for row in standings.rows if row.deal][-1:]
    for line in filter(None, [standings.open, *scored]):
        if line.deal and line.deal.meld:
            return line.number
    raise ScorepadError("there is no meld to swap.")


def swap_meld(standings: Standings, number: int) -> Game:
    """Give each side the other's meld."""
    draft = draft_of(standings, number)
    meld = exchanged(draft.deal, *draft.table.sides).meld
    swapped = tuple(StatedMeld(who, hands, own=True) for who, hands in meld.items())
    return draft._replace(deal=draft.deal._replace(meld={})).told(Statement(meld=swapped)).game


def own_meld(statement: Statement, standings: Standings, answers: Answers) -> Game:
    """Enter one player's own meld. In two-hand it follows those that they have declared."""
    meld = tuple(value._replace(own=True, follows=True) for value in statement.meld)
    return enter(standings, statement._replace(meld=meld), answers, COUNTABLE)


def own_meld_when_asked(player: Who, trump: Suit | None, standings: Standings, answers: Answers) -> Game:
    statement = answers.to(current(standings).question(Missing(Fact.MELD, player)))
    return own_meld(statement._replace(trump=trump or statement.trump), standings, answers)


def adjust(standings: Standings, scores: Sequence[str], note: str, answers: Answers) -> Game:
    game, table, settled = in_play(standings), standings.table, len(standings.rows)
    statement = with_name_doubts(Statement(scores=read_scores(scores, table)), scores, table)
    answers.doubts += statement.doubts
    adjustment = Adjustment(statement.scores, read_note(note))
    return game._replace(entries=(*game.entries[:settled], adjustment, *game.entries[settled:]))


def edit(standings: Standings, number: int, statement: Statement, answers: Answers) -> Game:
    """Change the given values of one entry."""
    entry = standings.game.entries[number - 1]
    if isinstance(entry, Adjustment):
        answers.doubts += statement.doubts
        return _with_entry(standings.game, number - 1, _edited_adjustment(entry, number, statement))
    draft = draft_of(standings, number)
    return draft.filled(statement, answers, draft.required).game


def draft_of(standings: Standings, number: int) -> Draft:
    """An entry that is to be edited. An adjustment has no deal, so it is given an empty one."""
    line = standings.line(number)
    return Draft(standings, number - 1, line.deal or Deal(standings.dealer), line.table)


def delete(standings: Standings, number: int) -> Game:
    standings.line(number)  # it refuses a number that no row has
    entries = standings.game.entries
    return standings.game._replace(entries=entries[: number - 1] + entries[number:])


def latest_deal(standings: Standings) -> int:
    """The number of the open deal, or else of the last."""
    numbers = [number for number, entry in enumerate(standings.game.entries, 1) if isinstance(entry, Deal)]
    if not numbers:
        raise ScorepadError(
            "there is no deal to edit yet. `scorepad edit --help` shows what else can change."
        )
    return numbers[-1]


def _edited_adjustment(adjustment: Adjustment, number: int, statement: Statement) -> Adjustment:
    if (
        statement._replace(
            note=None, doubts=(), scores={}, ending=None if statement.scores else statement.ending
        )
        != Statement()
    ):
        raise ScorepadError(f"row {number} is an adjustment. Use --score WHO=N, --note or --delete.")
    note = adjustment.note if statement.note is None else statement.note
    return adjustment._replace(scores={**adjustment.scores, **statement.scores}, note=note)


def _with_entry(game: Game, place: int, entry: Entry) -> Game:
    return game._replace(entries=(*game.entries[:place], entry, *game.entries[place + 1 :]))


def _is_another_contract(proposed: Deal, deal: Deal) -> bool:
    pairs = zip(proposed.contract, deal.contract, strict=True)
    return any(old is not None and new != old for new, old in pairs)


def in_play(standings: Standings) -> Game:
    """The game, ready for another entry; refused if won. One ended early, then edited into a tie, reopens."""
    if standings.win:
        raise ScorepadError(
            f"the game is over, won by {standings.winner_name}.\n"
            "Correct a deal with `scorepad edit N`. `scorepad new --rematch` plays again."
        )
    return standings.game._replace(ended=False)


def _holds_meld(draft: Draft) -> ScorepadError:
    deal, number = draft.deal, draft.place + 1
    trump = f" in {deal.trump}" if deal.trump else ""
    contract = f" for {draft.table.names[deal.bidder]}'s {deal.bid}" if deal.bidder else ""
    return ScorepadError(
        f"deal {number} is still open, with meld entered{contract}{trump}.\n"
        f"Finish it with `scorepad hand`, change it with `scorepad edit {number}`, "
        "or take it back with `scorepad undo`."
    )
