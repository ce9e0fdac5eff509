"""The rows of the score pad, for the terminal and for every export."""

from collections.abc import Iterator
from typing import NamedTuple

from scorepad.report.words import result_name, seat_changes
from scorepad.rules.deal import Deal
from scorepad.rules.game import Row, Standings
from scorepad.rules.table import Table


class Column(NamedTuple):
    meld: int | None
    tricks: int | None
    score: int | None = None
    total: int | None = None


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
        return [figure for side in self.sides for figure in side]


def pad_rows(standings: Standings) -> Iterator[PadRow]:
    sat = standings.rows[0].table if standings.rows else standings.table
    for row in standings.rows:
        totals = row.totals if row.in_totals else {}
        sides = [
            Column(row.tally.meld[side], row.tally.tricks[side], score.points, totals.get(side))
            for side, score in row.scores.items()
        ]
        moved, sat = seat_changes(sat, row.table), row.table
        yield PadRow(
            row.number, row.table, row.deal, result_name(row.result), sides, row.entry.note, moved, row
        )
    if standings.open:
        number, table, deal, tally, _ = standings.open
        sides = [Column(tally.meld[side], tally.tricks[side]) for side in table.sides]
        yield PadRow(number, table, deal, "open", sides, deal.note, seat_changes(sat, table))
