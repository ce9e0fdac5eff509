"""`play`: one prompt that stays open all game."""

from typing import Any

from scorepad.cli import options
from scorepad.cli.command import command, for_a_prompt
from scorepad.cli.commands import COMMANDS, load_command
from scorepad.entry.setup import Setup
from scorepad.play.keeping_score import keep_score
from scorepad.play.sitting_down import game_to_play
from scorepad.sitting import Sitting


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
