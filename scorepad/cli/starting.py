"""Starting a game: for `new`, for `play`, and for a command that finds none."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scorepad.cli import choosing, console
from scorepad.entry.games import check_no_sheet_is_seated, start
from scorepad.entry.house_rules import read_house_rules
from scorepad.entry.names import read_players, split_names
from scorepad.errors import ScorepadError
from scorepad.report import as_json as documents
from scorepad.report.games import started_lines
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table
from scorepad.storage import games, home
from scorepad.storage.sheets import sheet_files

PLAYERS_PROMPT = "Players, clockwise from the dealer (or Enter for Us and Them)"
_NO_GAME = "there is no game yet. Start one with:\n  scorepad new Ann Bob Cal Dee"


class Seating(NamedTuple):
    """What was typed about a new game."""

    names: Sequence[str] = ()
    dealer: str | None = None
    target: str | None = None
    sheet: str | None = None
    rules: Sequence[str] = ()

    @property
    def house_rules(self) -> list[str]:
        return [*self.rules, *([] if self.target is None else [f"target={self.target}"])]


def needed_game(name: str | None) -> Path:
    """The game a command works on. A terminal is offered a new one if there is none."""
    if path := choosing.chosen_game(name):
        return path
    if not console.can_ask() or console.ask("There is no game yet. Start one? (Y/n)").lower() not in (
        "",
        "y",
        "yes",
    ):
        raise ScorepadError(_NO_GAME)
    return begin(seat(Seating(), ask=True), None)


def seat(seating: Seating, ask: bool) -> Game:
    """A new game, asking who plays if nobody was named and `ask` allows it."""
    if seating.names or not ask:
        return _seated(seating)
    choosing.new_sheet(seating.sheet, seating.house_rules)  # no answer could mend a bad option
    return console.ask_until_right(
        PLAYERS_PROMPT, lambda text: _seated(seating._replace(names=split_names(text)))
    )


def rematch(last: Standings, seating: Seating) -> Game:
    if seating.names or seating.sheet is not None:
        raise ScorepadError(
            "--rematch keeps the players and the sheet. Leave out those, or leave out --rematch."
        )
    sheet = last.table.sheet.with_house_rules(read_house_rules(seating.house_rules))
    dealer = last.dealer if seating.dealer is None else seating.dealer
    return start(Table(last.table.players, sheet), dealer, datetime.date.today())


def named_path(name: str | None) -> Path | None:
    """The file for a new game, if --game or the environment names one."""
    name = choosing.environments_game() if name is None else name
    return None if name is None else home.game_path(name)


def begin(game: Game, path: Path | None, as_json: bool = False) -> Path:
    path, standings = games.create(game, path)
    switch_to(path)
    console.show(as_json, lambda: documents.game(path, standings), started_lines(path, standings))
    return path


def switch_to(path: Path) -> None:
    home.make_current(path)
    choosing.stay_with(path)
    if (name := choosing.environments_game()) and home.find_game(name) != path:
        console.warn(
            f"SCOREPAD_GAME is set, so other commands will go on using {name}. Unset it to use this game."
        )


def _seated(seating: Seating) -> Game:
    check_no_sheet_is_seated(seating.names, sheet_files())
    players = read_players(seating.names)
    sheet = choosing.new_sheet(seating.sheet, seating.house_rules, len(players))
    return start(Table(players, sheet), seating.dealer, datetime.date.today())
