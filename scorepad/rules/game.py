"""A game as it was entered, replayed deal by deal until it is won."""

import datetime
from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from scorepad.messages import ScorepadError
from scorepad.rules.checks import check_deal
from scorepad.rules.deal import Adjustment, Deal, Entry, Result
from scorepad.rules.endings import ENDINGS
from scorepad.rules.missing import Missing, first_missing
from scorepad.rules.score import Score
from scorepad.rules.settle import settle
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally

MOST_ENTRIES = 2_000
NOT_DEALS = (Result.ADJUSTMENT, Result.PASSED_OUT)  # these do not count towards max_deals


class How(Enum):
    TARGET = auto()
    ON_THE_BID = auto()  # the bidders went out, though another side is level or ahead
    SUNK = auto()  # another side fell too low
    LEAD = auto()
    LAST_DEAL = auto()
    STOPPED = auto()
    CLAIMED = auto()
    FALSE_CLAIM = auto()  # the other player claimed the game and was wrong


class Win(NamedTuple):
    side: Who
    how: How


def win_after(
    totals: Mapping[Who, int],
    bidders: Who | None,
    makers: Collection[Who],
    deals: int,
    target: int,
    sheet: Sheet,
) -> Win | None:
    """The win, if any, once `deals` have been played. `makers` are the sides that have just made a bid."""
    out = {side: total for side, total in totals.items() if total >= target > 0}
    if sheet.must_bid_to_win:
        out = {side: total for side, total in out.items() if side in makers}
    if out and (side := bidders if sheet.both_out == "bidder" and bidders in out else leader(out)):
        return Win(side, How.TARGET if side == leader(totals) else How.ON_THE_BID)
    if sheet.lose_at and min(totals.values()) <= sheet.lose_at:
        return leaders_win(totals, How.SUNK)
    if sheet.win_by and max(totals.values()) - _second(totals) >= sheet.win_by:
        return leaders_win(totals, How.LEAD)
    return leaders_win(totals, How.LAST_DEAL) if 0 < sheet.max_deals <= deals else None


