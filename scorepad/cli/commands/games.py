"""`games`: the list of saved games."""

from scorepad.cli import choosing, console, options
from scorepad.cli.command import command
from scorepad.report import documents
from scorepad.report.games import games_lines
from scorepad.storage import games, home
from scorepad.storage.keeper import last_played


@command("games", name="games")
@options.as_json
def list_games(as_json: bool) -> None:
    """List the saved games, the last played first."""
    paths = sorted(home.saved_games(), key=last_played, reverse=True)
    chosen = choosing.chosen_game(None)
    marked = chosen and home.identity(home.as_on_disk(chosen))
    current = next((path for path in paths if home.identity(path) == marked), None)
    saved = games.load_all(paths, console.warn)
    console.show(
        as_json, lambda: documents.games(saved, current), games_lines(saved, current, home.games_folder())
    )
