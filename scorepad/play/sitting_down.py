"""What is asked before the first deal: whether to carry on, who is playing, and which game."""

import datetime
import os
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scorepad.entry.games import Setup, can_seat, start
from scorepad.entry.interview import chosen
from scorepad.messages import ScorepadError, closest, for_a_shell, listed
from scorepad.notation import english
from scorepad.notation.names import Players
from scorepad.notation.text import tidy
from scorepad.play import new_game
from scorepad.play.choosing import chosen_game, doubts_about_choosing, no_current_game, recent_sheets
from scorepad.play.house_rules import how_to_answer, interview, keep_sheet, starting_sheet, suggested_name
from scorepad.report.games import seating_lines
from scorepad.report.pad import pad_lines
from scorepad.report.sheets import sheet_in_brief
from scorepad.report.words import where_it_stands
from scorepad.rules.game import Game, Standings
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, folded
from scorepad.sitting import Sitting
from scorepad.storage.files import idle_hours
from scorepad.storage.games import games
from scorepad.storage.home import GAMES
from scorepad.storage.sheets import built_in_sheets, default_sheet, own_sheets, own_sheets_path
from scorepad.terminal import console
from scorepad.terminal.form import Form, numbered_lines, place_in
from scorepad.terminal.saving import STALE_HOURS


class Chosen(NamedTuple):
    game: Game
    was_chosen: bool  # the table picked its rules, and did not just take the usual ones
    has_new_rules: bool = False  # they were found by asking, and are not yet saved
    last_time: str = ""  # the name of last time's sheet, where nobody could be asked about it


def game_to_play(sitting: Sitting, name: str | None, setup: Setup) -> Path:
    """With nothing typed about a new game, `play` carries on with the one that there is."""
    path = chosen_game(sitting, name)
    named = new_game.named_path(name)
    if setup != Setup():
        return sit_down(sitting, setup, named)
    if not (path and os.path.lexists(path)):
        _say_why_there_is_none(path, is_current=named is None)
        return sit_down(sitting, setup, named)
    last = games.load(path)
    if last.win:
        return show_and_carry_on(path) if named else _again_or_anew(sitting, path, last)
    show_and_carry_on(path)
    again = f"Start a new game with {listed(last.table.players, 'and')}?"
    if sitting.asker.settle(doubts_about_choosing(sitting, name, path), "Carry on with this one?", again):
        return new_game.play_again(sitting, last)
    return path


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
    """Start a game, or carry on with the same one. Nothing is saved until all is settled."""
    new_game.check_options(setup)
    form = Form(sitting.asker, setup) if setup.names else Form(sitting.asker)
    choice = form.filled_in(lambda form: _settled_on(form, setup, may_carry_on=path is None))
    if isinstance(choice, Path):
        new_game.switch_to(sitting, choice)
        return show_and_carry_on(choice)
    return _begin(sitting, choice, setup, path)


def _begin(sitting: Sitting, choice: Chosen, setup: Setup, path: Path | None) -> Path:
    sitting.sheet_was_chosen = choice.was_chosen or bool(setup.rules)
    if choice.has_new_rules:
        keep_sheet(choice.game.table.sheet, choice.game.table.sheet.name)
    path = new_game.begin(sitting, choice.game, path)
    if choice.last_time:
        sitting.say([f"For last time's rules: scorepad edit --sheet {for_a_shell(choice.last_time)}"])
    return path


def _settled_on(form: Form, given: Setup, may_carry_on: bool) -> Chosen | Path:
    """The game to start, or the saved one to carry on with."""
    setup = form.ask(new_game.PLAYERS, partial(new_game.named, given))
    game = new_game.set_up(setup)
    players = new_game.players_of(setup)
    form.preface(seating_lines(game.table))
    two_handed = []
    if _may_be_two_people(game) and not (_names_a_sheet(setup) or setup.rules):
        two_handed = games_for(players, setup, two_play=True)
    if may_carry_on and (current := _to_carry_on(form, [game, *two_handed])):
        return current
    two_play = bool(two_handed) and _are_two_people(form, game.table)
    if not two_play and _is_settled(setup, players):
        return Chosen(game, was_chosen=True)
    chooser = Chooser(form, players, setup, two_handed[-1] if two_play else game)
    choice = chooser.as_last_time() if setup is given else chooser.from_the_list()
    return choice._replace(was_chosen=choice.was_chosen or two_play)


def _is_settled(setup: Setup, players: Players) -> bool:
    default = default_sheet()
    return _names_a_sheet(setup) or (default is not None and can_seat(players, default.rules))


def _again_or_anew(sitting: Sitting, path: Path, last: Standings) -> Path:
    """After a finished game. A pipe goes back to it, and is asked about a rematch there."""
    sitting.asker.hint([f"The last game: {where_it_stands(last)}"])
    question = f"Play again with {listed(last.table.players, 'and')}, by the same rules?"
    again = sitting.asker.agrees(question, on_enter=True, unasked=None)
    if again is None:
        return show_and_carry_on(path)
    return new_game.play_again(sitting, last) if again else sit_down(sitting, Setup(), None)


def _names_a_sheet(setup: Setup) -> bool:
    return setup.sheet is not None or bool(os.environ.get("SCOREPAD_SHEET"))


