"""What the shell offers at the Tab key."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scorepad.messages import ScorepadError, for_a_shell, harmless
from scorepad.play.choosing import chosen_game
from scorepad.rules.cards import SUITS
from scorepad.rules.rulebook import RULES
from scorepad.storage import home
from scorepad.storage.games import games
from scorepad.storage.home import GAMES, NIGHTS
from scorepad.storage.sheets import sheet_files

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Offers = list[str] | list["CompletionItem"]


def players(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    try:
        path = chosen_game(context.obj, context.params.get("game"))
        return _starting(typed, games.load(path).table.players if path else ())
    except ScorepadError:
        return []


def whose(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [f"{player}=" for player in players(context, parameter, typed)]


def saved_games(_context: click.Context, _parameter: click.Parameter, typed: str) -> Offers:
    return _name_or_file(typed, GAMES.saved())


def saved_nights(_context: click.Context, _parameter: click.Parameter, typed: str) -> Offers:
    return _name_or_file(typed, NIGHTS.saved())


def sheets(_context: click.Context, _parameter: click.Parameter, typed: str) -> Offers:
    return _name_or_file(typed, sheet_files().values())


def rule_keys(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [f"{key}=" for key in _starting(typed, RULES)]


def suits(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, map(str, SUITS))


def _name_or_file(typed: str, known: Iterable[Path]) -> Offers:
    """Offer known names and this folder's TOML files. If none fits, the shell completes a path itself."""
    from click.shell_completion import CompletionItem  # imported here, since only completion needs it

    names = [*(path.stem for path in known), *(path.name for path in home.toml_files(Path()))]
    return _starting(typed, names) or [CompletionItem(typed, type="file")]


def _starting(typed: str, choices: Iterable[str]) -> list[str]:
    offers = [c for c in choices if c.casefold().startswith(typed.casefold()) and c == harmless(c)]
    # zsh and fish quote what they insert. bash does not, unless a quote is open.
    quote_is_open = re.search(r"""(^|\s)("[^"]*|'[^']*)$""", os.environ.get("COMP_WORDS", ""))
    if os.environ.get("_SCOREPAD_COMPLETE") == "bash_complete" and not quote_is_open:
        return list(map(for_a_shell, offers))
    return offers
