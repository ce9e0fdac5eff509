"""What `play` asks before the first deal: whether to carry on, who is playing, and which game."""

import os
import re
from functools import partial
from pathlib import Path

from scorepad.entry.interview import chosen
from scorepad.entry.setup import Setup, can_seat
from scorepad.errors import ScorepadError
from scorepad.notation import english
from scorepad.notation.players import Players
from scorepad.notation.text import tidy
from scorepad.play import new_game
from scorepad.play.choosing import chosen_game, doubts_about_choosing, no_current_game
from scorepad.play.house_rules import keep_sheet
from scorepad.play.which_game import Chooser, Chosen, games_for
from scorepad.report.games import seating_lines
from scorepad.report.pad import pad_lines
from scorepad.report.words import where_it_stands
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table, folded
from scorepad.sitting import Sitting
from scorepad.storage.files import idle_hours
from scorepad.storage.games import games
from scorepad.storage.sheets import default_sheet
from scorepad.storage.shelves import GAMES
from scorepad.terminal import console
from scorepad.terminal.form import Form
from scorepad.terminal.saving import STALE_HOURS
from scorepad.wording import closest, for_a_shell, listed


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
        choice = Form(sitting.asker).filled_in(
            lambda form: Chooser(form, players, setup, usual).as_last_time()
        )
    return _begin(sitting, choice, setup, path)
