"""The questions that `play` asks a terminal before the first deal: who is playing, and which game."""

import datetime
import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from scorepad.cli import console, new_game
from scorepad.cli.choice import STALE_HOURS, stale_warnings
from scorepad.cli.interview import interview, keep_sheet, say_how_to_answer, starting_sheet, suggested_name
from scorepad.cli.offers import numbered, yes_or_no
from scorepad.cli.open_prompt import the_prompt
from scorepad.entry.interview import chosen
from scorepad.entry.setup import Setup, seats, start
from scorepad.errors import ScorepadError
from scorepad.notation import english
from scorepad.notation.players import Players
from scorepad.notation.text import tidy
from scorepad.report.pad import pad_lines
from scorepad.report.sheets import sheet_in_brief
from scorepad.report.words import where_it_stands
from scorepad.rules.game import Game, Standings
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, folded
from scorepad.storage.files import idle_hours
from scorepad.storage.games import games
from scorepad.storage.sheets import built_in_sheets, default_sheet, own_sheets, own_sheets_path, set_default
from scorepad.storage.shelves import GAMES
from scorepad.wording import listed

_TWO = {"players": True, "people": True, "teams": False, "sides": False}


def sit_down(setup: Setup, path: Path | None) -> Path:
    """Start a game, or carry on with the very same one. Nothing is saved until all is settled."""
    asks_who = not setup.names
    if asks_who:
        setup = new_game.with_names(setup)
    game, is_chosen = new_game.seat(setup, ask=False), sheet_is_chosen(setup)
    players = new_game.players_of(setup)
    asks_if_two = not is_chosen and _may_be_two_people(game) and not setup.rules
    two_handed = _games_for(players, setup, two_play=True) if asks_if_two else []
    if path is None and (current := _to_carry_on([game, *two_handed])):
        return show_and_carry_on(current)
    default = default_sheet()
    default_fits = default is not None and seats(players, default.rules)
    if asks_if_two and _are_two_people(game.table):
        choices, game, default_fits, is_chosen = two_handed, two_handed[-1], False, True
    else:
        choices = _games_for(players, setup, two_play=False)
    the_prompt().sheet_was_chosen = is_chosen or default_fits or bool(setup.rules)
    if not asks_who or sheet_is_chosen(setup) or default_fits or len(choices) < 2:
        return new_game.begin(game, path)
    game, is_new = _which_game(choices, game, players, setup)
    remembers = default is None and _wants_it_remembered(game.table.sheet)
    if is_new:
        keep_sheet(game.table.sheet, game.table.sheet.name)
    if remembers:
        set_default(game.table.sheet.name)
    return new_game.begin(game, path)


def again_or_anew(last: Standings) -> Path:
    """After a finished game."""
    console.say([f"The last game: {where_it_stands(last)}"])
    if yes_or_no(f"Play again with {listed(last.table.players, 'and')}, by the same rules?", on_enter=True):
        the_prompt().sheet_was_chosen = True
        return new_game.begin(new_game.seat_again(last, Setup()), None)
    return sit_down(Setup(), None)


def sheet_is_chosen(setup: Setup) -> bool:
    return setup.sheet is not None or bool(os.environ.get("SCOREPAD_SHEET"))


def _to_carry_on(fresh: list[Game]) -> Path | None:
    """The current game, if one of these would only start it over, and the table wants to go on with it."""
    path = GAMES.current()
    if path is None or idle_hours(path) >= STALE_HOURS:
        return None
    try:
        now = games.load(path)
    except ScorepadError:
        return None
    if now.win or not now.game.entries or _seats_and_rules(now.game) not in map(_seats_and_rules, fresh):
        return None
    console.say([f"This game is under way: {where_it_stands(now)}"])
    if not yes_or_no("Carry on with it?", on_enter=True):
        return None
    new_game.switch_to(path)
    return path


def _seats_and_rules(game: Game) -> object:
    return list(map(folded, game.table.players)), game.table.sheet.rules


def _may_be_two_people(game: Game) -> bool:
    names = set(map(folded, game.table.players))
    return len(names) == 2 < game.table.sheet.players and not names <= english.OTHER_CASE.keys()


def _are_two_people(table: Table) -> bool:
    def read(text: str) -> bool:
        answer = re.sub(r"^(two|2) ", "", tidy(text).lower())
        return _TWO[
            chosen(answer, {word: word for word in ("players", "teams")}) if answer not in _TWO else answer
        ]

    question = f"Are {listed(table.players, 'and')} two players, or two teams? [players]"
    return console.ask_until_right(question, read)


def _games_for(players: Players, setup: Setup, two_play: bool) -> list[Game]:
    """A game on each sheet that fits the names, or can be fitted to them. The table's own come first."""
    built_in = built_in_sheets()
    fitting = [sheet for sheet in built_in if seats(players, sheet.rules)]
    found: dict[str, Game] = {}
    listed_rules = []  # of built-in sheets: for three, standard comes to the same as cutthroat
    for sheet in *own_sheets(), *fitting, *(sheet for sheet in built_in if sheet.players == 4):
        with suppress(ScorepadError):
            game = start(players, sheet, setup, datetime.date.today())
            rules = {**game.table.sheet.rules, "pass_cards": game.table.sheet.cards_passed}
            if rules not in listed_rules and (rules["players"] == 2) == two_play:
                found.setdefault(sheet.name, game)
            if sheet in built_in:
                listed_rules.append(rules)
    return list(found.values())


def _which_game(choices: list[Game], usual: Game, players: Players, setup: Setup) -> tuple[Game, bool]:
    """The game chosen, and whether its sheet is a new one that is still to be saved."""
    names = [game.table.sheet.name for game in choices]
    rows = [f"{sheet_in_brief(game.table.sheet)} ({game.table.sheet.name})" for game in choices]
    console.say(["Which game do you play?"])
    on_enter = names.index(usual.table.sheet.name) if usual.table.sheet.name in names else 0
    place, is_typed = numbered([*rows, "Something else: answer some questions"], names, on_enter)
    the_prompt().sheet_was_chosen |= is_typed
    if place < len(choices):
        return choices[place], False
    say_how_to_answer()
    sheet = interview(starting_sheet(usual.table.sheet.players))
    name = console.ask_until_right(f"A name for these rules [{suggested_name()}]", _sheet_name)
    return start(players, replace(sheet, name=name), setup, datetime.date.today()), True


def _sheet_name(text: str) -> str:
    return own_sheets_path(text.strip() or suggested_name()).stem


def _wants_it_remembered(sheet: Sheet) -> bool:
    return bool(yes_or_no(f"Always play {sheet.name}, without asking?", on_enter=False))


def show_and_carry_on(path: Path) -> Path:
    console.say(pad_lines(games.load(path)))
    for warning in stale_warnings(idle_hours(path)):
        console.warn(warning)
    return path
