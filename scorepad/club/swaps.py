"""Who really sat where: two players change places, and the slips stay with the seats."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product

from scorepad.club.night import Night, Pair, Round, pair_name
from scorepad.errors import ScorepadError
from scorepad.wording import for_a_shell

Swap = tuple[str, str]


class WrongSeats(ScorepadError):
    """A slip names four players otherwise than they were drawn."""

    def __init__(self, fault: str, swaps: Sequence[Swap], options: str):
        commands = (f"  scorepad club swap {' '.join(map(for_a_shell, swap))}{options}" for swap in swaps)
        super().__init__("\n".join([fault, "If that is how they really sat, this makes it true:", *commands]))
        self.fault, self.swaps = fault, swaps


def swapped(night: Night, number: int, one: str, other: str) -> Night:
    """With fixed pairs, the two players' pairs change places."""
    played, ours, theirs = night.rounds[number - 1], night.entrant(one), night.entrant(other)
    for player in one, other:
        if player not in played.players:
            raise ScorepadError(f"{player} is not in round {number}. `club swap --round N` is for another.")
    if ours == theirs:
        raise ScorepadError(f"{pair_name(ours)} is named twice. Name the two who changed places.")
    moves = dict(zip(ours + theirs, theirs + ours, strict=True))

    def moved(names: Pair) -> Pair:
        return tuple(moves.get(name, name) for name in names)

    tables = []
    for table in played.tables:
        pairs = tuple(map(moved, table.pairs))
        began_as = (table.began_as or table.pairs) if table.game else ()
        tables.append(table._replace(pairs=pairs, began_as=() if began_as == pairs else began_as))
    return night.with_round(number, Round(tuple(tables), moved(played.unseated), has_begun=True))


def games_to_reseat(before: Night, after: Night) -> Iterator[str]:
    """A table's game keeps its own names, so it knows a newcomer only once it is told."""
    for was, now in zip(before.rounds, after.rounds, strict=True):
        for old, new in zip(was.tables, now.tables, strict=True):
            moves = [
                move for move in zip(old.players, new.players, strict=True) if move[0] not in new.players
            ]
            if moves and new.game and not new.slip:
                seats = " ".join(f"{for_a_shell(gone)}={for_a_shell(come)}" for gone, come in moves)
                yield f"table {new.number}'s game keeps its own names. To play on, type there: seat {seats}"


def swaps_to_seat(night: Night, number: int, named: Sequence[Pair]) -> list[Swap]:
    """The fewest swaps that put these two pairs at one table, by choice one whose slip is still out."""
    played = night.rounds[number - 1]
    pairs = [night.entrant(pair[0]) for pair in named] if night.fixed_pairs else named
    four = {player for pair in pairs for player in pair}
    is_as_named = all(set(some) <= set(pair) for some, pair in zip(named, pairs, strict=True))
    if len(four) < 4 or not is_as_named or not four <= set(played.players):
        return []
    choices = [
        (
            bool(table.slip) and four != set(table.players),
            _swaps(table.players, first + second, night.fixed_pairs),
        )
        for table in played.tables
        if four & set(table.players)
        for ours, theirs in permutations(pairs)
        for first, second in product(permutations(ours), permutations(theirs))
    ]
    return min(choices, key=lambda choice: (choice[0], len(choice[1])))[1]


def _swaps(drawn: Sequence[str], wanted: Sequence[str], fixed_pairs: bool) -> list[Swap]:
    seats, swaps = list(drawn), []
    if fixed_pairs:  # one player stands for each pair
        seats, wanted = [min(drawn[:2]), min(drawn[2:])], [min(wanted[:2]), min(wanted[2:])]
    for place, player in enumerate(wanted):
        if (there := seats[place]) != player:
            swaps.append((there, player))
            seats = [there if seat == player else player if seat == there else seat for seat in seats]
    return swaps
