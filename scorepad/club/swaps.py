"""Who really sat where: two players change places, and the slips stay with the seats."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations, product

from scorepad.club.draw import draw
from scorepad.club.night import ClubTable, Night, Pair, Round, pair_name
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
    played = _with_the_latecomer(night, number, one, other)
    ours, theirs = night.entrant(one), night.entrant(other)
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
    night = night.with_round(number, Round(tuple(tables), moved(played.unseated), has_begun=True))
    if number < len(night.rounds):
        return night
    return gone_home(night, [player for player in moves if player in night.left and played.table_of(player)])


def _with_the_latecomer(night: Night, number: int, one: str, other: str) -> Round:
    """The round, in which one who is waiting for the next counts as sitting out, to be given a seat."""
    played = night.rounds[number - 1]
    for player, gives_way in (one, other), (other, one):
        if player in night.waiting(number) and played.table_of(gives_way):
            return played._replace(unseated=played.unseated + night.entrant(player))
    for player in one, other:
        if player not in played.players:
            raise ScorepadError(f"{player} is not in round {number}. `club swap --round N` is for another.")
    return played


def gone_home(night: Night, players: Collection[str]) -> Night:
    """These have left, and score nothing for sitting out the latest round."""
    if not players:
        return night
    played = night.rounds[-1]
    sitting_out = tuple(player for player in played.unseated if player not in players)
    night = night._replace(left=tuple(dict.fromkeys([*night.left, *players])))
    return night.with_round(len(night.rounds), played._replace(unseated=sitting_out))


def may_be_swapped_out(night: Night, players: Sequence[str]) -> list[str]:
    """Those of these players who sit out the latest round, unless it is still just as it was drawn."""
    if not (night.draws and night.rounds and night.rounds[-1].has_begun):
        return []
    sitting_out = [player for player in players if player in night.rounds[-1].unseated]
    if not sitting_out or _is_as_drawn(night):
        return []
    return sitting_out


def _is_as_drawn(night: Night) -> bool:
    played = night.rounds[-1]
    not_in_it = tuple(set(night.players) - set(played.players))
    drawn = draw(night._replace(rounds=night.rounds[:-1], left=not_in_it))
    return {table.pairs for table in drawn.tables} == {table.pairs for table in played.tables}


def renumbered(night: Night, number: int, one: ClubTable, other: ClubTable) -> Night:
    """Two tables change numbers. Their players, slips and games go with them."""
    if one == other:
        raise ScorepadError(f"table {one.number} is named twice. Name the two that change numbers.")
    played = night.rounds[number - 1]
    moves = {one: other._replace(number=one.number), other: one._replace(number=other.number)}
    tables = tuple(moves.get(table, table) for table in played.tables)
    return night.with_round(number, played._replace(tables=tables, has_begun=True))


def games_to_reseat(before: Night, after: Night) -> Iterator[str]:
    """A table's game keeps its own names, so it knows a newcomer only once it is told."""
    for was, now in zip(before.rounds, after.rounds, strict=True):
        kept_in = {table.game: table for table in was.tables}
        for new in (table for table in now.tables if table.game and not table.slip):
            old = kept_in[new.game]
            moves = [
                move for move in zip(old.players, new.players, strict=True) if move[0] not in new.players
            ]
            if moves:
                seats = " ".join(f"{for_a_shell(gone)}={for_a_shell(come)}" for gone, come in moves)
                yield f"Table {new.number}'s game keeps its own names. To play on, type there: seat {seats}"


def swaps_to_seat(night: Night, number: int, named: Sequence[Pair]) -> list[Swap]:
    """The fewest swaps that put these two pairs at one table, by choice one whose slip is still out."""
    played = night.rounds[number - 1]
    pairs = [night.entrant(pair[0]) for pair in named] if night.fixed_pairs else named
    four = {player for pair in pairs for player in pair}
    is_as_named = all(set(some) <= set(pair) for some, pair in zip(named, pairs, strict=True))
    if len(four) < 4 or not is_as_named or not four <= {*played.players, *night.waiting(number)}:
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
