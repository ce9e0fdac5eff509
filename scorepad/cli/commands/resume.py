"""`resume`: going back to a game."""

from itertools import islice
from pathlib import Path

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.conversation import console, new_game
from scorepad.conversation.asking import numbered
from scorepad.conversation.in_use import checked_for_loss
from scorepad.conversation.sitting import Sitting
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.layout import dim
from scorepad.report.pad import pad_lines
from scorepad.report.words import totals
from scorepad.storage.files import last_played
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES
from scorepad.wording import harmless

_MOST_LISTED = 9


@command("resume", "resume 2026-01-31", "resume friday.toml")
@click.argument("game", required=False, shell_complete=completion.saved_games)
@options.as_json
def resume(sitting: Sitting, game: str | None) -> None:
    """Make a saved game the current one.

    Alone, it lists the unfinished games and asks which.
    """
    if game is None and not sitting.can_ask:
        raise click.UsageError("say which game. `scorepad games` lists them.")
    path = _asked_for() if game is None else GAMES.find(game)
    now = games.load(checked_for_loss(sitting, path))
    new_game.switch_to(sitting, path)
    sitting.show(lambda: documents.game(path, now), pad_lines(now))


def _asked_for() -> Path:
    saved = games.load_all(sorted(GAMES.saved(), key=last_played, reverse=True), console.warn)
    unfinished = list(islice(((path, now) for path, now in saved if not now.win), _MOST_LISTED + 1))
    if not unfinished:
        raise ScorepadError(
            "no game is unfinished. `scorepad games` lists them all, and `scorepad play` starts one."
        )
    if unfinished[_MOST_LISTED:]:
        console.say([dim("These are the latest. `scorepad games` lists them all.")])
    names = [harmless(GAMES.name(path)) for path, _ in unfinished[:_MOST_LISTED]]
    rows = [f"{name}: {totals(now)}" for name, (_, now) in zip(names, unfinished, strict=False)]
    path, _ = unfinished[numbered(rows, names, on_enter=0) or 0]
    return path
