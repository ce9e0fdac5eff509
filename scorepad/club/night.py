"""A club night as it was entered, and what follows from it."""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scorepad.messages import ScorepadError, quoted
from scorepad.rules.game import MOST_ENTRIES
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import folded

FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS = 4, 200, 100
RANKS, BYES = ("points", "wins"), ("average", "own")
ROUND_ENDERS = ("target", "lose_at", "win_by")  # the rules that can end a table's round before its last deal

Pair = tuple[str, ...]
Totals = tuple[int, ...]  # of a table's two pairs


class ClubTable(NamedTuple):
    """One table in one round."""

    number: int
    pairs: tuple[Pair, ...]
    slip: Totals | None = None  # the totals typed in from the table's paper slip
    game: str | None = None  # the name of its saved game, if it was scored deal by deal
    began_as: tuple[Pair, ...] = ()  # the pairs that its game was started for, if a swap has moved them since

    @property
    def players(self) -> tuple[str, ...]:
        return self.pairs[0] + self.pairs[1]


class Round(NamedTuple):
    tables: tuple[ClubTable, ...]
    unseated: tuple[str, ...]  # players who are present but at no table
    has_begun: bool = False  # play is known to have begun, though no slip may be in

    @property
    def players(self) -> list[str]:
        """Everyone who is there, whether seated or not."""
        return [*self.unseated, *(player for table in self.tables for player in table.players)]

    def table_of(self, player: str) -> ClubTable | None:
        return next((table for table in self.tables if player in table.players), None)


class Night(NamedTuple):
    date: datetime.date
    sheet: Sheet
    players: tuple[str, ...]  # as they were typed, so fixed partners are side by side
    fixed_pairs: bool = False
    draws: bool = True  # false where the club seats itself
    deals: int = 4  # in each round
    last_round: int | None = None
    seed: int = 0
    late: tuple[str, ...] = ()  # players who joined once the night had started
    left: tuple[str, ...] = ()
    ended: bool = False
    rounds: tuple[Round, ...] = ()
    rank: str = "points"
    bye: str | int = "average"  # what sitting out scores
    title: str = ""
    rounds_end_at: tuple[str, ...] = ()  # those of ROUND_ENDERS that the club asked for
    imported: Totals = ()  # each player's total, for a night from a spreadsheet, which has no rounds
    event: bool = False  # it stands alone, outside the season
    id: str = ""  # a copy of its file has the same one

    @property
    def present(self) -> list[str]:
        return [player for player in self.players if player not in self.left]

    @property
    def imported_totals(self) -> dict[str, int]:
        return dict(zip(self.players, self.imported, strict=True))

    @property
    def entrants(self) -> list[Pair]:
        """Each fixed pair, or else each player alone. An entrant has one rank, and joins or leaves whole."""
        size = 2 if self.fixed_pairs else 1
        return [self.players[first : first + size] for first in range(0, len(self.players), size)]

    @property
    def pairs(self) -> list[Pair]:
        """The fixed pairs. A night on which partners change has none."""
        return self.entrants if self.fixed_pairs else []

    def entrant(self, player: str) -> Pair:
        return next(entrant for entrant in self.entrants if player in entrant)

    def had_a_seat(self, player: str) -> bool:
        return any(played.table_of(player) for played in self.rounds)

    def waiting(self, number: int) -> list[str]:
        """Those who came too late for a round's draw, and could still be given a seat in it."""
        there = set(self.rounds[number - 1].players)
        could_sit = self.present if number == len(self.rounds) else self.late
        return [player for player in could_sit if player not in there]

    def with_round(self, number: int, played: Round) -> "Night":
        return self._replace(rounds=(*self.rounds[: number - 1], played, *self.rounds[number:]))

    def with_totals(self, totals: Mapping[str, int]) -> "Night":
        """An imported night with these totals set, and with any player that it lacked."""
        joined = {**self.imported_totals, **totals}
        return self._replace(players=tuple(joined), imported=tuple(joined.values()))


