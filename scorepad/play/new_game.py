"""Starting a game."""

import datetime
import re
from pathlib import Path

from scorepad.entry.games import Setup, can_seat, rematch, start, usual_sheet
from scorepad.messages import ScorepadError, for_a_shell, quoted
from scorepad.notation.house_rules import read_house_rules
from scorepad.notation.names import Players, read_players, split_names
from scorepad.report import documents
from scorepad.report.games import started_lines
from scorepad.rules.game import Game, Standings
from scorepad.sitting import Sitting
from scorepad.storage.games import games
from scorepad.storage.home import GAMES, environments_game
from scorepad.storage.saved_text import new_id
from scorepad.storage.sheets import BUILT_IN_NAMES, new_sheet, own_sheet_files
from scorepad.terminal import console

PLAYERS = "Players, clockwise (Enter for Us and Them)"


def play_again(sitting: Sitting, last: Standings) -> Path:
    sitting.sheet_was_chosen = True
    return begin(sitting, set_up_again(last, Setup()), None)


def check_options(setup: Setup) -> None:
    """This comes before any question, since no answer could mend a bad option."""
    new_sheet(setup.sheet)
    read_house_rules(setup.rules)


def named(setup: Setup, text: str) -> Setup:
    """The setup with the players in this answer, provided that they can be seated."""
    names = split_names(text)
    if len(names) == 1:  # "Ruth and Walt" cannot be partners, with nobody to play against
        names = re.split(r"(?i)\s+(?:and|&)\s+", text.strip())
    setup = setup._replace(names=names)
    set_up(setup)
    return setup


def players_of(setup: Setup) -> Players:
    sides = setup.house_rules.get("sides", new_sheet(setup.sheet).sides)
    if setup.names and setup.sheet is None:
        _check_it_is_no_sheet(setup.names[-1])
    return read_players(setup.names, BUILT_IN_NAMES, sides if isinstance(sides, int) else 0)


def _check_it_is_no_sheet(last_name: str) -> None:
    """The table's own sheet may share a player's name, so it is suspected only where --sheet would go."""
    if last_name == last_name.lower() and last_name.casefold() in own_sheet_files():
        raise ScorepadError(
            f"{quoted(last_name)} is a sheet. Write it as --sheet {for_a_shell(last_name)}; "
            "or, if it is a player, give it a capital."
        )


def set_up_again(last: Standings, setup: Setup) -> Game:
    return rematch(last, setup, datetime.date.today())


def named_path(name: str | None) -> Path | None:
    """The file for a new game, if --game or the environment names one."""
    if name is None:
        name = environments_game()
    if name is None:
        return None
    return GAMES.path(name)


def begin(sitting: Sitting, game: Game, path: Path | None) -> Path:
    paths = [path] if path else GAMES.free_paths(str(game.date))
    game = game._replace(id=new_id())
    path, standings = games.create(game, paths, then=lambda saved: switch_to(sitting, saved))
    is_own = game.table.sheet.name.casefold() in own_sheet_files()
    sitting.show(lambda: documents.game(path, standings), started_lines(path, standings, is_own))
    return path


def switch_to(sitting: Sitting, path: Path) -> None:
    GAMES.make_current(path)
    if sitting.is_a_prompt:
        sitting.game = path
    if (name := environments_game()) and GAMES.find(name) != path:
        console.warn(f"SCOREPAD_GAME is set, so other commands still use {name}. Unset it to use this game.")


def set_up(setup: Setup) -> Game:
    """A new game, not yet saved."""
    rules = setup.house_rules
    players = players_of(setup)
    playing: object = len(players.names)
    if rules.get("sides") == playing:  # each name is a side, so the names do not tell how many play
        playing = rules.get("players", playing)
    sheet = new_sheet(setup.sheet, lambda own: can_seat(players, own.rules), usual_sheet(playing))
    return start(players, sheet, setup, datetime.date.today())