def raised(target: int, totals: Mapping[Who, int], sheet: Sheet) -> int:
    """The target, put up by steps until at most one side has reached it."""
    if not (target and sheet.target_step) or (second := _second(totals)) < target:
        return target
    return target + ((second - target) // sheet.target_step + 1) * sheet.target_step


def _second(totals: Mapping[Who, int]) -> int:
    return sorted(totals.values())[-2]


def leaders_win(totals: Mapping[Who, int], how: How) -> Win | None:
    side = leader(totals)
    return Win(side, how) if side else None


def leader(totals: Mapping[Who, int]) -> Who | None:
    """The side with the highest total; None for a tie."""
    best = [side for side, total in totals.items() if total == max(totals.values())]
    return best[0] if len(best) == 1 else None


class Game(NamedTuple):
    table: Table
    first_dealer: Who
    date: datetime.date | None = None
    entries: tuple[Entry, ...] = ()
    ended: bool = False  # the table stopped early
    id: str = ""  # a copy of its file has the same one


class Row(NamedTuple):
    """A settled line of the score pad."""

    number: int
    table: Table  # the seating for this entry
    entry: Entry
    tally: Tally
    result: str
    scores: Mapping[Who, Score]
    totals: Mapping[Who, int]
    in_totals: bool  # false after the game was won

    @property
    def deal(self) -> Deal | None:
        return self.entry if isinstance(self.entry, Deal) else None

    @property
    def made(self) -> bool | None:
        """Whether the bid was made. None where it was neither made nor set."""
        if self.deal and self.deal.ending:
            return ENDINGS[self.deal.ending].made(self.deal, self.tally)
        return None if self.result in (Result.PLAYED, Result.ADJUSTMENT) else self.result == Result.MADE


class OpenDeal(NamedTuple):
    number: int
    table: Table
    deal: Deal
    tally: Tally
    missing: Missing


class Standings(NamedTuple):
    game: Game
    rows: tuple[Row, ...]
    open: OpenDeal | None
    totals: Mapping[Who, int]
    win: Win | None
    target: int  # the sheet's target, plus any rises by target_step

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def winner_name(self) -> str | None:
        return self.table.names[self.win.side] if self.win else None

    def line(self, number: int) -> Row | OpenDeal:
        count = len(self.game.entries)
        if not 1 <= number <= count:
            there = f"The deals run from 1 to {count}" if count else "This game has none yet"
            raise ScorepadError(f"there is no deal {number}. {there}; see `scorepad standings`.")
        return self.open if self.open and self.open.number == number else self.rows[number - 1]

    @property
    def deals_played(self) -> int:
        return sum(row.result not in NOT_DEALS for row in self.rows)

    @property
    def dealer(self) -> Who:
        """Who deals the open deal, or else the next."""
        if self.open:
            return self.open.deal.dealer
        last = next((row.deal for row in reversed(self.rows) if row.deal), None)
        return self.table.left_of(last.dealer) if last else self.game.first_dealer


def replay(game: Game) -> Standings:
    """Check and settle every entry in turn. Only the last may be unfinished."""
    if len(game.entries) > MOST_ENTRIES:
        raise too_many_entries()
    sheet = game.table.sheet
    rows: list[Row] = []
    totals, target, open_deal, win, deals = dict.fromkeys(game.table.sides, 0), sheet.target, None, None, 0
    for number, entry in enumerate(game.entries, 1):
        table = game.table.with_players(entry.players)
        tally, missing = _review(entry, number, table, is_last=number == len(game.entries))
        if missing and isinstance(entry, Deal):
            open_deal = OpenDeal(number, table, entry, tally, missing)
            break
        result, scores = _score(entry, tally, table)
        reached = {side: total + scores[side].points for side, total in totals.items()}
        claimed = None
        if isinstance(entry, Deal) and entry.by and result == Result.CLAIM:
            result, claimed = _judged(entry.by, reached[entry.by] >= target, table)
        totals = totals if win else reached
        rows.append(row := Row(number, table, entry, tally, result, scores, totals, in_totals=not win))
        deals += result not in NOT_DEALS
        if not (win := win or claimed):
            target = raised(target, totals, sheet)
            win = win_after(totals, tally.bidders, tally.bidding if row.made else (), deals, target, sheet)
    if game.ended:
        win = win or leaders_win(totals, How.STOPPED)
    return Standings(game, tuple(rows), open_deal, totals, win, target)


def other_both_out(standings: Standings) -> str | None:
    """The other value of the rule `both_out`, if the game was won and that value would change the winner."""
    sheet = standings.table.sheet
    gone_out = [total for total in standings.totals.values() if total >= standings.target]
    if not standings.win or len(gone_out) < 2:
        return None
    other = "higher" if sheet.both_out == "bidder" else "bidder"
    table = Table(standings.table.players, sheet.with_house_rules({"both_out": other}))
    otherwise = replay(standings.game._replace(table=table)).win
    return None if otherwise and otherwise.side == standings.win.side else other


def _judged(claimant: Who, is_true: bool, table: Table) -> tuple[Result, Win]:
    """The result of a claim, and who wins the game: the claimant if it is true, or else the opponent."""
    if is_true:
        return Result.DECLARED_OUT, Win(claimant, How.CLAIMED)
    return Result.FALSE_CLAIM, Win(table.left_of(claimant), How.FALSE_CLAIM)


def too_many_entries() -> ScorepadError:
    return ScorepadError(f"a game holds at most {MOST_ENTRIES:,} entries. Start another with `scorepad new`.")


def _review(entry: Entry, number: int, table: Table, is_last: bool) -> tuple[Tally, Missing | None]:
    if isinstance(entry, Adjustment):
        unknown = dict.fromkeys(table.sides)
        return Tally(unknown, unknown, table.as_teams), None
    try:
        tally = check_deal(entry, table)
    except ScorepadError as error:
        raise error.at(f"deal {number}") from None
    missing = first_missing(entry, tally, table)
    if missing and not is_last:
        raise ScorepadError(
            f"deal {number} lacks {missing.words(table)}, and only the last deal can be left open."
        )
    return tally, missing


def _score(entry: Entry, tally: Tally, table: Table) -> tuple[str, dict[Who, Score]]:
    if isinstance(entry, Deal):
        return settle(entry, tally, table)
    scores = {side: Score().plus("adjustment", entry.scores.get(side, 0)) for side in table.sides}
    return Result.ADJUSTMENT, scores
