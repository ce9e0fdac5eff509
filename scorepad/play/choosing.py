"""Which game and which sheet a command means, and advice where that seems to be the wrong sheet."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from scorepad.doubts import Readings
from scorepad.messages import ScorepadError, WrongSheet, for_a_shell, listed
from scorepad.notation.cards import read_trump
from scorepad.notation.house_rules import with_settings
from scorepad.report.layout import dim
from scorepad.report.words import where_it_stands
from scorepad.rules.cards import Suit
from scorepad.rules.game import Standings
from scorepad.rules.sheet import Sheet
from scorepad.sitting import Sitting
from scorepad.storage.files import last_played
from scorepad.storage.games import games
from scorepad.storage.home import GAMES, environments_game
from scorepad.storage.sheets import built_in_sheets, load_sheet, new_sheet
from scorepad.terminal import console
from scorepad.terminal.saving import settle_any_loss, staleness, warn_of_any_loss

T = TypeVar("T")
_RECENT_GAMES = 30  # to look through for last time's sheet, since opening them all would be a wait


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
    if path := chosen_game(sitting, name):
        return path
    raise no_current_game() or ScorepadError(
        "there is no game yet. Start one with:\n  scorepad new Ann Bob Cal Dee"
    )


def game_to_read(sitting: Sitting, name: str | None) -> Path:
    return warn_of_any_loss(games, needed_game(sitting, name))


def game_to_change(sitting: Sitting, name: str | None) -> Path:
    path = needed_game(sitting, name)
    sitting.asker.settle(doubts_about_choosing(sitting, name, path), "Change that game?")
    settle_any_loss(sitting.asker, games, path)
    return path


def doubts_about_choosing(sitting: Sitting, name: str | None, path: Path) -> list[str]:
    """The current game may be last week's. One that is named is surely meant."""
    is_named = name is not None or sitting.game or environments_game()
    return [] if is_named else staleness("game", path)


def no_current_game() -> ScorepadError | None:
    """The error for when none of the saved games is the current one; None if there are no games."""
    if not (last := GAMES.latest()):
        return None
    command = f"scorepad resume {for_a_shell(GAMES.name(last))}"
    return ScorepadError(f"no game is the current one. To go back to the last played:\n  {command}")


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
            return games.load(warn_of_any_loss(games, path))
        except ScorepadError as error:
            if name is not None:
                raise
            console.warn(f"not using the current game's rules, as it does not open.\n{error}")
    return None


def recent_sheets(playing: int | None = None) -> Iterator[Sheet]:
    """The rules of the games that were played last, or of those that so many played. The latest is first."""
    latest = sorted(GAMES.saved(), key=last_played, reverse=True)[:_RECENT_GAMES]
    for _, now in games.load_all(latest, lambda _: None):
        if playing in (None, now.table.sheet.players):
            yield now.table.sheet


def sheets_to_advise(others: Iterable[Sheet], playing: int | None = None) -> list[Sheet]:
    """The sheets of recent games, as --sheet would find them by name, and then the others."""
    found = {}
    for name in dict.fromkeys(sheet.name for sheet in recent_sheets(playing)):
        with suppress(ScorepadError):
            found[name] = load_sheet(name)
    return [*found.values(), *(sheet for sheet in others if sheet.name not in found)]


def with_sheet_advice(readings: Readings[T], game: Standings) -> Readings[T]:
    """Once a deal has been scored the sheet is not in doubt, so a refusal suggests no other."""
    if isinstance(readings.as_typed, WrongSheet) and not game.deals_played:
        how = "To move the game there: scorepad edit --sheet {0}"
        return readings._replace(as_typed=_advised(readings.as_typed, how))
    return readings


@contextmanager
def advising_a_sheet() -> Iterator[None]:
    """For the commands that need no game, and so take --sheet."""
    try:
        yield
    except WrongSheet as refusal:
        raise _advised(
            refusal, "Add --sheet {0}, or move a game to it with `scorepad edit --sheet {0}`."
        ) from None


def _advised(refusal: WrongSheet, how: str) -> ScorepadError:
    """A table on the wrong sheet needs the right one, and not a house rule, so that is said first."""
    names = [sheet.name for sheet in sheets_to_advise(built_in_sheets()) if refusal.fits(sheet)][:2]
    first, *rest = str(refusal).split("\n")
    if names:
        rest.insert(0, f"It would fit the {listed(names)} sheet. {how.format(for_a_shell(names[0]))}")
    return ScorepadError("\n".join([first, *rest]))
