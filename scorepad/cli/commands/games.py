"""`games`: listing saved games, and renaming or deleting one."""

from pathlib import Path
from typing import Any

import click

from scorepad.cli import choice, completion, console, options
from scorepad.cli.command import command
from scorepad.cli.open_prompt import at_the_prompt
from scorepad.cli.sieve import Sieve
from scorepad.errors import ScorepadError
from scorepad.report import documents
from scorepad.report.games import games_lines
from scorepad.storage import home
from scorepad.storage.files import last_played
from scorepad.storage.games import games
from scorepad.storage.shelves import GAMES, NIGHTS
from scorepad.wording import for_a_shell, harmless, quoted


@command("games", "games --player Ann --since 2026-01-01", "games --delete practice", name="games")
@options.sifting
@options.single(
    "--rename", metavar="OLD=NEW", shell_complete=completion.saved_games, help="Give a game another name."
)
@options.single("--delete", metavar="GAME", shell_complete=completion.saved_games, help="Put a game aside.")
@options.single("--undelete", metavar="GAME", help="Bring it back.")
@options.as_json
def list_games(
    rename: str | None, delete: str | None, undelete: str | None, as_json: bool, **typed: Any
) -> None:
    """List the saved games, the last played first."""
    sieve, changes = Sieve(**typed), [change for change in (rename, delete, undelete) if change is not None]
    if len(changes) > 1 or (changes and sieve != Sieve()):
        raise click.UsageError("--rename, --delete and --undelete each go alone.")
    done = _change(rename, delete, undelete) if changes else None
    paths = sorted(GAMES.saved(), key=last_played, reverse=True)
    chosen = choice.chosen_game(None)
    marked = chosen and home.identity(home.as_on_disk(chosen))
    current = next((path for path in paths if home.identity(path) == marked), None)
    saved = sieve.sift(paths)
    lines = [done] if done else games_lines(saved, current, GAMES.folder, sieve.nothing)
    console.show(as_json, lambda: documents.game_list(saved, current), lines)


def _change(rename: str | None, delete: str | None, undelete: str | None) -> str:
    from scorepad.storage.moving import Mover  # imported here, since listing does not need it

    moving = Mover(games, console.warn)
    if undelete is not None:
        back = moving.undelete(undelete)
        if GAMES.current() is None:
            GAMES.make_current(back)
        return f"{_name(back)} is back."
    if delete is not None:
        moving.delete(path := _movable(delete, to_delete=True))
        return f"Put aside. To bring it back: scorepad games --undelete {for_a_shell(_name(path))}"
    old, equals, new = (rename or "").rpartition("=")
    if not equals:
        raise ScorepadError(f"cannot read {quoted(rename)} as a change of name. Write OLD=NEW.")
    path, prompt = _movable(old), at_the_prompt()
    renamed = moving.rename(path, new)
    if prompt and prompt.game == path:
        prompt.game = renamed
    return f"{_name(path)} is now {_name(renamed)}."


def _movable(name: str, to_delete: bool = False) -> Path:
    from scorepad.club.saved import night_of

    path, prompt = GAMES.existing(name), at_the_prompt()
    if night := night_of(path, console.warn):
        raise ScorepadError(
            f"{_name(path)} belongs to the club night {NIGHTS.name(night)}, so it stays as it is.\n"
            "`scorepad club score --delete` takes its table out of the night."
        )
    if to_delete and prompt and prompt.game == path:
        raise ScorepadError("that is the game being played. Leave `play` first.")
    return path


def _name(path: Path) -> str:
    return harmless(GAMES.name(path))
