"""Filtering the saved games by player and by date."""

import datetime
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from scorepad.notation.dates import Period, read_period
from scorepad.notation.names import find_name, names_starting
from scorepad.rules.game import Standings
from scorepad.rules.table import folded
from scorepad.storage.games import everyone_in, games


class Sieve(NamedTuple):
    player: str | None = None
    since: str | None = None
    until: str | None = None

    @property
    def nothing(self) -> str:
        """What to say if no game is left."""
        if self == Sieve():
            return "No saved games yet. `scorepad play` or `scorepad new` starts one."
        return "No saved game is for that player and those days."

    @property
    def period(self) -> Period:
        return read_period(self.since, self.until, datetime.date.today())

    def wants(self, paths: Sequence[Path]) -> Callable[[Standings], bool]:
        """The test for a game. The player is looked for among these files."""
        period = self.period
        player = None if self.player is None else _meant(self.player, paths)
        return lambda now: period.has(now.game.date) and (player is None or player in everyone_in(now))


def _meant(typed: str, paths: Sequence[Path]) -> str:
    """The folded name that `typed` means among all the games, so that Ann's are never mixed with Anne's."""
    known = {
        fold: name
        for _, now in games.load_all(paths, lambda _: None)
        for fold, name in everyone_in(now).items()
    }
    names = list(known.values())
    return folded(names[find_name(typed, names)] if names_starting(typed, names) else typed)