def _to_carry_on(form: Form, fresh: list[Game]) -> Path | None:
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
    form.preface([f"This game is under way: {where_it_stands(now)}"])
    return path if form.agrees("Carry on with it?") else None


def _seats_and_rules(game: Game) -> object:
    return list(map(folded, game.table.players)), game.table.sheet.rules


def _may_be_two_people(game: Game) -> bool:
    names = set(map(folded, game.table.players))
    are_us_and_them = names <= english.OTHER_CASE.keys()
    return len(names) == 2 and game.table.sheet.players > 2 and not are_us_and_them


def _are_two_people(form: Form, table: Table) -> bool:
    def read(text: str) -> bool:
        answer = re.sub(r"^(two|2) ", "", tidy(text).lower())
        if answer in ("people", "sides"):
            return answer == "people"
        return chosen(answer, {"players": True, "teams": False})

    question = f"Are {listed(table.players, 'and')} two players, or two teams? [players]"
    return form.ask_a_person(question, read, unasked=False)


def show_and_carry_on(path: Path) -> Path:
    console.say(pad_lines(games.load(path)))
    return path


def start_a_game(sitting: Sitting, setup: Setup, path: Path | None) -> Path:
    """For `new`, which asks only a person for the names, and whether to play as last time."""
    new_game.check_options(setup)
    if not setup.names:
        if sitting.is_a_prompt and sitting.asker.follows_up:
            return sit_down(sitting, setup, path)
        setup = sitting.asker.ask_a_person(new_game.PLAYERS, partial(new_game.named, setup), setup)
    usual, players = new_game.set_up(setup), new_game.players_of(setup)
    choice = Chosen(usual, was_chosen=True)
    if not _is_settled(setup, players):
        form = Form(sitting.asker)
        choice = form.filled_in(lambda form: Chooser(form, players, setup, usual).as_last_time())
    return _begin(sitting, choice, setup, path)


class Chooser(NamedTuple):
    form: Form
    players: Players
    setup: Setup
    usual: Game  # on the usual sheet for these players

    def from_the_list(self, goes_by_last_time: bool = True) -> Chosen:
        choices = self._choices()
        if len(choices) < 2:
            return Chosen(self.usual, was_chosen=False)
        names = [game.table.sheet.name for game in choices]
        rows = [f"{sheet_in_brief(game.table.sheet)} ({game.table.sheet.name})" for game in choices]
        rows.append("Something else: answer some questions")
        last = self._last_sheet() if goes_by_last_time else None
        expected = _as_before(last, choices) or _as_before(self.usual.table.sheet, choices)
        on_enter = choices.index(expected) if expected else 0
        self.form.preface(["Which game do you play?", *numbered_lines(rows)])

        def read(text: str) -> Chosen | None:
            place = place_in(rows, names, text)
            if place is None:
                return Chosen(choices[on_enter], was_chosen=not self._is_usual(choices[on_enter].table.sheet))
            return Chosen(choices[place], was_chosen=True) if place < len(choices) else None

        usual: Chosen | None = Chosen(self.usual, was_chosen=False)
        chosen = self.form.ask_a_person(f"Number [{on_enter + 1}]", read, unasked=usual)
        return chosen or Chosen(self._by_their_own_rules(), was_chosen=True, has_new_rules=True)

    def as_last_time(self) -> Chosen:
        """Nothing is asked where last time was the usual sheet."""
        last = self._last_sheet()
        is_usual = last is None or (self._is_usual(last) and last.rules == self.usual.table.sheet.rules)
        again = None if is_usual else _as_before(last, self._choices())
        if again is None or self._is_usual(again.table.sheet):
            return Chosen(self.usual, was_chosen=False)
        question = f"Play by {again.table.sheet.name}, as last time"
        if last and last.rules != again.table.sheet.rules:
            question += ", without that game's own changes"
        answer = self.form.agrees(f"{question}?")
        if answer is None:
            return Chosen(self.usual, was_chosen=False, last_time=again.table.sheet.name)
        if answer:
            return Chosen(again, was_chosen=True)
        return self.from_the_list(goes_by_last_time=False)

    def _is_usual(self, sheet: Sheet) -> bool:
        return sheet.name == self.usual.table.sheet.name

    def _choices(self) -> list[Game]:
        return games_for(self.players, self.setup, two_play=self.usual.table.sheet.players == 2)

    def _last_sheet(self) -> Sheet | None:
        return next(recent_sheets(self.usual.table.sheet.players), None)

    def _by_their_own_rules(self) -> Game:
        self.form.preface([how_to_answer()])
        sheet = interview(self.form, starting_sheet(self.form, self.usual.table.sheet.players))
        name = self.form.ask(f"A name for these rules [{suggested_name()}]", _sheet_name)
        return start(self.players, replace(sheet, name=name), self.setup, datetime.date.today())


def games_for(players: Players, setup: Setup, two_play: bool) -> list[Game]:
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


def _as_before(last: Sheet | None, choices: list[Game]) -> Game | None:
    """The choice that has this sheet's rules, or else its name. One with both comes first."""
    if last is None:
        return None
    by_name = [game for game in choices if game.table.sheet.name == last.name]
    by_rules = [game for game in (*by_name, *choices) if game.table.sheet.rules == last.rules]
    return next(iter(by_rules + by_name), None)


def _sheet_name(text: str) -> str:
    return own_sheets_path(text.strip() or suggested_name()).stem
