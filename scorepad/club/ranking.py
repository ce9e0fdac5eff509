"""Who is ahead: on a night, and over a season."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from scorepad.club.names import plain
from scorepad.club.night import Board, Night, Round, mean, pair_name
from scorepad.rules.table import folded


class Outcome(NamedTuple):
    """One player's round."""

    points: int
    won: bool = False
    sat_out: bool = False


class Place(NamedTuple):
    name: str
    points: int
    wins: int
    played: int  # rounds at a table
    rounds: tuple[Outcome | None, ...] = ()
    by_night: Mapping[int, int] = MappingProxyType({})  # in a season, the points by each night's place in it
    rank: int = 0

    @property
    def sat_out(self) -> list[int]:
        """The numbers of the rounds sat out."""
        return [number for number, outcome in enumerate(self.rounds, 1) if outcome and outcome.sat_out]

    @property
    def nights(self) -> int:
        return len(self.by_night)

    @property
    def average(self) -> float:
        """Points for each night attended, to one decimal, a half rounded up."""
        return mean([10 * points for points in self.by_night.values()]) / 10


# What each ranking goes by, and then what breaks a tie.
ORDERS: dict[str, Callable[[Place], tuple[float, int]]] = {
    "points": lambda place: (place.points, place.wins),
    "wins": lambda place: (place.wins, place.points),
    "average": lambda place: (place.points / place.nights, place.points),
}


def ranking(board: Board) -> list[Place]:
    places, absent = _places(board), board.stayed_at_home
    entrants = (entrant for entrant in board.night.entrants if entrant[0] not in absent)
    named = (places[entrant[0]]._replace(name=pair_name(entrant)) for entrant in entrants)
    return _ranked(named, board.night.rank)


def season_ranking(boards: Sequence[Board], rank: str = "points", min_nights: int = 0) -> list[Place]:
    """Every player's nights added up, whether or not they came as a fixed pair."""
    attended: dict[str, dict[int, Place]] = defaultdict(dict)
    identity = _identities(boards)
    for number, board in enumerate(boards):
        unseen = board.never_played
        for player, place in _places(board).items():
            if (board.night.imported or any(place.rounds)) and player not in unseen:
                attended[identity[player]][number] = place
    return _ranked((_added_up(nights) for nights in attended.values() if len(nights) >= min_nights), rank)


def _identities(boards: Sequence[Board]) -> dict[str, str]:
    """José and Jose are one person, unless both played on one night."""
    plains = {player: plain(player) for board in boards for player in board.night.players}
    shared = set()
    for board in boards:
        shared |= {name for name, count in Counter(map(plains.get, board.night.players)).items() if count > 1}
    return {player: folded(player) if name in shared else name for player, name in plains.items()}


def _added_up(nights: dict[int, Place]) -> Place:
    places, points = list(nights.values()), {number: place.points for number, place in nights.items()}
    wins, played = sum(place.wins for place in places), sum(place.played for place in places)
    return Place(places[0].name, sum(points.values()), wins, played, by_night=points)


def _places(board: Board) -> dict[str, Place]:
    """Each player's night, not yet ranked."""
    night = board.night
    if night.imported:
        return {player: Place(player, total, 0, 0) for player, total in night.imported_totals.items()}
    rounds = [_at_the_tables(board, played) for played in night.rounds]
    for played, outcomes in zip(night.rounds, rounds, strict=True):
        if played.unseated and (average := board.average(played)) is not None:
            outcomes |= {player: _bye(night, player, average, rounds) for player in played.unseated}
    return {player: _place(player, rounds) for player in night.players}


def _at_the_tables(board: Board, played: Round) -> dict[str, Outcome]:
    outcomes: dict[str, Outcome] = {}
    for table in played.tables:
        if totals := board.totals(table):
            for pair, total in zip(table.pairs, totals, strict=True):
                outcomes |= dict.fromkeys(pair, Outcome(total, won=total > min(totals)))
    return outcomes


def _bye(night: Night, player: str, average: int, rounds: list[dict[str, Outcome]]) -> Outcome:
    if isinstance(night.bye, int):
        return Outcome(night.bye, sat_out=True)
    its_rounds = [outcomes[player] for outcomes in rounds if player in outcomes]
    own = [outcome.points for outcome in its_rounds if not outcome.sat_out]
    return Outcome(mean(own) if own and night.bye == "own" else average, sat_out=True)


def _place(player: str, rounds: list[dict[str, Outcome]]) -> Place:
    own = tuple([outcomes.get(player) for outcomes in rounds])
    points, won, sat_out = map(sum, zip(*filter(None, own), (0, 0, 0), strict=True))
    return Place(player, points, won, len(own) - own.count(None) - sat_out, own)


def _ranked(places: Iterable[Place], rank: str) -> list[Place]:
    """Those who are level on both figures share a rank, and stay in the order they came in."""
    ordered = sorted(places, key=ORDERS[rank], reverse=True)
    figures = [ORDERS[rank](place) for place in ordered]
    return [place._replace(rank=figures.index(ORDERS[rank](place)) + 1) for place in ordered]
