"""`resume`: going back to a game."""

import click

from scorepad.cli import completion, console, new_game, options
from scorepad.cli.choice import checked_for_loss
from scorepad.cli.command import command
from scorepad.report import documents
from scorepad.report.pad import pad_lines
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES


@command("resume 2026-01-31", "resume friday.toml")
@click.argument("game", shell_complete=completion.saved_games)
@options.as_json
def resume(game: str, as_json: bool) -> None:
    """Make a saved game the current one."""
    path = GAMES.find(game)
    now = games.load(checked_for_loss(path))
    new_game.switch_to(path)
    console.show(as_json, lambda: documents.game(path, now), pad_lines(now))
