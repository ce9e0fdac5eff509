"""`games`: the list of saved games."""

from scorepad.cli import choosing, console, options
from scorepad.cli.command import command
from scorepad.report import documents
from scorepad.report.games import games_lines
from scorepad.storage import games, home


@command("games", name="games")
@options.as_json
def list_games(as_json: bool) -> None:
    """List the saved games, the last played first."""
    saved = list(
        games.load_all(sorted(home.saved_games(), key=games.last_played, reverse=True), console.skipped)
    )
    current = choosing.chosen_game(None)
    console.show(
        as_json, lambda: documents.games(saved, current), games_lines(saved, current, home.games_folder())
    )
