"""A first bid that is on another sheet's scale may mean that the table plays that game."""

from collections.abc import Iterable

from scorepad.doubts import Grade
from scorepad.entry.games import refitted
from scorepad.entry.questions import Question
from scorepad.notation.statement import Statement
from scorepad.rules.auction import is_a_usual_bid
from scorepad.rules.game import Standings
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.speech.readings import Candidate, Heard, hear
from scorepad.speech.reasons import MOST_GUESSES


def with_other_sheets(
    heard: Heard, line: str, question: Question, standings: Standings, sheets: Iterable[Sheet]
) -> Heard:
    """With the line as each other sheet would read it. The bid nearest to its sheet's lowest comes first."""
    table = question.table
    others = []
    for sheet in (refitted(table, sheet, {}) for sheet in sheets):
        there = hear(line, question._replace(table=Table(table.players, sheet)), standings)
        said = there.readings[0].meaning if there.grade is Grade.SURE else None
        if isinstance(said, Statement) and _is_only_usual_on(sheet, said.bid or 0, table.sheet):
            words = f"you play {sheet.name}, and {there.readings[0].words}"
            others.append(Candidate((), said._replace(sheet=sheet), words))
    if not others:
        return heard
    readings = sorted(heard.readings + others, key=lambda reading: _height(reading.meaning, table.sheet))
    return Heard(readings[:MOST_GUESSES])


def _height(said: Statement | str, in_use: Sheet) -> float:
    """How many times its sheet's lowest bid this one is."""
    if isinstance(said, Statement) and said.bid:
        return said.bid / (said.sheet or in_use).min_bid
    return 0


def _is_only_usual_on(other: Sheet, bid: int, in_use: Sheet) -> bool:
    return is_a_usual_bid(bid, other) and not is_a_usual_bid(bid, in_use)
