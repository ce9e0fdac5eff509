"""Adding up many games: who wins, who bids and who goes set."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from scorepad.rules.deal import Result
from scorepad.rules.game import Row, Standings
from scorepad.rules.sheet import SCALE_RULES, Sheet, scale
from scorepad.rules.table import Who, folded, members


@dataclass
class Showing:
    """One player's or partnership's deals on one sheet."""

    bids: list[int] = field(default_factory=list)
    melds: list[int] = field(default_factory=list)  # their side's meld, in each deal where it is known
    points: int = 0  # what their side scored while they sat, whether or not the game was finished

    @property
    def bid(self) -> float | None:
        return _mean(self.bids)

    @property
    def meld(self) -> float | None:
        return _mean(self.melds)


@dataclass
class Career:
    """One player's or partnership's results on every sheet."""

    name: str
    games: int = 0
    wins: int = 0
    bids: int = 0
    made: int = 0
    set: int = 0


class Record(NamedTuple):
    points: int
    name: str
    game: str
    deal: int


@dataclass
class SheetBook:
    """The points, averages and records for one sheet, which cannot be compared with another's."""

    RECORDS = ("biggest_meld", "highest_bid_made", "best_deal")

    sheet: Sheet
    games: int = 0
    forms: dict[frozenset[str], Showing] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)

    @property
    def house_rules(self) -> list[str]:
        return [key for key in self.sheet.house_rules if key in SCALE_RULES]

    def note(self, kind: str, points: int, name: str, game: str, deal: int) -> None:
        if points > 0 and (kind not in self.records or points > self.records[kind].points):
            self.records[kind] = Record(points, name, game, deal)


@dataclass
class Book:
    """The whole record book. A career's key is the set of its players' folded names."""

    GROUPS = MappingProxyType({"players": 1, "partnerships": 2})

    careers: dict[frozenset[str], Career] = field(default_factory=dict)
    sheets: dict[tuple[object, ...], SheetBook] = field(default_factory=dict)
    left_out: Sequence[str] = ()  # a sentence for each file that is not counted in full

    @property
    def games(self) -> int:
        return sum(page.games for page in self.sheets.values())

    def ranked(self, size: int) -> list[tuple[frozenset[str], Career]]:
        """The players (1) or the partnerships (2), most wins first."""
        careers = [(key, career) for key, career in self.careers.items() if min(len(key), 2) == size]
        return sorted(careers, key=lambda item: (-item[1].wins, folded(item[1].name)))

    def forms(self, page: SheetBook, size: int) -> list[tuple[str, Showing]]:
        """Each name on this sheet, with how it has done there."""
        return [(career.name, page.forms[key]) for key, career in self.ranked(size) if key in page.forms]


def _mean(figures: list[int]) -> float | None:
    return sum(figures) / len(figures) if figures else None


def keep_book(games: Iterable[tuple[str, Standings]]) -> Book:
    book = Book()
    for name, standings in games:
        sheet = standings.table.sheet
        page = book.sheets.setdefault(scale(sheet), SheetBook(sheet))
        page.games += 1
        _add_careers(book, page, standings)
        for row in standings.rows:
            if row.in_totals and row.deal:
                _add_records(page, name, row)
    return book


def _add_careers(book: Book, page: SheetBook, standings: Standings) -> None:
    """Points go to whoever sat for them. The game counts for all who played a deal, on their last side."""
    rows = [row for row in standings.rows if row.in_totals]
    has_deals = any(row.deal for row in rows)
    sittings = [(table, list(its_rows)) for table, its_rows in groupby(rows, lambda row: row.table)]
    last_side: dict[frozenset[str], Who] = {}
    if not has_deals:  # those who are seated are in the book all the same
        sittings.append((standings.table, []))
    for table, sat_for in sittings:
        played = [row for row in sat_for if row.deal]
        for who in (who for side in table.sides for who in dict.fromkeys((*members(side), side))):
            key, side = frozenset(map(folded, table.players_of(who))), table.side_of(who)
            career = book.careers.setdefault(key, Career(table.names[who]))
            form = page.forms.setdefault(key, Showing())
            form.points += _points(side, sat_for)
            _add_deals(career, form, who, side, played)
            if played or not sat_for:
                last_side[key] = side
    for key, side in last_side.items():
        book.careers[key].games += bool(standings.win)
        book.careers[key].wins += bool(standings.win and standings.win.side == side)


def _points(side: Who, rows: list[Row]) -> int:
    """What a side scored over these rows, which follow one another."""
    return rows[-1].totals[side] - rows[0].totals[side] + rows[0].scores[side].points if rows else 0


def _add_deals(career: Career, form: Showing, who: Who, side: Who, rows: list[Row]) -> None:
    for row in rows:
        if (meld := row.tally.meld[side]) is not None:
            form.melds.append(meld)
        if row.tally.bidders == side and (deal := row.deal) and deal.bid and deal.bidder in members(who):
            form.bids.append(deal.bid)
            career.bids += 1
            career.made += row.made is True
            career.set += row.made is False


def _add_records(page: SheetBook, game: str, row: Row) -> None:
    names = row.table.names
    if row.made and (deal := row.deal) and deal.bidder and deal.bid:
        page.note("highest_bid_made", deal.bid, names[deal.bidder], game, row.number)
    for side, score in row.scores.items():
        page.note("biggest_meld", row.tally.meld[side] or 0, names[side], game, row.number)
        if row.result != Result.RULING:
            page.note("best_deal", score.points, names[side], game, row.number)
