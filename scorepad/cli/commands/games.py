"""`games`: listing saved games, and renaming or deleting one."""

from typing import Any

import click

from scorepad.cli import completion, options, putting_aside
from scorepad.cli.command import command
from scorepad.play.choosing import chosen_game
from scorepad.report import documents
from scorepad.report.games import games_lines
from scorepad.sitting import Sitting
from scorepad.storage import home
from scorepad.storage.files import last_played
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES
from scorepad.storage.sieve import Sieve
from scorepad.terminal import console


@command("games", "games --player Ann --since 2026-01-01", "games --delete practice", name="games")
@options.sifting
@options.single(
    "--rename", metavar="OLD=NEW", shell_complete=completion.saved_games, help="Give a game another name."
)
@options.single("--delete", metavar="GAME", shell_complete=completion.saved_games, help="Put a game aside.")
@options.single("--undelete", metavar="GAME", help="Bring it back.")
@options.as_json
def list_games(
    sitting: Sitting, rename: str | None, delete: str | None, undelete: str | None, **typed: Any
) -> None:
    """List the saved games, the last played first."""
    sieve = Sieve(**typed)
    changes = [change for change in (rename, delete, undelete) if change is not None]
    if len(changes) > 1 or (changes and sieve != Sieve()):
        raise click.UsageError("--rename, --delete and --undelete each go alone.")
    done = _moved(sitting, rename, delete, undelete) if changes else None
    paths = sorted(GAMES.saved(), key=last_played, reverse=True)
    chosen = chosen_game(sitting, None)
    marked = chosen and home.identity(home.as_on_disk(chosen))
    current = next((path for path in paths if home.identity(path) == marked), None)
    is_wanted = sieve.wants(paths)
    saved = ((path, now) for path, now in games.load_all(paths, console.warn) if is_wanted(now))
    lines = [done] if done else games_lines(saved, current, GAMES.folder, sieve.nothing)
    sitting.show(lambda: documents.game_list(saved, current), lines)


def _moved(sitting: Sitting, rename: str | None, delete: str | None, undelete: str | None) -> str:

    if undelete is not None:
        return putting_aside.undelete(games, undelete)
    if delete is not None:
        return putting_aside.delete_game(sitting, delete)
    return putting_aside.rename_game(sitting, rename or "")
