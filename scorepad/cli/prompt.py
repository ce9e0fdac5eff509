"""The prompt that stays open all game."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from scorepad.cli import console, new_game
from scorepad.cli.choice import checked_for_loss
from scorepad.cli.console import Prompt
from scorepad.cli.dialogue import help_and_back, record, report
from scorepad.cli.prompt_commands import is_an_answer, refuse_if_misspelt, run_if_command
from scorepad.entry import deals
from scorepad.entry.games import Setup
from scorepad.entry.questions import Answers, Overtaken, Question
from scorepad.errors import ScorepadError
from scorepad.notation.answers import Remark
from scorepad.notation.text import tidy
from scorepad.report.big import big_totals
from scorepad.report.changes import replaced_lines, stepped_lines
from scorepad.report.deal import answered_lines
from scorepad.report.layout import bold, dim
from scorepad.report.pad import pad_lines, progress_lines
from scorepad.report.words import dealer_deals, does
from scorepad.rules.game import Game, Standings
from scorepad.storage import games
from scorepad.storage.files import idle_hours
from scorepad.wording import quoted


class _Obeyed(Exception):
    """A command was typed in place of an answer, so the game may now be anywhere."""


def keep_score(sit_down: Callable[[], Path], is_over: Callable[[Standings], bool] | None = None) -> None:
    """`is_over` is for a club's table, whose round ends even on a tie, and has no rematch."""
    if console.at_the_prompt():
        raise ScorepadError("you are in `play` already. `new` or `resume` changes the game.")
    prompt = click.get_current_context().find_root().obj = Prompt()
    with suppress(console.Quit, KeyboardInterrupt):
        prompt.game = first = sit_down()
        console.say([dim("Every answer is saved. Type help, back or quit at any question.")])
        while path := prompt.game:
            now = games.load(checked_for_loss(path))
            _Turn(prompt, path, now, round_is_over=path == first and bool(is_over and is_over(now))).take()
    if prompt.game:
        console.say([f"Saved. `scorepad {'club play WHO' if is_over else 'play'}` comes back here."])


def show_and_carry_on(path: Path) -> Path:
    console.say(pad_lines(games.load(path)))
    console.warn_if_stale(idle_hours(path))
    return path


class _Turn(NamedTuple):
    """One saved answer, or one command. The game is read afresh for each: anyone may have changed it."""

    prompt: Prompt
    path: Path
    now: Standings
    round_is_over: bool

    def take(self) -> None:
        try:
            with suppress(_Obeyed):
                if self.round_is_over:
                    self._hand_in_the_slip()
                elif self.now.win:
                    self._offer_rematch()
                else:
                    self._take_answer()
        except Remark as remark:
            console.say([str(remark)])
        except ScorepadError as error:
            console.complain_or_stop(error)

    def _take_answer(self) -> None:
        if not self.now.open:
            console.say(["", bold(dealer_deals(self.now, numbered=True))])
        change = record(self.path, deals.answer_next, self._listen)
        number = len(change.before.rows) + 1
        lines = self._after_an_answer(change.before, change.after, number)
        report(change._replace(idle_hours=0), lines, as_json=False, entry=number)  # `play` warns as it starts

    def _after_an_answer(self, before: Standings, after: Standings, number: int) -> Iterator[str]:
        if before.open:
            yield from replaced_lines(before.open.deal, after.game.entries[number - 1], after.table)
        yield from answered_lines(after.line(number), before.open, before.dealer)
        if after.win:
            yield from ("", *pad_lines(after))
        elif not after.open:
            yield from self._totals(after)
        if after.target != before.target and not after.win:
            yield f"More than one has reached game, so it rises to {after.target:,}."

    def _totals(self, now: Standings) -> Iterable[str]:
        return big_totals(now) if self.prompt.big else progress_lines(now)

    def _hand_in_the_slip(self) -> None:
        line = console.ask("Those totals are this table's slip. Enter to leave, or back")
        self._obey(line, None)
        if line.strip():
            raise ScorepadError(f"the round is over, so {quoted(line)} was not entered.")
        raise console.Quit

    def _offer_rematch(self) -> None:
        line = console.ask("Rematch? (y/n)")
        self._obey(line, None)
        match tidy(line).lower():
            case "y" | "yes" | "rematch":
                new_game.begin(new_game.seat_again(self.now, Setup()), None)
            case "n" | "no":
                raise console.Quit
            case _:
                raise ScorepadError(
                    f"the game is over, so {quoted(line)} was not entered. Type y, n or back."
                )

    def _listen(self, line: str, question: Question, answers: Answers) -> bool:
        if answers.given and help_and_back(line, question, answers):  # in the middle of one answer
            return True
        self._obey(line, question)
        refuse_if_misspelt(line, question)
        return False

    def _obey(self, line: str, question: Question | None) -> None:
        """If the line is a command, run it and raise _Obeyed."""
        if is_an_answer(line, question, self.now.table):
            return
        match tidy(line).lower().removeprefix("scorepad "):
            case "back":
                change = games.undo(self.path, as_seen=self.now.game)
                report(
                    change, stepped_lines("Undone", change.after, change.before, change.after), as_json=False
                )
            case "misdeal" | "redeal":
                self._misdeal()
            case "big":
                self.prompt.big = not self.prompt.big
                console.say(self._totals(self.now))
            case _ if not run_if_command(line, self.now.table.sheet):
                return
        raise _Obeyed

    def _misdeal(self) -> None:
        def dropped(now: Standings) -> Game:
            if now.game != self.now.game:
                raise Overtaken
            return deals.misdeal(now)

        change = games.change(self.path, dropped)
        again = f"{does(change.after.dealer, change.after.table, 'deal')} again."
        done = (
            "Nothing was entered, so nothing changed."
            if change.after is change.before
            else "`back` restores the deal."
        )
        report(change, [f"{again} {done}"], as_json=False)
