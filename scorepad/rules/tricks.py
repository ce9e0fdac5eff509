"""What the sides took in tricks, and what that is worth."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from scorepad.messages import ScorepadError
from scorepad.rules.cards import RUN_RANKS, SUITS, Rank
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who


class Pile(NamedTuple):
    """A count of the cards a side took."""

    counts: tuple[tuple[Rank, int], ...]
    last: bool

    def __str__(self) -> str:
        cards = [f"{count}{_PILE_RANKS.get(rank, rank)}" for rank, count in self.counts]
        return " ".join([*cards, "last"] if self.last else cards)


# The ten and the nine are respelled, because their digits would run into the count before them.
_PILE_RANKS = {Rank.TEN: "T", Rank.NINE: "x9"}

# "none" is no trick at all; "empty" is tricks without points. A plain 0 does not say which.
Taken = int | Pile | Literal["none", "empty"]


def rank_points(rank: Rank, sheet: Sheet) -> int:
    return sheet.card_points[RUN_RANKS.index(rank)] if rank in RUN_RANKS else 0


def counts_alike(sheet: Sheet) -> bool:
    """Whether only aces, tens and kings count, and count the same, so that a table can count its counters."""
    each = sheet.card_points[0]
    return each > 0 and sheet.card_points == (each, each, each, 0, 0)


def points_of(taken: Taken, sheet: Sheet) -> int:
    if isinstance(taken, Pile):
        cards = sum(rank_points(rank, sheet) * count for rank, count in taken.counts)
        return cards + sheet.last_trick if taken.last else cards
    return taken if isinstance(taken, int) else 0


def took_a_trick(taken: Taken | None, points: int) -> bool | None:
    """Whether a side took a trick. None if it has no points and nobody has said."""
    if taken == "none":
        return False
    if points or taken == "empty":
        return True
    if isinstance(taken, Pile) and (taken.last or any(count for _, count in taken.counts)):
        return True
    return None


@cache
def _possible_points(card_points: tuple[int, ...], last_trick: int, each: int) -> int:
    """A bit set of the possible trick totals: bit n is set if some pile comes to n points."""
    possible = 1 | 1 << last_trick
    for points in card_points * each:
        possible |= possible << points
    return possible


def can_be_taken(points: int, sheet: Sheet) -> bool:
    possible = _possible_points(sheet.card_points, sheet.last_trick, len(SUITS) * sheet.copies)
    return points >= 0 and bool(possible >> points & 1)


def can_be_buried(points: int, sheet: Sheet) -> bool:
    """Whether the cards that a bidder lays away after taking the widow can come to these points."""
    possible = {0}
    for _ in range(sheet.widow):
        possible = {so_far + rank_points(rank, sheet) for so_far in possible for rank in sheet.ranks}
    return points in possible


def trick_points(
    tricks: Mapping[Who, Taken],
    teams: Mapping[Who, Who],
    bidder: Who | None,
    table: Table,
    whole: bool = True,
) -> dict[Who, int | None]:
    """The trick points of each side's team. In a `whole` deal, one team left out gets the rest."""
    sheet = table.sheet
    for taken in tricks.values():
        _check_figure(taken, sheet)
    _check_piles([taken for taken in tricks.values() if isinstance(taken, Pile)], sheet)
    given = {team: points_of(taken, sheet) for team, taken in tricks.items()}
    rest = sheet.trick_total - sum(given.values())
    unsaid = len(set(teams.values())) - len(given)
    if (
        bidder
        and not unsaid
        and tricks[teams[table.side_of(bidder)]] == "none"
        and can_be_buried(rest, sheet)
    ):
        given[teams[table.side_of(bidder)]], rest = rest, 0
    if not can_be_taken(rest, sheet) or (rest and not unsaid and whole):
        shares = ", ".join(f"{table.name(team)} {points}" for team, points in given.items())
        raise ScorepadError(
            f"tricks add up to {sum(given.values())} ({shares}), but a deal "
            f"{sheet.under('card_points', 'last_trick', 'deck')} has {sheet.trick_total}. "
            f"That is {abs(rest)} too {'few' if rest > 0 else 'many'}.\n"
            "Leave out the last side's points, and they are worked out."
        )
    worked_out = rest if whole and (unsaid == 1 or not rest) else None
    return {side: given.get(team, worked_out) for side, team in teams.items()}


def last_trick_taker(tricks: Mapping[Who, Taken], teams: Iterable[Who]) -> Who | None:
    """The side that took the last trick, or None if the counted piles do not show it."""
    piles = {side: taken for side, taken in tricks.items() if isinstance(taken, Pile)}
    claimed = [side for side, pile in piles.items() if pile.last]
    others = [side for side in set(teams) if side not in piles and tricks.get(side) != "none"]
    takers = claimed or others
    return takers[0] if piles and len(takers) == 1 else None


def _check_figure(taken: Taken, sheet: Sheet) -> None:
    if not isinstance(taken, int) or can_be_taken(taken, sheet):
        return
    rescaled = [taken * 10] if taken % 10 else [taken // 10, taken * 10]
    guess = "".join(f" Did you mean {points}?" for points in rescaled if can_be_taken(points, sheet))
    values = ", ".join(f"{rank.name.lower()} {rank_points(rank, sheet)}" for rank in RUN_RANKS)
    raise ScorepadError(
        f"tricks cannot come to {taken} {sheet.under('card_points', 'last_trick', 'deck')}.{guess}\n"
        f"A deal has {sheet.trick_total}: {values}, last trick {sheet.last_trick}."
    )


def _check_piles(piles: list[Pile], sheet: Sheet) -> None:
    if not piles:
        return
    if sum(pile.last for pile in piles) > 1:
        raise ScorepadError("the tricks of two sides say `last`, but only one gets the last trick.")
    for rank, count in sum((Counter(dict(pile.counts)) for pile in piles), Counter[Rank]()).items():
        in_deck = len(SUITS) * sheet.copies if rank in sheet.ranks else 0
        if count > in_deck:
            raise ScorepadError(
                f"the tricks hold {count} {rank.name.lower()}s, but the deck has {in_deck}. Count again."
            )
