"""The rows of the score pad, for the terminal and for every export."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorepad.report.deal import is_short_of_tricks, meld_lost
from scorepad.report.layout import cell_text
from scorepad.report.words import result_name, seat_changes
from scorepad.rules.deal import Deal
from scorepad.rules.game import Row, Standings
from scorepad.rules.table import Table, Who

FIGURES = ("meld", "tricks", "score", "total")
LOST_MELD = "( ) Meld that did not stand."


class Column(NamedTuple):
    meld: int | None
    tricks: int | None
    score: int | None = None
    total: int | None = None
    meld_counted: int | None = None
    meld_is_lost: bool = False

    @property
    def marked_meld(self) -> str:
        """In parentheses if it did not stand."""
        return f"({self.meld})" if self.meld_is_lost else cell_text(self.meld)


class PadRow(NamedTuple):
    number: int
    table: Table
    deal: Deal | None
    result: str
    sides: list[Column]
    note: str
    moved: str  # any change of seats just before this row, as a sentence
    settled: Row | None = None

    @property
    def remarks(self) -> str:
        return f"{self.moved} {self.note}".strip()

    @property
    def outcome(self) -> str:
        return self.result + (" (after the game)" if self.settled and not self.settled.in_totals else "")

    @property
    def figures(self) -> list[int | None]:
        return [figure for side in self.sides for figure in side[: len(FIGURES)]]

    @property
    def explained_note(self) -> str:
        """The note, after why any meld was lost."""
        lost = [meld_lost(self.settled, side) for side in self.table.sides] if self.settled else []
        return " ".join(filter(None, (*lost, self.note)))


def _column(row: Row, side: Who) -> Column:
    meld, score = row.tally.meld[side], row.scores[side]
    is_short = bool(meld) and is_short_of_tricks(row, side)
    total, counted = row.totals[side] if row.in_totals else None, 0 if is_short else score.meld_counted
    return Column(meld, row.tally.tricks[side], score.points, total, counted, is_short or bool(score.loss))


def has_lost_meld(rows: Iterable[PadRow]) -> bool:
    return any(side.meld_is_lost for row in rows for side in row.sides)


def pad_rows(standings: Standings) -> Iterator[PadRow]:
    sat = standings.rows[0].table if standings.rows else standings.table
    for row in standings.rows:
        sides = [_column(row, side) for side in row.scores]
        moved, sat = seat_changes(sat, row.table), row.table
        result = result_name(row.result)
        yield PadRow(row.number, row.table, row.deal, result, sides, row.entry.note, moved, row)
    if standings.open:
        number, table, deal, tally, _ = standings.open
        sides = [Column(tally.meld[side], tally.tricks[side]) for side in table.sides]
        yield PadRow(number, table, deal, "open", sides, deal.note, seat_changes(sat, table))
