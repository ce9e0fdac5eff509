"""A first bid that is on another sheet's scale may mean that the table plays that game."""

from collections.abc import Iterable

from scorepad.entry.questions import Question
from scorepad.entry.setup import refitted
from scorepad.notation.statement import Statement
from scorepad.rules.auction import is_a_usual_bid
from scorepad.rules.game import Standings
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.speech.readings import Reading, hear
from scorepad.speech.words import DOUBT


def with_other_sheets(
    readings: list[Reading], line: str, question: Question, standings: Standings, sheets: Iterable[Sheet]
) -> list[Reading]:
    """With the line as each other sheet would read it. The bid nearest to its sheet's lowest comes first."""
    table, others = question.table, []
    for sheet in (refitted(table, sheet, {}) for sheet in sheets):
        heard = hear(line, question._replace(table=Table(table.players, sheet)), standings)
        said = heard.readings[0].meaning if heard.is_sure else None
        if isinstance(said, Statement) and _is_only_usual_on(sheet, said.bid or 0, table.sheet):
            words = f"do you play {sheet.name}, and {heard.readings[0].words}"
            others.append(Reading(DOUBT, said._replace(sheet=sheet), words))

    def height(reading: Reading) -> float:
        said = reading.meaning
        return (said.bid or 0) / (said.sheet or table.sheet).min_bid if isinstance(said, Statement) else 0

    return sorted(readings + others, key=height) if others else readings


def _is_only_usual_on(other: Sheet, bid: int, in_use: Sheet) -> bool:
    return is_a_usual_bid(bid, other) and not is_a_usual_bid(bid, in_use)
