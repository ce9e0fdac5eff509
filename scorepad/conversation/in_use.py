"""Which game and which sheet a command means."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from scorepad.conversation import console
from scorepad.conversation.sitting import Sitting
from scorepad.errors import ScorepadError
from scorepad.notation.cards import read_trump
from scorepad.notation.house_rules import with_settings
from scorepad.report.layout import dim
from scorepad.report.words import where_it_stands
from scorepad.rules.cards import Suit
from scorepad.rules.game import Standings
from scorepad.rules.sheet import Sheet
from scorepad.storage.games import games
from scorepad.storage.keeper import Keeper
from scorepad.storage.sheets import new_sheet
from scorepad.storage.shelves import GAMES, environments_game
from scorepad.wording import for_a_shell

STALE_HOURS = 12


class InUse(NamedTuple):
    sheet: Sheet
    trump: Suit | None
    game: Standings | None  # the one that the sheet comes from, if any

    @property
    def players(self) -> Sequence[str]:
        return self.game.table.players if self.game else ()

    @property
    def source_lines(self) -> list[str]:
        if self.game is None:
            return []
        which = "last game, which is over" if self.game.win else "game being played"
        return [dim(f"The sheet is that of the {which}. For another, add --sheet NAME.")]


def chosen_game(sitting: Sitting, name: str | None) -> Path | None:
    if name is not None:
        return GAMES.find(name)
    if sitting.game:
        return sitting.game
    if name := environments_game():
        return GAMES.find(name)
    return GAMES.current()


def needed_game(sitting: Sitting, name: str | None) -> Path:
    """The game a command works on. A terminal is offered a new one if there is none."""
    if path := chosen_game(sitting, name):
        return checked_for_loss(sitting, path)
    if refusal := no_current_game():
        raise refusal
    from scorepad.conversation import asking, new_game  # they are slow to load, and seldom needed

    if not (sitting.can_ask and asking.agrees("There is no game yet. Start one? (Y/n)", by_default=True)):
        raise ScorepadError("there is no game yet. Start one with:\n  scorepad new Ann Bob Cal Dee")
    return new_game.ask_and_begin(sitting)


def no_current_game() -> ScorepadError | None:
    """The error for when none of the saved games is the current one; None if there are no games."""
    if not (last := GAMES.latest()):
        return None
    command = f"scorepad resume {for_a_shell(GAMES.name(last))}"
    return ScorepadError(f"no game is the current one. To go back to the last played:\n  {command}")


def checked_for_loss(sitting: Sitting, path: Path, keeper: Keeper[Any, Any] = games) -> Path:
    """Return the path, warning once if its file has lost saved changes."""
    warning = keeper.setback(path)
    if warning and warning != sitting.warned:
        console.warn(warning)
    sitting.warned = warning
    return path


def stale_warnings(idle_hours: float) -> Iterator[str]:
    if idle_hours >= STALE_HOURS:
        idle = f"{idle_hours:.0f} hours" if idle_hours < 48 else f"{idle_hours // 24:.0f} days"
        yield f"this game had not been touched for {idle}. If tonight's is another: scorepad new"


def sheet_in_use(
    sitting: Sitting, game: str | None, sheet: str | None, rules: Sequence[str], trump: str | None = None
) -> InUse:
    """For commands that need no game: the sheet and trump that were typed, or else the game's."""
    now = _game_if_it_opens(sitting, game) if sheet is None else None
    in_use = with_settings(now.table.sheet if now else new_sheet(sheet), rules)
    if trump is not None:
        return InUse(in_use, read_trump(trump), now)
    if now and now.open and not now.win:
        return InUse(in_use, now.open.deal.trump, now)
    return InUse(in_use, None, now)


def current_game_lines(sitting: Sitting) -> list[str]:
    with suppress(ScorepadError):
        now = _game_if_it_opens(sitting, None)
        if now and now.win:
            return ["", f"The last game: {where_it_stands(now)}", "`scorepad play` starts another."]
        if now:
            return ["", f"The current game: {where_it_stands(now)}", "`scorepad play` carries on with it."]
    return []


def _game_if_it_opens(sitting: Sitting, name: str | None) -> Standings | None:
    path = chosen_game(sitting, name)
    if path and (name is not None or os.path.lexists(path)):
        try:
            return games.load(checked_for_loss(sitting, path))
        except ScorepadError as error:
            if name is not None:
                raise
            console.warn(f"not using the current game's rules, as it does not open.\n{error}")
    return None
