"""`play`: one prompt that stays open all game."""

import os
from pathlib import Path
from typing import Any

from scorepad.cli import choice, console, new_game, options
from scorepad.cli.command import command
from scorepad.cli.prompt import keep_score
from scorepad.cli.sitting_down import again_or_anew, show_and_carry_on, sit_down
from scorepad.entry.setup import Setup
from scorepad.errors import ScorepadError
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES
from scorepad.wording import closest


@command("play", "play Ann Bob Cal Dee --sheet simplified")
@options.setup
@options.game()
def play(game: str | None, **typed: Any) -> None:
    """Keep a whole game at one prompt.

    It asks for each deal's bid, meld and tricks, and saves every answer. Alone it carries on with
    the current game; with names or rules, as for `new`, it starts another. Type `help` at any
    question.
    """
    keep_score(lambda: _sit_down(game, Setup(**typed)))


def _sit_down(game: str | None, setup: Setup) -> Path:
    path, carrying_on, named = choice.chosen_game(game), setup == Setup(), new_game.named_path(game)
    if path and carrying_on and os.path.lexists(path):
        if console.can_ask() and named is None and (last := games.load(path)).win:
            return again_or_anew(last)
        return show_and_carry_on(path)
    if path and carrying_on:
        _say_it_is_gone(path, is_current=named is None)
    elif carrying_on and (no_current := choice.no_current_game()):
        console.warn(no_current)
    return (
        sit_down(setup, named) if console.can_ask() else new_game.begin(new_game.seat(setup, ask=True), named)
    )


def _say_it_is_gone(path: Path, is_current: bool) -> None:
    """Warn that the game is missing, unless it was asked for by a name unlike any saved game's."""
    try:
        games.load(path)
    except ScorepadError as error:
        if is_current or closest(path.stem, [saved.stem for saved in GAMES.saved()]):
            console.warn(f"{error}\nName the players to start a new game, or type quit.")
