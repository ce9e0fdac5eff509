"""`games` and `resume`: the list of saved games, and going back to one."""

import datetime
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import click

from scorepad.cli import completion, options, putting_aside
from scorepad.cli.command import command
from scorepad.messages import ScorepadError, harmless
from scorepad.notation.dates import Period, read_period
from scorepad.notation.names import find_name, names_starting
from scorepad.play import new_game
from scorepad.play.choosing import chosen_game
from scorepad.report import documents
from scorepad.report.games import games_lines
from scorepad.report.layout import dim
from scorepad.report.pad import pad_lines
from scorepad.report.words import totals
from scorepad.rules.game import Standings
from scorepad.rules.table import folded
from scorepad.sitting import Sitting
from scorepad.storage import home
from scorepad.storage.files import last_played
from scorepad.storage.games import everyone_in, games
from scorepad.storage.home import GAMES
from scorepad.terminal import console
from scorepad.terminal.asking import Asker
from scorepad.terminal.form import numbered_lines, place_in
from scorepad.terminal.saving import warn_of_any_loss

_MOST_LISTED = 9


class Sieve(NamedTuple):
    player: str | None = None
    since: str | None = None
    until: str | None = None

    @property
    def nothing(self) -> str:
        """What to say if no game is left."""
        if self == Sieve():
            return "No saved games yet. `scorepad play` or `scorepad new` starts one."
        return "No saved game is for that player and those days."

    @property
    def period(self) -> Period:
        return read_period(self.since, self.until, datetime.date.today())

    def wants(self, paths: Sequence[Path]) -> Callable[[Standings], bool]:
        """The test for a game. The player is looked for among these files."""
        period = self.period
        player = None if self.player is None else _meant(self.player, paths)
        return lambda now: period.has(now.game.date) and (player is None or player in everyone_in(now))


def _meant(typed: str, paths: Sequence[Path]) -> str:
    """The folded name that `typed` means among all the games, so that Ann's are never mixed with Anne's."""
    known = {
        fold: name
        for _, now in games.load_all(paths, lambda _: None)
        for fold, name in everyone_in(now).items()
    }
    names = list(known.values())
    return folded(names[find_name(typed, names)] if names_starting(typed, names) else typed)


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


@command("resume", "resume 2026-01-31", "resume friday.toml")
@click.argument("game", required=False, shell_complete=completion.saved_games)
@options.as_json
def resume(sitting: Sitting, game: str | None) -> None:
    """Make a saved game the current one.

    Alone, it lists the unfinished games and asks which.
    """
    path = _asked_for(sitting.asker) if game is None else GAMES.find(game)
    now = games.load(warn_of_any_loss(games, path))
    with suppress(OSError):
        path.touch()  # so that the next deal is not doubted as going into an old game
    new_game.switch_to(sitting, path)
    sitting.show(lambda: documents.game(path, now), pad_lines(now))


def _asked_for(asker: Asker) -> Path:
    asker.insist(click.UsageError("say which game. `scorepad games` lists them."))
    saved = games.load_all(sorted(GAMES.saved(), key=last_played, reverse=True), console.warn)
    unfinished = list(islice(((path, now) for path, now in saved if not now.win), _MOST_LISTED + 1))
    if not unfinished:
        raise ScorepadError("no game is unfinished. `scorepad games` lists them all.")
    if unfinished[_MOST_LISTED:]:
        console.say([dim("These are the latest. `scorepad games` lists them all.")])
    names = [harmless(GAMES.name(path)) for path, _ in unfinished[:_MOST_LISTED]]
    rows = [f"{name}: {totals(now)}" for name, (_, now) in zip(names, unfinished, strict=False)]
    console.say(numbered_lines(rows))
    path, _ = unfinished[asker.ask_until_right("Number [1]", partial(place_in, rows, names)) or 0]
    return path
