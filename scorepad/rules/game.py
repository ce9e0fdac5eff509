"""A game, and the standings that come from replaying it."""

import datetime
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorepad.errors import ScorepadError
from scorepad.rules.deal import BID_MADE, Adjustment, Deal, Entry, Result
from scorepad.rules.missing import Missing, first_missing
from scorepad.rules.settle import Score, settle
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table
from scorepad.rules.tally import Tally, tally_up

MOST_ENTRIES = 2_000


class Game(NamedTuple):
    table: Table
    first_dealer: str
    date: datetime.date | None = None
    entries: tuple[Entry, ...] = ()
    ended: bool = False  # the table stopped early


class Row(NamedTuple):
    """A settled line of the score pad."""

    number: int
    entry: Entry
    result: Result
    tally: Tally
    scores: tuple[Score, ...]
    totals: tuple[int, ...]
    in_totals: bool  # false after the game was won

    @property
    def deal(self) -> Deal | None:
        return self.entry if isinstance(self.entry, Deal) else None


class OpenDeal(NamedTuple):
    number: int
    deal: Deal
    tally: Tally
    missing: Missing


class Win(Enum):
    TARGET = auto()
    ON_THE_BID = auto()  # though another side is level or ahead
    LAST_DEAL = auto()
    STOPPED = auto()


class Standings(NamedTuple):
    game: Game
    rows: tuple[Row, ...]
    open: OpenDeal | None
    totals: tuple[int, ...]
    winner: int | None  # the number of the side
    won_by: Win | None

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def winner_name(self) -> str | None:
        return None if self.winner is None else self.table.sides[self.winner].name

    @property
    def dealer(self) -> str:
        """Who deals the open deal, or else the next."""
        if self.open:
            return self.open.deal.dealer
        last = next((row.deal for row in reversed(self.rows) if row.deal), None)
        return self.table.left_of(last.dealer) if last else self.game.first_dealer


def replay(game: Game) -> Standings:
    """Check and settle every entry in turn. Only the last may be unfinished."""
    if len(game.entries) > MOST_ENTRIES:
        raise too_many_entries()
    table = game.table
    rows: list[Row] = []
    totals = (0,) * len(table.sides)
    open_deal, winner, won_by, deals = None, None, None, 0
    for number, entry in enumerate(game.entries, 1):
        tally, missing = _review(entry, number, game)
        if missing and isinstance(entry, Deal):
            open_deal = OpenDeal(number, entry, tally, missing)
            break
        result, scores = _score(entry, tally, table)
        if winner is None:
            totals = tuple([total + score.points for total, score in zip(totals, scores, strict=True)])
        rows.append(Row(number, entry, result, tally, scores, totals, in_totals=winner is None))
        deals += result not in (Result.ADJUSTMENT, Result.PASSED_OUT)
        if winner is None:
            winner, won_by = _winner(rows[-1], deals, table.sheet)
    if winner is None and game.ended and (winner := leader(totals)) is not None:
        won_by = Win.STOPPED
    return Standings(game, tuple(rows), open_deal, totals, winner, won_by)


def too_many_entries() -> ScorepadError:
    return ScorepadError(f"a game holds at most {MOST_ENTRIES:,} entries. Start another with `scorepad new`.")


def leader(totals: Sequence[int], among: Iterable[int] | None = None) -> int | None:
    """The side with the highest total; None for a tie."""
    sides = list(range(len(totals)) if among is None else among)
    best = [side for side in sides if totals[side] == max(totals[other] for other in sides)]
    return best[0] if len(best) == 1 else None


def _review(entry: Entry, number: int, game: Game) -> tuple[Tally, Missing | None]:
    table = game.table
    if isinstance(entry, Adjustment):
        unknown = (None,) * len(table.sides)
        return Tally(None, unknown, unknown), None
    try:
        tally = tally_up(entry, table)
    except ScorepadError as error:
        raise error.at(f"deal {number}") from None
    missing = first_missing(entry, tally, table)
    if missing and number < len(game.entries):
        raise ScorepadError(f"deal {number} lacks {missing}, and only the last deal can be left open.")
    return tally, missing


def _score(entry: Entry, tally: Tally, table: Table) -> tuple[Result, tuple[Score, ...]]:
    if isinstance(entry, Deal):
        return settle(entry, tally, table)
    return Result.ADJUSTMENT, tuple(Score(entry.scores.get(side.name, 0)) for side in table.sides)


def _winner(row: Row, deals: int, sheet: Sheet) -> tuple[int, Win] | tuple[None, None]:
    bidders = row.tally.bidders
    contenders = [side for side, total in enumerate(row.totals) if total >= sheet.target > 0]
    if sheet.must_bid_to_win:
        contenders = [side for side in contenders if side == bidders and row.result in BID_MADE]
    if contenders:
        on_the_bid = sheet.both_out == "bidder" and bidders in contenders
        winner = bidders if on_the_bid else leader(row.totals, contenders)
        if winner is not None:
            return winner, Win.TARGET if winner == leader(row.totals) else Win.ON_THE_BID
    if 0 < sheet.max_deals <= deals and (winner := leader(row.totals)) is not None:
        return winner, Win.LAST_DEAL
    return None, None
