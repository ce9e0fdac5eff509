"""The options that choose a season, and those that `club season --save` keeps for later."""

import datetime
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.club.ranking import ORDERS
from scorepad.errors import ScorepadError
from scorepad.notation.dates import read_period
from scorepad.storage import files, toml_text
from scorepad.storage.home import as_path, home, is_path, note_down
from scorepad.storage.toml_text import check_keys
from scorepad.wording import harmless, listed

_KEPT = ("since", "until", "sheet", "rank", "min_nights")


class WhichSeason(NamedTuple):
    """The options as they were typed."""

    rank: str | None = None
    min_nights: str | None = None
    since: str | None = None
    until: str | None = None
    sheet: str | None = None
    rules: Sequence[str] = ()

    def with_real_dates(self) -> "WhichSeason":
        """A word such as september would mean another day next year."""
        since, until = read_period(self.since, self.until, datetime.date.today())
        return self._replace(since=str(since) if since else None, until=str(until) if until else None)

    def in_words(self) -> str:
        real = self.with_real_dates()._asdict()
        return ", ".join(f"{key.replace('_', ' ')} {harmless(real[key])}" for key in _KEPT if real[key])


def with_those_kept(typed: WhichSeason) -> WhichSeason:
    """An option that is typed overrides its own."""
    if not os.path.lexists(_file()):
        return typed
    try:
        kept = toml_text.parse(files.decode(files.read_bytes(_file())))
        check_keys(kept, _KEPT)
        untyped: dict[str, Any] = {key: str(kept[key]) for key in kept if getattr(typed, key) is None}
        if untyped.get("rank", "points") not in ORDERS:
            raise ScorepadError(f"rank must be {listed(ORDERS)}.")
        return typed._replace(**untyped).with_real_dates()
    except ScorepadError as error:
        raise ScorepadError(
            f"{error}\nThe season's options are kept in {_file()}. `scorepad club season --save` clears them."
        ) from None


def keep(which: WhichSeason) -> str:
    """Keep these options in place of any others, and say so."""
    if which.sheet and is_path(which.sheet):
        which = which._replace(sheet=str(as_path(which.sheet)))
    real = which.with_real_dates()._asdict()
    note_down(_file(), toml_text.render({key: real[key] for key in _KEPT if real[key]}))
    if not which.in_words():
        return "No options are kept for the season now."
    return "Those options are kept for later. `scorepad club season --save` alone clears them."


def _file() -> Path:
    return home() / "season-options"
