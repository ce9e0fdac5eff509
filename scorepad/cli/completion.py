"""What the shell offers at the Tab key."""

from collections.abc import Iterable

import click

from scorepad.cli.choosing import chosen_game
from scorepad.errors import ScorepadError
from scorepad.rules.cards import SUITS
from scorepad.rules.sheet import RULES
from scorepad.storage import home
from scorepad.storage.games import load
from scorepad.storage.sheets import sheet_files


def players(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    try:
        path = chosen_game(context.params.get("game"))
        return _starting(typed, load(path).table.players if path else ())
    except ScorepadError:
        return []


def whose(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [f"{player}=" for player in players(context, parameter, typed)]


def games(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, [path.stem for path in home.saved_games()])


def sheets(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, [path.stem for path in sheet_files().values()])


def rule_keys(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, [f"{key}=" for key in RULES])


def suits(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, map(str, SUITS))


def _starting(typed: str, choices: Iterable[str]) -> list[str]:
    return [choice for choice in choices if choice.casefold().startswith(typed.casefold())]
