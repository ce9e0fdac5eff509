"""Who sits where, and the sheet they play by."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scorepad.errors import ScorepadError, listed, quoted
from scorepad.rules.sheet import Sheet


class Side(NamedTuple):
    """A partnership, or one name that scores alone; such a side is called as its player is."""

    name: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    players: tuple[str, ...]  # clockwise; just two names stand for two partnerships, as Us and Them do
    sheet: Sheet

    def __post_init__(self) -> None:
        self._check_number()
        names = [*self.players, *(side.name for side in self.sides if len(side.players) > 1)]
        folds = [folded(name) for name in names]
        for name, fold in zip(names, folds, strict=True):
            if folds.count(fold) > 1:
                raise ScorepadError(f"two players or sides are called {quoted(name)}. Add an initial to one.")

    def _check_number(self) -> None:
        count = len(self.players)
        if count in ((3,) if self.sheet.players == 3 else (2, 4)):
            return
        wanted = "three players" if self.sheet.players == 3 else "four players, or two sides"
        other = {3: "\nThree play on --sheet cutthroat."}.get(count, "")
        given = f"{count}: {listed(map(quoted, self.players), 'and')}" if 0 < count < 10 else count
        raise ScorepadError(f"the {self.sheet.name} sheet needs the names of {wanted}, not {given}.{other}")

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        count = 3 if len(self.players) == 3 else 2
        groups = (self.players[first::count] for first in range(count))
        return tuple(Side(" & ".join(players), players) for players in groups)

    @cached_property
    def side_number(self) -> dict[str, int]:
        """Each player's name and each side's, with that side's place in `sides`."""
        return {name: number for number, side in enumerate(self.sides) for name in (*side.players, side.name)}

    def side_of(self, name: str) -> Side:
        return self.sides[self.side_number[name]]

    def clockwise_from(self, player: str) -> tuple[str, ...]:
        seat = self.players.index(player)
        return self.players[seat:] + self.players[:seat]

    def left_of(self, player: str) -> str:
        return self.clockwise_from(player)[1]

    def sides_from(self, player: str) -> list[Side]:
        """The sides as they come clockwise: from the bidder, the bidders first."""
        return [self.side_of(name) for name in self.clockwise_from(player)[: len(self.sides)]]

    def partners_from(self, player: str, side: Side) -> list[str]:
        """A side's players as they come clockwise."""
        return [name for name in self.clockwise_from(player) if name in side.players]


def folded(name: str) -> str:
    """A name as it is compared: the same whatever its case, accents' encoding or invisible marks."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name)
        name = "".join(char for char in letters if unicodedata.category(char) != "Cf")
    return " ".join(name.casefold().split())
