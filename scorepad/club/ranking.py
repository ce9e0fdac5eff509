"""Who is ahead: on a night, and over a season."""

from collections.abc import Iterable
from typing import NamedTuple

from scorepad.club.night import Board, Round, pair_name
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
    nights: int = 1
    rank: int = 0

    @property
    def sat_out(self) -> list[int]:
        """The numbers of the rounds sat out."""
        return [number for number, outcome in enumerate(self.rounds, 1) if outcome and outcome.sat_out]


def ranking(board: Board) -> list[Place]:
    rounds = [_outcomes(board, played) for played in board.night.rounds]
    return _ranked(_place(pair_name(entrant), entrant[0], rounds) for entrant in board.night.entrants)


def season(boards: Iterable[Board]) -> list[Place]:
    """Every player's nights added up, whether or not they came as a fixed pair."""
    places: dict[str, Place] = {}
    for board in boards:
        rounds = [_outcomes(board, played) for played in board.night.rounds]
        for night in (_place(player, player, rounds) for player in board.night.players):
            if any(night.rounds):
                name, points, wins, played, _, nights, _ = places.get(
                    folded(night.name), Place(night.name, 0, 0, 0, nights=0)
                )
                places[folded(name)] = Place(
                    name, points + night.points, wins + night.wins, played + night.played, nights=nights + 1
                )
    return _ranked(places.values())


def _outcomes(board: Board, played: Round) -> dict[str, Outcome]:
    average = board.sitting_out_points(played)
    outcomes = {} if average is None else dict.fromkeys(played.unseated, Outcome(average, sat_out=True))
    for table in played.tables:
        if totals := board.totals(table):
            for pair, total in zip(table.pairs, totals, strict=True):
                outcomes |= dict.fromkeys(pair, Outcome(total, won=total > min(totals)))
    return outcomes


def _place(name: str, player: str, rounds: list[dict[str, Outcome]]) -> Place:
    own = tuple([outcomes.get(player) for outcomes in rounds])
    points, won, sat_out = map(sum, zip(*filter(None, own), (0, 0, 0), strict=True))
    return Place(name, points, won, len(own) - own.count(None) - sat_out, own)


def _ranked(places: Iterable[Place]) -> list[Place]:
    """The places ranked by points, then wins. Those level on both share a rank and keep their order."""
    ordered = sorted(places, key=lambda place: (-place.points, -place.wins))
    standing = [(place.points, place.wins) for place in ordered]
    return [place._replace(rank=standing.index((place.points, place.wins)) + 1) for place in ordered]
