"""`play`: one prompt that stays open all game."""

from typing import Any

from scorepad.cli import options
from scorepad.cli.command import command
from scorepad.cli.commands import COMMANDS, load_command
from scorepad.cli.prompts import for_a_prompt
from scorepad.conversation.play import keep_score
from scorepad.conversation.sitting import Sitting
from scorepad.conversation.sitting_down import game_to_play
from scorepad.entry.setup import Setup


@command("play", "play Ann Bob Cal Dee --sheet simplified")
@options.setup
@options.game()
def play(sitting: Sitting, game: str | None, **typed: Any) -> None:
    """Keep a whole game at one prompt.

    It asks for each deal's bid, meld and tricks, and saves every answer. Alone it carries on with
    the current game; with names or rules, as for `new`, it starts another. Type `help` at any
    question.
    """
    commands = for_a_prompt(COMMANDS, load_command)
    keep_score(sitting, commands, lambda prompt: game_to_play(prompt, game, Setup(**typed)))
