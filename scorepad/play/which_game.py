"""Which game a table plays: one from a list, the same as last time, or rules of their own."""

import datetime
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from scorepad.entry.setup import Setup, can_seat, start
from scorepad.errors import ScorepadError
from scorepad.notation.players import Players
from scorepad.play.choosing import recent_sheets
from scorepad.play.house_rules import how_to_answer, interview, starting_sheet, suggested_name
from scorepad.report.sheets import sheet_in_brief
from scorepad.rules.game import Game
from scorepad.rules.sheet import Sheet
from scorepad.storage.sheets import built_in_sheets, own_sheets, own_sheets_path
from scorepad.terminal.form import Form, numbered_lines, place_in


class Chosen(NamedTuple):
    game: Game
    was_chosen: bool  # the table picked its rules, and did not just take the usual ones
    has_new_rules: bool = False  # they were found by asking, and are not yet saved
    last_time: str = ""  # the name of last time's sheet, where nobody could be asked about it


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
