"""Entering deals into a game. Each function takes the standings and gives the changed game."""

from collections import deque
from collections.abc import Collection, Sequence

from scorepad.entry.names import find_who
from scorepad.entry.questions import Question, Unanswered, next_question, read_answer
from scorepad.entry.slip import Slip, read_scores, with_contract, with_figures
from scorepad.entry.text import read_note, read_number
from scorepad.errors import ScorepadError
from scorepad.rules.deal import Adjustment, Deal, Entry
from scorepad.rules.game import Game, Standings
from scorepad.rules.missing import Fact
from scorepad.rules.table import Table

Answers = Sequence[tuple[Question, str]]

WHOLE_DEAL = tuple(Fact)
CONTRACT = (Fact.BID,)
COUNTABLE = (Fact.BID, Fact.TRUMP)


def current_deal(standings: Standings) -> Deal:
    """The open deal, or a fresh one."""
    return standings.open.deal if standings.open else Deal(standings.dealer)


def enter(standings: Standings, slip: Slip, answers: Answers, required: Collection[Fact]) -> Game:
    """Write a slip and any answers into the current deal, which must then have the `required` facts."""
    game, deal = _in_play(standings), current_deal(standings)
    proposed = with_contract(deal, slip, standings.table)
    if _is_another_contract(proposed, deal):
        if deal.meld:
            raise _holds_meld(standings)
        keeps_trump = proposed.bidder == deal.bidder
        deal = deal._replace(trump=deal.trump if keeps_trump else None, ending=None, tricks={})
    entry = _filled(deal, slip, answers, required, standings.table)
    return _with_entry(game, len(standings.rows), entry)


def current_question(standings: Standings) -> Question | None:
    """What `play` asks next. None once the game is over."""
    return next_question(current_deal(standings), standings.table) if standings.winner is None else None


def answer(standings: Standings, asked: Question, text: str) -> Game:
    """Enter one answer, provided its question still stands."""
    return enter(
        standings, _answer_to(current_question(standings), asked, text, standings.table), (), CONTRACT
    )


def whose_meld(standings: Standings, who: str) -> str:
    """The player meant, provided there is an open deal to record their meld in."""
    _in_play(standings)
    if standings.open is None:
        raise ScorepadError(
            "no deal is open to record meld in.\n"
            "Open one with `scorepad bid WHO BID TRUMP`, or leave out --player just to count the cards."
        )
    return find_who(who, standings.table)


def adjust(standings: Standings, scores: Sequence[str], note: str) -> Game:
    game, settled = _in_play(standings), len(standings.rows)
    adjustment = Adjustment(read_scores(scores, standings.table), read_note(note))
    return game._replace(entries=(*game.entries[:settled], adjustment, *game.entries[settled:]))


def edit(standings: Standings, number: int, slip: Slip, answers: Answers) -> Game:
    """Change the given values of one entry. A finished deal must stay finished."""
    entry, table = standings.game.entries[number - 1], standings.table
    if isinstance(entry, Adjustment):
        entry = _edited_adjustment(entry, number, slip, table)
    else:
        entry = _filled(
            entry, slip, answers, COUNTABLE if number > len(standings.rows) else WHOLE_DEAL, table
        )
    return _with_entry(standings.game, number - 1, entry)


def delete(standings: Standings, number: int) -> Game:
    entries = standings.game.entries
    return standings.game._replace(entries=entries[: number - 1] + entries[number:])


def entry_number(text: str, standings: Standings) -> int:
    number, entries = read_number(text, "the deal's number"), standings.game.entries
    if not 1 <= number <= len(entries):
        there = f"The deals run from 1 to {len(entries)}" if entries else "This game has none yet"
        raise ScorepadError(f"there is no deal {number}. {there}; see `scorepad standings`.")
    return number


def _filled(deal: Deal, slip: Slip, answers: Answers, required: Collection[Fact], table: Table) -> Deal:
    waiting = deque(answers)
    deal = with_contract(deal, slip, table)
    if not (deal.bidder and deal.bid):  # figures without names are the bidders' first
        deal = _answered(deal, waiting, CONTRACT, table)
    deal = _answered(with_figures(deal, slip, table), waiting, required, table)
    if waiting:
        raise _overtaken()
    return deal


def _answered(
    deal: Deal, waiting: deque[tuple[Question, str]], facts: Collection[Fact], table: Table
) -> Deal:
    """Use up waiting answers until the deal has these facts. Raises Unanswered if they run out."""
    while (question := next_question(deal, table)) and question.missing.fact in facts:
        if not waiting:
            raise Unanswered(question)
        slip = _answer_to(question, *waiting.popleft(), table)
        deal = with_figures(with_contract(deal, slip, table), slip, table)
    return deal


def _answer_to(question: Question | None, asked: Question, text: str, table: Table) -> Slip:
    if asked != question:
        raise _overtaken()
    return read_answer(asked, text, table)


def _edited_adjustment(adjustment: Adjustment, number: int, slip: Slip, table: Table) -> Adjustment:
    if slip._replace(note=None, scores=(), ending=None if slip.scores else slip.ending) != Slip():
        raise ScorepadError(
            f"row {number} is an adjustment. It takes only --score WHO=N, --note or --delete."
        )
    note = adjustment.note if slip.note is None else read_note(slip.note)
    return Adjustment({**adjustment.scores, **read_scores(slip.scores, table)}, note)


def _with_entry(game: Game, place: int, entry: Entry) -> Game:
    return game._replace(entries=(*game.entries[:place], entry, *game.entries[place + 1 :]))


def _is_another_contract(proposed: Deal, deal: Deal) -> bool:
    pairs = zip(proposed.contract, deal.contract, strict=True)
    return any(old is not None and new != old for new, old in pairs)


def _in_play(standings: Standings) -> Game:
    """The game, if more may be entered. One ended early but since edited into a tie is on again."""
    if standings.winner is not None:
        raise ScorepadError(
            f"the game is over, won by {standings.winner_name}.\n"
            "Correct a deal with `scorepad edit N`. `scorepad new --rematch` plays again."
        )
    return standings.game._replace(ended=False)


def _holds_meld(standings: Standings) -> ScorepadError:
    deal, number = current_deal(standings), len(standings.game.entries)
    trump = f" in {deal.trump}" if deal.trump else ""
    return ScorepadError(
        f"deal {number} is still open, with meld entered for {deal.bidder}'s {deal.bid}{trump}.\n"
        f"Finish it with `scorepad hand`, change it with `scorepad edit {number}`, "
        "or take it back with `scorepad undo`."
    )


def _overtaken() -> ScorepadError:
    return ScorepadError(
        "the deal was changed elsewhere while you were answering. That answer was not saved."
    )