class Board(NamedTuple):
    """A night, with the totals of its tables' saved games."""

    night: Night
    games: Mapping[ClubTable, Totals | None]  # the totals of each game that has begun; None until it ends
    unopened: Sequence[ClubTable] = ()  # the tables whose games do not open

    def totals(self, table: ClubTable) -> Totals | None:
        return table.slip or (self.games.get(table) if table.game else None)

    def slips(self, played: Round) -> list[Totals]:
        return [totals for table in played.tables if (totals := self.totals(table))]

    @property
    def has_a_slip(self) -> bool:
        return bool(self.night.imported) or any(map(self.slips, self.night.rounds))

    @property
    def never_played(self) -> list[str]:
        """Those who left before they had a seat or, where the club seats itself, who are on no slip."""
        night = self.night
        tables = [table for played in night.rounds for table in played.tables]
        seen = {player for table in tables if night.draws or self.totals(table) for player in table.players}
        return [player for player in (night.left if night.draws else night.players) if player not in seen]

    @property
    def stayed_at_home(self) -> list[str]:
        return self.never_played if self.is_over else []

    def has_begun(self, played: Round) -> bool:
        """Where the club seats itself, a table with no game is there only because it once had a slip."""
        return played.has_begun or any(
            table.slip or table in self.games or not (self.night.draws or table.game)
            for table in played.tables
        )

    def slips_out(self) -> list[tuple[int, ClubTable]]:
        """The tables that have no totals yet, each with its round's number."""
        rounds = enumerate(self.night.rounds, 1)
        tables = ((number, table) for number, played in rounds for table in played.tables)
        return [(number, table) for number, table in tables if not self.totals(table)]

    def is_complete(self, played: Round) -> bool:
        night, slips = self.night, len(self.slips(played))
        is_the_latest = played is night.rounds[-1]
        all_are_seated = night.draws or not is_the_latest or len(played.unseated) < FEWEST_PLAYERS
        return slips > 0 and (night.ended or (slips == len(played.tables) and all_are_seated))

    def sitting_out(self, played: Round) -> tuple[str, ...]:
        """Where the club seats itself, who sits out is not known until the round is complete."""
        if not (self.night.draws or self.is_complete(played)):
            return ()
        absent = self.stayed_at_home
        return tuple(player for player in played.unseated if player not in absent)

    def average(self, played: Round) -> int | None:
        """The average of the pairs that played, once the round is complete."""
        if not self.is_complete(played):
            return None
        return mean([total for slip in self.slips(played) for total in slip])

    def sitting_out_points(self, played: Round) -> int | None:
        """None where nobody has any yet, or where each has their own average."""
        if self.night.bye == "own" or not (self.sitting_out(played) and self.is_complete(played)):
            return None
        return self.night.bye if isinstance(self.night.bye, int) else self.average(played)

    @property
    def awaits_the_next(self) -> bool:
        """Whether every slip is in, and another round may be drawn."""
        if not self.night.rounds or self.is_over or self.slips_out():
            return False
        return self.is_complete(self.night.rounds[-1])

    @property
    def is_over(self) -> bool:
        night = self.night
        is_last = len(night.rounds) == night.last_round
        return night.ended or (is_last and self.is_complete(night.rounds[-1]) and not self.slips_out())


def mean(totals: Sequence[int]) -> int:
    """A half is rounded up."""
    return (2 * sum(totals) + len(totals)) // (2 * len(totals))


def pair_name(pair: Pair) -> str:
    return " & ".join(pair)


def versus(pairs: Iterable[Pair]) -> str:
    return " against ".join(map(pair_name, pairs))


def seating(night: Night) -> object:
    """What a table's number stands for: which round it is, and who sits where."""
    tables = night.rounds[-1].tables if night.rounds else ()
    return len(night.rounds), [(table.number, table.pairs) for table in tables]


def is_for_a_club(sheet: Sheet) -> bool:
    return (sheet.players, sheet.side_count, sheet.stock) == (4, 2, 0)


def check_night(night: Night) -> None:
    """Refuse an impossible night, whether it came from a command or from an edited file."""
    if night.imported and (len(night.imported) != len(night.players) or night.rounds or not night.ended):
        raise ScorepadError("a night of totals has one for each player, no rounds, and `ended = true`.")
    if not (night.imported or FEWEST_PLAYERS <= len(night.players) <= MOST_PLAYERS):
        raise ScorepadError(
            f"a night has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(night.players)}."
        )
    if twice := _twice(map(folded, night.players)):
        name = next(player for player in night.players if folded(player) == twice)
        raise ScorepadError(f"two players are called {quoted(name)}. Add an initial to one.")
    if night.fixed_pairs and len(night.players) % 2:
        raise ScorepadError(f"{night.players[-1]} has no partner, but the pairs are fixed.")
    if not is_for_a_club(night.sheet):
        raise ScorepadError(
            "a club plays four in partnerships, which is not so "
            f"{night.sheet.under('players', 'sides', 'stock')}."
        )
    for what, number, most in ("deals", night.deals, MOST_ENTRIES), ("rounds", night.last_round, MOST_ROUNDS):
        if number is not None and not 1 <= number <= most:
            raise ScorepadError(f"the number of {what} must be from 1 to {most:,}, not {quoted(number)}.")
    if len(night.rounds) > (night.last_round or MOST_ROUNDS):
        raise ScorepadError(
            f"there are {len(night.rounds)} rounds, but the last is {night.last_round or MOST_ROUNDS}."
        )
    for number, played in enumerate(night.rounds, 1):
        try:
            _check_round(played, night)
        except ScorepadError as error:
            raise error.at(f"round {number}") from None


def _check_round(played: Round, night: Night) -> None:
    if twice := _twice(played.players):
        raise ScorepadError(f"{twice} is in two places. Keep one.")
    if twice := _twice(str(table.number) for table in played.tables):
        raise ScorepadError(f"two tables are number {twice}. Renumber one.")
    if night.fixed_pairs:
        fixed = set(map(frozenset, night.entrants))
        for pair in (pair for table in played.tables for pair in table.pairs):
            if frozenset(pair) not in fixed:
                raise ScorepadError(f"{pair_name(pair)} are not one of the fixed pairs.")


def _twice(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)
