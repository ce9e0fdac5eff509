"""`new` and `play`: sitting down to a game."""

from typing import Any

import click

from scorepad.cli import options
from scorepad.cli.command import command, for_a_prompt
from scorepad.cli.commands import COMMANDS, load_command
from scorepad.entry.games import Setup
from scorepad.play import new_game
from scorepad.play.choosing import game_to_read
from scorepad.play.keeping_score import keep_score
from scorepad.play.sitting_down import game_to_play, start_a_game
from scorepad.sitting import Sitting
from scorepad.storage.games import games
from scorepad.storage.home import GAMES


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
def new(sitting: Sitting, rematch: bool, game: str | None, **typed: Any) -> None:
    """Start a game, and make it the current one.

    Name four players clockwise, so that the first partners the third; or just the two sides.
    Three, five, six and eight get a sheet to suit; two who play each other want --sheet two-hand.
    """
    setup = Setup(**typed)
    if rematch:  # SCOREPAD_GAME names the old game, so it cannot name the new one too
        fresh = new_game.set_up_again(games.load(game_to_read(sitting, None)), setup)
        new_game.begin(sitting, fresh, None if game is None else GAMES.path(game))
    else:
        start_a_game(sitting, setup, new_game.named_path(game))


@command("play", "play Ann Bob Cal Dee --sheet simplified")
@options.setup
@options.game()
@options.yes
def play(sitting: Sitting, game: str | None, **typed: Any) -> None:
    """Keep a whole game at one prompt.

    It asks for each deal's bid, meld and tricks, and saves every answer. Alone it carries on with
    the current game; with names or rules, as for `new`, it starts another. Type `help` at any
    question.
    """
    commands = for_a_prompt(COMMANDS, load_command)
    keep_score(sitting, commands, lambda prompt: game_to_play(prompt, game, Setup(**typed)))
