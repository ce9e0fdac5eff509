"""The prompt that stays open all game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scorepad.entry import deals
from scorepad.messages import ScorepadError, quoted
from scorepad.notation.text import tidy
from scorepad.play import new_game
from scorepad.play.dialogue import report
from scorepad.play.prompt import Afterword, Obeyed, PlayDialogue, totals_lines
from scorepad.report.changes import edited_lines, replaced_lines
from scorepad.report.deal import answered_lines
from scorepad.report.layout import bold, dim
from scorepad.report.pad import pad_lines
from scorepad.report.words import dealer_deals, game_title
from scorepad.rules.game import Standings
from scorepad.sitting import Commands, Sitting
from scorepad.storage.games import Change, games
from scorepad.terminal import console
from scorepad.terminal.asking import Quit, read_yes_or_no
from scorepad.terminal.prompt import keep_asking, until_they_quit
from scorepad.terminal.saving import settle_any_loss


class ClubRound(NamedTuple):
    """For a game that is a club table's round."""

    is_over: Callable[[Standings], bool]  # even on a tie
    is_the_slip: Callable[[], bool]  # not once the table has been drawn again, or has a typed slip


def keep_score(
    outer: Sitting, commands: Commands, sit_down: Callable[[Sitting], Path], club: ClubRound | None = None
) -> None:
    """Open the prompt on the game from `sit_down`. `club play` opens one inside the desk's."""
    if outer.game:
        raise ScorepadError("you are in `play` already. `new` or `resume` changes the game.")
    sitting = Sitting(outer.asker, commands, outer.night)
    with until_they_quit():
        first = sit_down(sitting)
        sitting.game = first
        console.say([dim("Every answer is saved. Type help, back or quit at any question.")])

        def next_step() -> Callable[[], None]:
            path = sitting.game or first
            settle_any_loss(sitting.asker, games, path)
            return _Step(sitting, path, games.load(path), club if path == first else None).take

        keep_asking(sitting.asker, next_step)
    if sitting.game:
        command = "club play WHO" if club else "play"
        console.say([f"Saved. `scorepad {command}` comes back here."])


class _Step(NamedTuple):
    """One saved answer, or one command. The game is read afresh for each: anyone may have changed it."""

    sitting: Sitting
    path: Path
    now: Standings
    club: ClubRound | None

    def take(self) -> None:
        with suppress(Obeyed):
            is_the_slip = self.club is None or self.club.is_the_slip()
            if not is_the_slip:
                console.say(["This game is not the slip: its table was drawn again, cleared, or given one."])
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
            how = "Give both partners' meld as one. To call it player by player, type each."
            self.sitting.asker.hint([dim(how)])
        self._report(PlayDialogue(self.sitting, self.path, self.now).finish())

    def _is_the_first_meld(self) -> bool:
        if not self.now.open or self.now.rows or self.now.open.deal.meld or self.sitting.one_by_one:
            return False
        question = deals.current(self.now).next_question()
        return question is not None and question.is_for_partners

    def _report(self, change: Change) -> None:
        before, after = change.before, change.after
        number = min(len(before.rows) + 1, len(after.game.entries))
        if number > len(before.rows):
            lines = self._after_an_answer(before, after, number)
        else:
            lines = edited_lines(before, after, number)
        report(self.sitting, change, lines)

    def _after_an_answer(self, before: Standings, after: Standings, number: int) -> Iterator[str]:
        if before.table.sheet != after.table.sheet:
            yield f"{game_title(after)}."
        if before.open:
            yield from replaced_lines(before.open.deal, after.game.entries[number - 1], after.table)
        yield from answered_lines(after.line(number), before.open, before.dealer)
        if after.win:
            yield from ("", *pad_lines(after))
        elif not after.open:
            yield from totals_lines(self.sitting, after)
        if after.target not in (before.target, after.table.sheet.target) and not after.win:
            yield f"More than one has reached game, so it rises to {after.target:,}."

    def _hand_in_the_slip(self, is_the_slip: bool) -> None:
        done = "Those totals are this table's slip" if is_the_slip else "That was the last deal"
        line = self.sitting.asker.ask(f"{done}. Enter to leave, or back")
        if not line.strip():
            raise Quit
        self._after_the_last_deal(line, f"the round is over, so {quoted(line)} was not entered.")

    def _offer_rematch(self) -> None:
        self.sitting.asker.hint([dim("For other players, type new. For a score to send: export score.txt")])
        line = self.sitting.asker.ask("Rematch? (y/n)")
        answer = read_yes_or_no(line)
        if answer or tidy(line).lower() == "rematch":
            new_game.play_again(self.sitting, self.now)
        elif answer is False:
            raise Quit
        else:
            refusal = f"the game is over, so {quoted(line)} was not entered. Type y, n, back or edit."
            self._after_the_last_deal(line, refusal)

    def _after_the_last_deal(self, line: str, refusal: str) -> None:
        self._report(Afterword(self.sitting, self.path, self.now, refusal).finish_from(line))
