"""Starting a game: for `new`, for `play`, and for a command that finds none."""

import datetime
import re
from pathlib import Path

from scorepad.cli import console
from scorepad.cli.open_prompt import at_the_prompt
from scorepad.entry.setup import USUAL_SHEETS, Setup, rematch, seats, start
from scorepad.notation.house_rules import read_house_rules
from scorepad.notation.players import Players, read_players, split_names
from scorepad.report import documents
from scorepad.report.games import started_lines
from scorepad.rules.game import Game, Standings
from scorepad.storage.games import games
from scorepad.storage.sheets import new_sheet, sheet_files
from scorepad.storage.shelves import GAMES, environments_game

_PLAYERS = "Players, clockwise (Enter for Us and Them)"


def ask_and_begin() -> Path:
    return begin(seat(Setup(), ask=True), None)


def seat(setup: Setup, ask: bool) -> Game:
    """A new game, asking who plays if nobody was named and `ask` allows it."""
    return _seated(with_names(setup) if ask and not setup.names else setup)


def with_names(setup: Setup) -> Setup:
    def read(text: str) -> Setup:
        names = split_names(text)
        if len(names) == 1:  # "Ruth and Walt" cannot be partners, with nobody to play against
            names = re.split(r"(?i)\s+(?:and|&)\s+", text.strip())
        named = setup._replace(names=names)
        _seated(named)
        return named

    # Check the options before asking, since no answer could mend a bad one.
    new_sheet(setup.sheet)
    read_house_rules(setup.rules)
    return console.ask_until_right(_PLAYERS, read)


def players_of(setup: Setup) -> Players:
    sides = setup.house_rules.get("sides", new_sheet(setup.sheet).sides)
    return read_players(setup.names, sheet_files(), sides if isinstance(sides, int) else 0)


def seat_again(last: Standings, setup: Setup) -> Game:
    return rematch(last, setup, datetime.date.today())


def named_path(name: str | None) -> Path | None:
    """The file for a new game, if --game or the environment names one."""
    name = environments_game() if name is None else name
    return None if name is None else GAMES.path(name)


def begin(game: Game, path: Path | None, as_json: bool = False) -> Path:
    paths = [path] if path else GAMES.free_paths(str(game.date))
    path, standings = games.create(game, paths, then=switch_to)
    console.show(as_json, lambda: documents.game(path, standings), started_lines(path, standings))
    return path


def switch_to(path: Path) -> None:
    GAMES.make_current(path)
    if prompt := at_the_prompt():
        prompt.game = path
    if (name := environments_game()) and GAMES.find(name) != path:
        console.warn(
            f"SCOREPAD_GAME is set, so other commands will go on using {name}. Unset it to use this game."
        )


def _seated(setup: Setup) -> Game:
    rules, players = setup.house_rules, players_of(setup)
    count = len(players.names)
    # If the rules make each name a side, the number of names is not the number of players.
    playing = rules.get("players", count) if rules.get("sides") == count else count
    usual = next((name for many, name in USUAL_SHEETS.items() if many == playing), "standard")
    sheet = new_sheet(setup.sheet, lambda own: seats(players, own.rules), usual)
    return start(players, sheet, setup, datetime.date.today())
