"""Who sits where, and the sheet they play by."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from scorepad.messages import ScorepadError, listed, quoted
from scorepad.rules.sheet import Sheet

# A player or a side, as seat numbers counted clockwise from 0: (1,) is a player, and (1, 3) is a side.
# Deals are kept by seat, so nothing in them depends on a name.
Who = tuple[int, ...]
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


@dataclass(frozen=True)
class Table:
    players: tuple[str, ...]  # names in clockwise order, or one name for each side, such as Us and Them
    sheet: Sheet

    def __post_init__(self) -> None:
        self._check_number()
        folds = [folded(name) for name in self.names.values()]
        for name, fold in zip(self.names.values(), folds, strict=True):
            if folds.count(fold) > 1:
                raise ScorepadError(f"two players or sides are called {quoted(name)}. Add an initial to one.")

    def _check_number(self) -> None:
        count, sheet = len(self.players), self.sheet
        if count in (sheet.players, sheet.side_count):
            return
        sides = f", or {NUMBERS[sheet.side_count]} sides" if sheet.has_partners else ""
        given = f"{count}: {listed(map(quoted, self.players), 'and')}" if 0 < count < 10 else count
        other = ""
        if count == 7 or count > 8:
            other = "\nFor more than one table, or with some sitting out: scorepad club new"
        raise ScorepadError(
            f"{sheet.under('players', 'sides')}, give the names of {NUMBERS[sheet.players]} players{sides}, "
            f"not {given}.{other}"
        )

    @cached_property
    def seats(self) -> tuple[Who, ...]:
        return members(tuple(range(len(self.players))))

    @cached_property
    def sides(self) -> tuple[Who, ...]:
        """The seats of each side. Partners sit alternately, and a side of one equals its player."""
        count = self.sheet.side_count
        return tuple(tuple(range(first, len(self.players), count)) for first in range(count))

    @cached_property
    def as_teams(self) -> dict[Who, Who]:
        return {side: side for side in self.sides}

    @cached_property
    def names(self) -> dict[Who, str]:
        """What each player and each side is called."""
        return {who: self.name(who) for who in (*self.seats, *self.sides)}

    def name(self, who: Who) -> str:
        """The joined names of any players, even those who are partners for only one deal."""
        return " & ".join(self.players_of(who))

    @cached_property
    def named(self) -> dict[str, Who]:
        return {name: who for who, name in self.names.items()}

    @property
    def side_names(self) -> list[str]:
        return [self.names[side] for side in self.sides]

    @property
    def hands_to_a_name(self) -> int:
        """How many players each name stands for: 1, unless only the sides are named."""
        return self.sheet.players // len(self.players)

    def with_players(self, players: tuple[str, ...]) -> "Table":
        """The table with these players in its seats, or unchanged if none are given."""
        return Table(players, self.sheet) if players else self

    def is_several(self, who: Who) -> bool:
        return len(who) * self.hands_to_a_name > 1

    def players_of(self, who: Who) -> list[str]:
        return [self.players[seat] for seat in who]

    def side_of(self, who: Who) -> Who:
        return self.sides[who[0] % len(self.sides)]

    def clockwise_from(self, player: Who) -> tuple[Who, ...]:
        return self.seats[player[0] :] + self.seats[: player[0]]

    def left_of(self, player: Who) -> Who:
        return self.clockwise_from(player)[1]

    def sides_from(self, player: Who) -> list[Who]:
        """The sides in clockwise order, starting with this player's."""
        return [self.side_of(seat) for seat in self.clockwise_from(player)[: len(self.sides)]]

    def partners_from(self, player: Who, side: Who) -> list[Who]:
        """A side's players in clockwise order, starting from this player's seat."""
        return [seat for seat in self.clockwise_from(player) if seat in members(side)]


def members(who: Who) -> tuple[Who, ...]:
    return tuple([(seat,) for seat in who])


def folded(name: str) -> str:
    """A name as it is compared: the same whatever its case, accents' encoding or invisible marks."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name)
        name = "".join(char for char in letters if unicodedata.category(char) != "Cf")
    return " ".join(name.casefold().split())
