"""What `play` asks before the first deal: whether to carry on, who is playing, and which game."""

import datetime
import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from scorepad.conversation import console, new_game
from scorepad.conversation.asking import numbered, yes_or_no
from scorepad.conversation.in_use import STALE_HOURS, chosen_game, no_current_game, stale_warnings
from scorepad.conversation.interview import (
    interview,
    keep_sheet,
    say_how_to_answer,
    starting_sheet,
    suggested_name,
)
from scorepad.conversation.sitting import Sitting
from scorepad.entry.interview import chosen
from scorepad.entry.setup import Setup, can_seat, start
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
from scorepad.wording import closest, listed


def game_to_play(sitting: Sitting, name: str | None, setup: Setup) -> Path:
    """With nothing typed about a new game, `play` carries on with the one that there is."""
    path = chosen_game(sitting, name)
    named = new_game.named_path(name)
    if setup == Setup() and path and os.path.lexists(path):
        if sitting.can_ask and named is None and games.load(path).win:
            return _again_or_anew(sitting, games.load(path))
        return show_and_carry_on(path)
    if setup == Setup():
        _say_why_there_is_none(path, is_current=named is None)
    if sitting.can_ask:
        return sit_down(sitting, setup, named)
    return new_game.begin(sitting, new_game.set_up(new_game.with_names(setup)), named)


def _say_why_there_is_none(path: Path | None, is_current: bool) -> None:
    """Warn that the game is missing, unless it was asked for by a name unlike any saved game's."""
    if path is None:
        if none_is_current := no_current_game():
            console.warn(none_is_current)
        return
    try:
        games.load(path)
    except ScorepadError as error:
        if is_current or closest(path.stem, [saved.stem for saved in GAMES.saved()]):
            console.warn(f"{error}\nName the players to start a new game, or type quit.")


def sit_down(sitting: Sitting, setup: Setup, path: Path | None) -> Path:
    """Start a game at a terminal, or carry on with the same one. Nothing is saved until all is settled."""
    names_were_asked = not setup.names
    setup = new_game.with_names(setup)
    game = new_game.set_up(setup)
    players = new_game.players_of(setup)
    two_handed = []
    if _may_be_two_people(game) and not (_names_a_sheet(setup) or setup.rules):
        two_handed = _games_for(players, setup, two_play=True)
    if path is None and (current := _to_carry_on(sitting, [game, *two_handed])):
        return show_and_carry_on(current)
    default = default_sheet()
    is_settled = _names_a_sheet(setup) or (default is not None and can_seat(players, default.rules))
    sitting.sheet_was_chosen = is_settled or bool(setup.rules)
    two_play = bool(two_handed) and _are_two_people(game.table)
    if two_play:
        game = two_handed[-1]
        is_settled = False
        sitting.sheet_was_chosen = True
    if names_were_asked and not is_settled:
        game = _chosen_from_the_list(sitting, _games_for(players, setup, two_play), game, players, setup)
    return new_game.begin(sitting, game, path)


def _again_or_anew(sitting: Sitting, last: Standings) -> Path:
    """After a finished game."""
    console.say([f"The last game: {where_it_stands(last)}"])
    if yes_or_no(f"Play again with {listed(last.table.players, 'and')}, by the same rules?", on_enter=True):
        sitting.sheet_was_chosen = True
        return new_game.begin(sitting, new_game.set_up_again(last, Setup()), None)
    return sit_down(sitting, Setup(), None)


def _names_a_sheet(setup: Setup) -> bool:
    return setup.sheet is not None or bool(os.environ.get("SCOREPAD_SHEET"))


def _to_carry_on(sitting: Sitting, fresh: list[Game]) -> Path | None:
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
    new_game.switch_to(sitting, path)
    return path


def _seats_and_rules(game: Game) -> object:
    return list(map(folded, game.table.players)), game.table.sheet.rules


def _may_be_two_people(game: Game) -> bool:
    names = set(map(folded, game.table.players))
    are_us_and_them = names <= english.OTHER_CASE.keys()
    return len(names) == 2 and game.table.sheet.players > 2 and not are_us_and_them


def _are_two_people(table: Table) -> bool:
    def read(text: str) -> bool:
        answer = re.sub(r"^(two|2) ", "", tidy(text).lower())
        if answer in ("people", "sides"):
            return answer == "people"
        return chosen(answer, {"players": True, "teams": False})

    question = f"Are {listed(table.players, 'and')} two players, or two teams? [players]"
    return console.ask_until_right(question, read)


def _games_for(players: Players, setup: Setup, two_play: bool) -> list[Game]:
    """A game on each sheet that fits the names, or can be fitted to them. The table's own come first."""
    built_in = built_in_sheets()
    fitting = [sheet for sheet in built_in if can_seat(players, sheet.rules)]
    for_four = [sheet for sheet in built_in if sheet.players == 4]
    found: dict[str, Game] = {}
    listed_rules = []  # of built-in sheets: for three, standard comes to the same as cutthroat
    for sheet in *own_sheets(), *fitting, *for_four:
        with suppress(ScorepadError):
            game = start(players, sheet, setup, datetime.date.today())
            rules = {**game.table.sheet.rules, "pass_cards": game.table.sheet.cards_passed}
            if rules not in listed_rules and (rules["players"] == 2) == two_play:
                found.setdefault(sheet.name, game)
            if sheet in built_in:
                listed_rules.append(rules)
    return list(found.values())


def _chosen_from_the_list(
    sitting: Sitting, choices: list[Game], usual: Game, players: Players, setup: Setup
) -> Game:
    if len(choices) < 2:
        return usual
    place = _which_game(sitting, choices, usual)
    is_new = place == len(choices)
    game = _by_their_own_rules(usual, players, setup) if is_new else choices[place]
    sheet = game.table.sheet
    remembers = default_sheet() is None and _wants_it_remembered(sheet)
    if is_new:
        keep_sheet(sheet, sheet.name)
    if remembers:
        set_default(sheet.name)
    return game


def _which_game(sitting: Sitting, choices: list[Game], usual: Game) -> int:
    """The place in the list that is chosen. The one after the last is for other rules."""
    names = [game.table.sheet.name for game in choices]
    rows = [f"{sheet_in_brief(game.table.sheet)} ({game.table.sheet.name})" for game in choices]
    on_enter = names.index(usual.table.sheet.name) if usual.table.sheet.name in names else 0
    console.say(["Which game do you play?"])
    place = numbered([*rows, "Something else: answer some questions"], names, on_enter)
    if place is None:
        return on_enter
    sitting.sheet_was_chosen = True
    return place


def _by_their_own_rules(usual: Game, players: Players, setup: Setup) -> Game:
    say_how_to_answer()
    sheet = interview(starting_sheet(usual.table.sheet.players))
    name = console.ask_until_right(f"A name for these rules [{suggested_name()}]", _sheet_name)
    return start(players, replace(sheet, name=name), setup, datetime.date.today())


def _sheet_name(text: str) -> str:
    return own_sheets_path(text.strip() or suggested_name()).stem


def _wants_it_remembered(sheet: Sheet) -> bool:
    return bool(yes_or_no(f"Always play {sheet.name}, without asking?", on_enter=False))


def show_and_carry_on(path: Path) -> Path:
    console.say(pad_lines(games.load(path)))
    for warning in stale_warnings(idle_hours(path)):
        console.warn(warning)
    return path
