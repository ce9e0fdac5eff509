"""When a game is over, and who has won it."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Who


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
