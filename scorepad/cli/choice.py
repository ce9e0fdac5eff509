"""Which game and which sheet a command means."""

import os
from collections.abc import Sequence
from pathlib import Path

from scorepad.cli import console
from scorepad.cli.console import Prompt, at_the_prompt
from scorepad.errors import ScorepadError
from scorepad.notation.cards import read_trump
from scorepad.notation.house_rules import with_settings
from scorepad.rules.cards import Suit
from scorepad.rules.sheet import Sheet
from scorepad.storage import games
from scorepad.storage.sheets import new_sheet
from scorepad.storage.shelves import GAMES, environments_game
from scorepad.wording import for_a_shell


def chosen_game(name: str | None) -> Path | None:
    if name is not None:
        return GAMES.find(name)
    if (prompt := at_the_prompt()) and prompt.game:
        return prompt.game
    name = environments_game()
    return GAMES.find(name) if name else GAMES.current()


def needed_game(name: str | None) -> Path:
    """The game a command works on. A terminal is offered a new one if there is none."""
    if path := chosen_game(name):
        return checked_for_loss(path)
    if refusal := no_current_game():
        raise refusal
    if not (console.can_ask() and console.agrees("There is no game yet. Start one? (Y/n)", by_default=True)):
        raise ScorepadError("there is no game yet. Start one with:\n  scorepad new Ann Bob Cal Dee")
    from scorepad.cli import new_game  # seldom needed, and it needs this module

    return new_game.ask_and_begin()


def no_current_game() -> ScorepadError | None:
    """What to say where there are games, but none is marked as the current one."""
    if not (last := GAMES.latest()):
        return None
    command = f"scorepad resume {for_a_shell(GAMES.name(last))}"
    return ScorepadError(f"no game is the current one. To go back to the last played:\n  {command}")


def checked_for_loss(path: Path) -> Path:
    """Having warned, if an older copy of the game was put back. Inside `play`, once is enough."""
    warning, prompt = games.setback(path), at_the_prompt() or Prompt()
    if warning and warning != prompt.warned:
        console.warn(warning)
    prompt.warned = warning
    return path


def sheet_and_trump(
    game: str | None, name: str | None, rules: Sequence[str], trump: str | None
) -> tuple[Sheet, Suit | None]:
    """As `sheet_in_use`, with a trump that was typed in place of the open deal's."""
    sheet, deals_trump = sheet_in_use(game, name, rules)
    return sheet, deals_trump if trump is None else read_trump(trump)


def sheet_in_use(game: str | None, name: str | None, rules: Sequence[str]) -> tuple[Sheet, Suit | None]:
    """For commands that need no game: the sheet named, else the game's, with the trump of its open deal."""
    path = chosen_game(game) if name is None else None
    if path and (game is not None or os.path.lexists(path)):
        try:
            standings = games.load(checked_for_loss(path))
        except ScorepadError as error:
            if game is not None:
                raise
            console.warn(f"not using the current game's rules, as it does not open.\n{error}")
        else:
            in_play = None if standings.win else standings.open
            return with_settings(standings.table.sheet, rules), in_play.deal.trump if in_play else None
    return with_settings(new_sheet(name), rules), None
