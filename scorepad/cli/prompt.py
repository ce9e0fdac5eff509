"""The prompt that stays open all game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scorepad.cli import console, new_game
from scorepad.cli.choice import checked_for_loss
from scorepad.cli.dialogue import help_and_back, question_help, record
from scorepad.cli.hearing import can_be_heard, is_a_sentence
from scorepad.cli.offers import Offer, accepted, read_yes_or_no
from scorepad.cli.open_prompt import keep_asking, open_prompt, the_prompt
from scorepad.cli.outcome import report
from scorepad.cli.prompt_words import Turn, help_lines, is_an_answer, obeys, totals_lines
from scorepad.entry import deals
from scorepad.entry.questions import Answers, Question
from scorepad.entry.setup import Setup
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.answers import NothingIsAsked
from scorepad.notation.text import tidy
from scorepad.report.changes import edited_lines, replaced_lines, stepped_lines
from scorepad.report.deal import answered_lines
from scorepad.report.layout import bold, dim
from scorepad.report.pad import pad_lines
from scorepad.report.words import dealer_deals, game_title
from scorepad.rules.game import Standings
from scorepad.storage.games import Change, games
from scorepad.wording import quoted

_COMMANDS_HELP = """\
edit    redo this deal; or edit 2
seat    a substitute: seat Old=New
rules   look one up: rules dix
Any command works too, such as adjust.
`help adjust` explains one."""


class _Obeyed(Exception):
    """A command was typed in place of an answer, so the game must be read again."""


class ClubRound(NamedTuple):
    """For a game that is a club table's round."""

    is_over: Callable[[Standings], bool]  # even on a tie
    is_the_slip: Callable[[], bool]  # not once the table has been drawn again, or has a typed slip


def keep_score(sit_down: Callable[[], Path], club: ClubRound | None = None) -> None:
    """Run the prompt on the game from `sit_down`."""
    if the_prompt().game:
        raise ScorepadError("you are in `play` already. `new` or `resume` changes the game.")
    night = the_prompt().night
    with open_prompt() as prompt:
        prompt.night = night
        prompt.game = first = sit_down()
        console.say([dim("Every answer is saved. Type help, back or quit at any question.")])

        def next_step() -> Callable[[], None]:
            path = checked_for_loss(prompt.game or first)
            prompt.seen = games.load(path)
            return _Step(path, prompt.seen, club if path == first else None).take

        keep_asking(next_step)
    if prompt.game:
        console.say([f"Saved. `scorepad {'club play WHO' if club else 'play'}` comes back here."])


class _Step(NamedTuple):
    """One saved answer, or one command. The game is read afresh for each: anyone may have changed it."""

    path: Path
    now: Standings
    club: ClubRound | None

    def take(self) -> None:
        with suppress(_Obeyed):
            is_the_slip = self.club is None or self.club.is_the_slip()
            if not is_the_slip:
                console.warn("this game is not the slip: its table was drawn again, cleared, or given one.")
            if self.club and self.club.is_over(self.now):
                self._hand_in_the_slip(is_the_slip)
            elif self.now.win:
                self._offer_rematch()
            else:
                self._take_answer()

    def _take_answer(self) -> None:
        if not self.now.open:
            console.say(["", bold(dealer_deals(self.now, numbered=True))])
        elif self._is_the_first_meld():
            console.say([dim("Give both partners' meld as one. To call it player by player, type each.")])
        self._report(record(self.path, deals.answer_next, self._listen))

    def _is_the_first_meld(self) -> bool:
        if not self.now.open or self.now.rows or self.now.open.deal.meld or the_prompt().one_by_one:
            return False
        question = deals.current(self.now).next_question()
        return console.can_ask() and question is not None and question.is_for_partners

    def _report(self, change: Change) -> None:
        before, after = change.before, change.after
        number = min(len(before.rows) + 1, len(after.game.entries))
        if number > len(before.rows):
            lines = self._after_an_answer(before, after, number)
        else:
            lines = edited_lines(before, after, number)
        report(change._replace(idle_hours=0), lines, as_json=False, entry=number)  # `play` warns as it starts

    def _after_an_answer(self, before: Standings, after: Standings, number: int) -> Iterator[str]:
        if before.table.sheet != after.table.sheet:
            yield f"{game_title(after)}."
        if before.open:
            yield from replaced_lines(before.open.deal, after.game.entries[number - 1], after.table)
        yield from answered_lines(after.line(number), before.open, before.dealer)
        if after.win:
            yield from ("", *pad_lines(after))
        elif not after.open:
            yield from totals_lines(after)
        if after.target not in (before.target, after.table.sheet.target) and not after.win:
            yield f"More than one has reached game, so it rises to {after.target:,}."

    def _hand_in_the_slip(self, is_the_slip: bool) -> None:
        done = "Those totals are this table's slip" if is_the_slip else "That was the last deal"
        line = console.ask(f"{done}. Enter to leave, or back")
        if not line.strip():
            raise console.Quit
        self._after_the_last_deal(line, f"the round is over, so {quoted(line)} was not entered.")

    def _after_the_last_deal(self, line: str, refusal: str) -> None:
        """All that is left to hear is a command, a question or a correction."""
        self._obey(line, None)
        try:
            self._report(record(self.path, deals.correct_the_last, self._listen, line))
        except NothingIsAsked:
            raise ScorepadError(refusal) from None

    def _offer_rematch(self) -> None:
        if console.can_ask():
            console.say([dim("For other players, type new. For a score to send: export score.txt")])
        line = console.ask("Rematch? (y/n)")
        answer = tidy(line).lower() == "rematch" or read_yes_or_no(line)
        if answer is False:
            raise console.Quit
        if answer:
            the_prompt().sheet_was_chosen = True
            new_game.begin(new_game.seat_again(self.now, Setup()), None)
        else:
            self._after_the_last_deal(
                line, f"the game is over, so {quoted(line)} was not entered. Type y, n, back or edit."
            )

    def _listen(self, line: str, question: Question, answers: Answers) -> bool:
        if answers.given and help_and_back(line, question, answers):  # in the middle of one answer
            return True
        self._obey(line, question)
        return False

    def _obey(self, line: str, question: Question | None) -> None:
        """If the line is a word or a command, act on it and raise _Obeyed."""
        if is_an_answer(line, question, self.now.table):
            return
        if line.lower().startswith("new ") and is_a_sentence(line):
            _confirm_a_new_game(line)
        try:
            is_obeyed = obeys(line, Turn(self._help, self._undo))
        except ScorepadError:
            asked = question or deals.after_the_game(self.now)
            if not (is_a_sentence(line) and can_be_heard(line, asked, self.now)):
                raise
            return
        if is_obeyed:
            raise _Obeyed

    def _help(self) -> list[str]:
        table = self.now.table
        return [*question_help(table), *help_lines(table, yielding=True), _COMMANDS_HELP]

    def _undo(self) -> None:
        change = games.undo(self.path, as_seen=self.now.game)
        report(change, stepped_lines("Undone", change.after, change.before, change.after), as_json=False)


def _confirm_a_new_game(line: str) -> None:
    doubt = f"{quoted(line)} starts a game, with the words after `new` as the players' names."
    if not console.can_ask():
        console.warn(doubt)
    elif len(line.split()) > 2 and not accepted([Offer("that is the command `new`", True, [doubt])]):
        raise Remark("For another game with the same players: new --rematch")
