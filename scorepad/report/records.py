"""Adding up many games: who wins, who bids and who goes set."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorepad.rules.deal import BID_MADE, BID_SET, Result
from scorepad.rules.game import Row, Standings
from scorepad.rules.rule import Topic
from scorepad.rules.sheet import RULES, Sheet
from scorepad.rules.table import folded

# How a game is won does not change what a bid or a meld is worth.
SCALE_RULES = [key for key, rule in RULES.items() if rule.topic is not Topic.WINNING]


@dataclass
class Form:
    """One player's or partnership's deals on one sheet."""

    bids: list[int] = field(default_factory=list)
    melds: list[int] = field(default_factory=list)  # their side's, wherever it is known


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
    """What can be compared only within one sheet."""

    sheet: Sheet
    games: int = 0
    forms: dict[frozenset[str], Form] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)

    def note(self, kind: str, points: int, name: str, game: str, deal: int) -> None:
        if points > 0 and (kind not in self.records or points > self.records[kind].points):
            self.records[kind] = Record(points, name, game, deal)


@dataclass
class Book:
    """Careers are keyed by folded names: one for a player, two for a partnership in either order."""

    careers: dict[frozenset[str], Career] = field(default_factory=dict)
    sheets: dict[tuple[object, ...], SheetBook] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return sum(page.games for page in self.sheets.values())

    def ranked(self, size: int) -> list[tuple[frozenset[str], Career]]:
        """The players (1) or the partnerships (2), most wins first."""
        careers = [(key, career) for key, career in self.careers.items() if len(key) == size]
        return sorted(careers, key=lambda item: (-item[1].wins, folded(item[1].name)))


def keep_book(games: Iterable[tuple[str, Standings]]) -> Book:
    book = Book()
    for name, standings in games:
        sheet = standings.table.sheet
        scale = (sheet.name, *(getattr(sheet, key) for key in SCALE_RULES))
        page = book.sheets.setdefault(scale, SheetBook(sheet))
        page.games += 1
        rows = [row for row in standings.rows if row.in_totals and row.deal]
        _add_careers(book, page, standings, rows)
        _add_records(page, name, standings, rows)
    return book


def _add_careers(book: Book, page: SheetBook, standings: Standings, rows: list[Row]) -> None:
    for name, side in standings.table.side_number.items():
        players = (name,) if name in standings.table.players else standings.table.sides[side].players
        key = frozenset(map(folded, players))
        career, form = book.careers.setdefault(key, Career(name)), page.forms.setdefault(key, Form())
        career.games += standings.winner is not None
        career.wins += standings.winner == side
        for row in rows:
            if (meld := row.tally.meld[side]) is not None:
                form.melds.append(meld)
            if row.tally.bidders == side and (deal := row.deal) and deal.bid and deal.bidder in players:
                form.bids.append(deal.bid)
                career.bids += 1
                career.made += row.result in BID_MADE
                career.set += row.result in BID_SET


def _add_records(page: SheetBook, game: str, standings: Standings, rows: list[Row]) -> None:
    for row in rows:
        if row.result in BID_MADE and (deal := row.deal) and deal.bidder and deal.bid:
            page.note("highest_bid_made", deal.bid, deal.bidder, game, row.number)
        for side, meld, score in zip(standings.table.sides, row.tally.meld, row.scores, strict=True):
            page.note("biggest_meld", meld or 0, side.name, game, row.number)
            if row.result is not Result.RULING:
                page.note("best_deal", score.points, side.name, game, row.number)
