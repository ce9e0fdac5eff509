"""The prompt that stays open all game."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from scorepad.cli import choosing, console, starting
from scorepad.cli.choosing import Prompt, checked_for_loss
from scorepad.cli.prompt_commands import is_an_answer, refuse_if_misspelt, run_if_command
from scorepad.cli.recording import help_and_back, record, report
from scorepad.entry import deals
from scorepad.entry.answers import Remark
from scorepad.entry.games import Seating
from scorepad.entry.questions import Answers, Overtaken, Question
from scorepad.entry.text import tidy
from scorepad.errors import ScorepadError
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
    if choosing.at_the_prompt():
        raise ScorepadError("you are in `play` already. `new` or `resume` changes the game.")
    prompt = click.get_current_context().find_root().obj = Prompt()
    with suppress(console.Quit, KeyboardInterrupt):
        prompt.game = first = sit_down()
        console.say([dim("Every answer is saved. Type help, back or quit at any question.")])
        while prompt.game:
            _Turn(
                prompt,
                prompt.game,
                games.load(checked_for_loss(prompt.game)),
                is_over if prompt.game == first else None,
            ).take()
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
    is_over: Callable[[Standings], bool] | None

    def take(self) -> None:
        try:
            with suppress(_Obeyed):
                if self.is_over and self.is_over(self.now):
                    self._hand_in_the_slip()
                self._offer_rematch() if self.now.win else self._take_answer()
        except Remark as remark:
            console.say([str(remark)])
        except ScorepadError as error:
            console.complain_or_stop(error)

    def _take_answer(self) -> None:
        if not self.now.open:
            console.say(["", bold(dealer_deals(self.now, numbered=True))])
        change = record(self.path, deals.answer_next, self._listen)
        before, after, number = change.before, change.after, len(change.before.rows) + 1
        lines = (
            [*replaced_lines(before.open.deal, after.game.entries[number - 1], after.table)]
            if before.open
            else []
        )
        lines += answered_lines(after.line(number), before.open, before.dealer)
        if after.win:
            lines += ["", *pad_lines(after)]
        elif not after.open:
            lines += big_totals(after) if self.prompt.big else progress_lines(after)
        if after.target != before.target and not after.win:
            lines.append(f"Both have reached game, so it rises to {after.target:,}.")
        report(change._replace(idle_hours=0), lines, as_json=False, entry=number)  # `play` warns as it starts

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
                starting.begin(starting.seat_again(self.now, Seating()), None)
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
                console.say(big_totals(self.now) if self.prompt.big else progress_lines(self.now))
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
