"""`new`: starting a game."""

from typing import Any

import click

from scorepad.cli import console, new_game, options
from scorepad.cli.choice import needed_game
from scorepad.cli.command import command
from scorepad.cli.open_prompt import at_the_prompt, the_prompt
from scorepad.entry.setup import Setup
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES


@command(
    "new Ann Bob Cal Dee",
    "new Ann+Cal Bob+Dee --sheet double-deck",
    "new Us Them --target 1000",
    "new --rematch",
)
@options.setup
@click.option("--rematch", is_flag=True, help="Keep the current game's players and rules; the deal moves on.")
@options.game("The new game's name or file. Default: today's date.")
@options.as_json
def new(rematch: bool, game: str | None, as_json: bool, **typed: Any) -> None:
    """Start a game, and make it the current one.

    Name four players clockwise, so that the first partners the third; or just the two sides.
    Three, five, six and eight get a sheet to suit; two who play each other want --sheet two-hand.
    """
    setup = Setup(**typed)
    if rematch:  # SCOREPAD_GAME names the old game, so it cannot name the new one too
        fresh = new_game.seat_again(games.load(needed_game(None)), setup)
        new_game.begin(fresh, None if game is None else GAMES.path(game), as_json)
    elif at_the_prompt() and console.can_ask() and not setup.names:
        from scorepad.cli.sitting_down import sit_down  # the shell's `new` has no use for it

        sit_down(setup, new_game.named_path(game))
    else:
        the_prompt().sheet_was_chosen = setup.sheet is not None
        new_game.begin(new_game.seat(setup, ask=console.can_ask()), new_game.named_path(game), as_json)
