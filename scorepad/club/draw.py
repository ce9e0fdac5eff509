"""The draw: who sits out, who partners whom, and who plays whom.

It takes a round of a shuffled round-robin, in which no partners repeat, and swaps pairs while that lowers a
cost. If `breaks_a_promise` still holds and pairs are not fixed, it swaps single players, and then reshuffles.
"""

from collections import Counter
from itertools import combinations, permutations
from random import Random

from scorepad.club.night import ClubTable, Night, Pair, Round

Seats = list[str]  # players, with partners side by side: each four are a table, and any left over sit out

# The costs of a seating, worst first: uneven sitting out, a repeated partner, an opponent met too often.
_SITTING, _PARTNERS, _TOO_OFTEN = 10**12, 10**8, 10**4
_SPREAD_FROM = 12  # with at least this many players, meeting an opponent a third time costs _TOO_OFTEN


def draw(night: Night) -> Round:
    """The seating for the night's next round."""
    entrants = [entrant for entrant in night.entrants if entrant[0] not in night.left]
    Random(night.seed).shuffle(entrants)
    entrants.sort(key=lambda entrant: entrant[0] in night.late)  # the first in the circle is the first to sit
    past = _Past(night)
    in_turn = _round_robin(entrants, len(night.rounds))
    seats = past.improved([player for entrant in in_turn for player in entrant], 2)
    if not night.fixed_pairs and past.breaks_a_promise(seats):
        seats = _mended(seats, past, Random(f"{night.seed} {len(night.rounds)}"))
    fours = [seats[first : first + 4] for first in range(0, len(seats) - 3, 4)]
    tables = [
        ClubTable(
            number, tuple(tuple(sorted(pair, key=night.players.index)) for pair in (four[:2], four[2:]))
        )
        for number, four in enumerate(fours, 1)
    ]
    return Round(tuple(tables), tuple(sorted(seats[4 * len(fours) :], key=night.players.index)))


def _round_robin(entrants: list[Pair], turn: int) -> list[Pair]:
    """The entrants two by two, matched across a circle that turns each round. An odd one out comes last."""
    circle, middle = (entrants, []) if len(entrants) % 2 else (entrants[:-1], entrants[-1:])
    turn %= len(circle)
    first, *others = circle[turn:] + circle[:turn]
    facing = [entrant for place in range(len(others) // 2) for entrant in (others[place], others[-1 - place])]
    return [*facing, first, *middle]


def _mended(seats: Seats, past: "_Past", rng: Random) -> Seats:
    best = past.improved(seats, 1)
    for _ in range(400 // len(seats)):
        if not past.breaks_a_promise(best):
            break
        best = min(best, past.improved(rng.sample(seats, len(seats)), 1), key=past.cost)
    return best


class _Past:
    """Who has sat out, partnered and opposed so far, and so what any seating would cost."""

    def __init__(self, night: Night):
        # A newcomer plays first, as if they had just sat out.
        self.sat_out = {player: int(player in night.late and not night.rounds) for player in night.players}
        self.partners = {player: Counter[str]() for player in night.players}
        self.opponents = {player: Counter[str]() for player in night.players}
        for played in night.rounds:
            self._add(played, is_latest=played is night.rounds[-1])
        self.spreads = len(night.present) >= _SPREAD_FROM
        self.fairest = sum(sorted(self.sat_out[player] for player in night.present)[: len(night.present) % 4])

    def _add(self, played: Round, is_latest: bool) -> None:
        for pair, against in (pairs for table in played.tables for pairs in permutations(table.pairs)):
            for player, partner in permutations(pair):
                self.partners[player][partner] += 1
                self.opponents[player].update(against)
        for player in played.unseated:
            self.sat_out[player] += 1
        # Absent players count as having sat out as often as anyone, and once more if they missed the latest.
        there = set(played.players)
        most = max((self.sat_out[player] for player in there), default=0)
        away = [player for player in self.sat_out if player not in there]
        self.sat_out |= dict.fromkeys(away, most + 1 if is_latest else most)

    def cost(self, seats: Seats) -> int:
        return sum(self._cost_of(seats[first : first + 4]) for first in range(0, len(seats), 4))

    def breaks_a_promise(self, seats: Seats) -> bool:
        return self.cost(seats) - self.fairest * _SITTING >= _TOO_OFTEN

    def improved(self, seats: Seats, size: int) -> Seats:
        """The seating after swapping players (size 1) or pairs (size 2) until no swap lowers the cost."""
        seats, is_better = list(seats), True
        while is_better:
            is_better = False
            for one, other in combinations(range(0, len(seats) - size + 1, size), 2):
                is_better |= self._swap_if_better(seats, slice(one, one + size), slice(other, other + size))
        return seats

    def _swap_if_better(self, seats: Seats, one: slice, other: slice) -> bool:
        fours = {place.start // 4 * 4 for place in (one, other)}
        before = sum(self._cost_of(seats[first : first + 4]) for first in fours)
        if not before:
            return False
        seats[one], seats[other] = seats[other], seats[one]
        if sum(self._cost_of(seats[first : first + 4]) for first in fours) < before:
            return True
        seats[one], seats[other] = seats[other], seats[one]
        return False

    def _cost_of(self, four: Seats) -> int:
        """The cost of one table, or of the players who sit out."""
        if len(four) < 4:
            return _SITTING * sum(self.sat_out[player] for player in four)
        north, south, east, west = four
        met = [self.opponents[player].get(other, 0) for player in (north, south) for other in (east, west)]
        partnered = self.partners[north].get(south, 0) + self.partners[east].get(west, 0)
        too_often = _TOO_OFTEN if self.spreads and max(met) > 1 else 0
        return _PARTNERS * partnered + too_often + sum([n * n for n in met])
