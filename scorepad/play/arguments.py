"""Reading the words of `hand`, `bid` or `edit`: as notation, or else as the command that was meant."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scorepad.doubts import Graded, Reading, Readings
from scorepad.entry.deals import Draft
from scorepad.entry.doubts import moves_the_bid_alone
from scorepad.entry.questions import Answers, GameChange, Overtaken
from scorepad.messages import Misuse, ScorepadError, Unreadable, for_a_shell
from scorepad.notation.arguments import NOTATION, Typed, Values, read_bid, read_hand
from scorepad.notation.statement import Statement
from scorepad.notation.writing import as_arguments
from scorepad.play.choosing import with_sheet_advice
from scorepad.play.dialogue import record
from scorepad.play.reading import as_meant_by_us, tried
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Who
from scorepad.sitting import Sitting
from scorepad.storage.games import Change, games


class Arguments(NamedTuple):
    typed: Typed
    words: Sequence[str]


class Given(NamedTuple):
    """What a command was given. In `-m 210 60`, the 60 may be a word of its own, or belong to the -m."""

    as_typed: Arguments
    regrouped: Arguments  # with each word under the option that it follows
    unknown_option: Misuse | None = None

    @property
    def text(self) -> str:
        typed, words = self.regrouped
        return " ".join([*words, *typed.meld, *typed.tricks])


class DealCommand(NamedTuple):
    """A command whose arguments are about one deal."""

    name: str  # with any deal's number, as in "edit 2"
    game: str | None  # the value of --game
    draft: Callable[[Standings], Draft]
    enter: Callable[[Standings, Statement, Answers], Game]


def carry_out(sitting: Sitting, path: Path, command: DealCommand, given: Given) -> Change:
    """Read, try, settle and save."""
    now = games.load(path)
    reader = CommandReader(command, command.draft(now), sitting.asker.follows_up)
    readings = as_meant_by_us(sitting, given.text, reader.draft.table, partial(reader.read, given))
    statement = sitting.asker.choose(with_sheet_advice(readings, now)).meaning
    return record(sitting, path, reader.change(statement))


class CommandReader(NamedTuple):
    """Nothing is asked here, and nothing is saved. Speech is loaded only where notation refuses."""

    command: DealCommand
    draft: Draft
    follows_up: bool

    def read(self, given: Given, we: Who) -> Readings[Statement]:
        if given.unknown_option:
            return self._as_speech(given, we, given.unknown_option)
        try:
            reading = self._tried(self._notation(*given.as_typed, NOTATION))
        except Misuse:
            raise
        except ScorepadError as fault:
            return self._as_speech(given, we, fault)
        return Readings(reading, self._with_the_figures_moved(reading.meaning))

    def change(self, statement: Statement) -> GameChange:
        def changed(now: Standings, answers: Answers) -> Game:
            if self.command.draft(now).table != self.draft.table:  # the names were read for other seats
                raise Overtaken
            return self.command.enter(now, statement, answers)

        return changed

    def _notation(self, typed: Typed, words: Sequence[str], values: Values) -> Statement:
        if self.command.name == "bid":
            return read_bid(typed, words, self.draft.table)
        has_begun = self.draft.place < len(self.draft.standings.game.entries)
        return read_hand(typed, words, self.draft.table, has_begun, values)

    def _as_speech(self, given: Given, we: Who, fault: ScorepadError) -> Readings[Statement]:
        from scorepad.speech.commands import CommandHearing

        hearing = CommandHearing(self.draft, self._notation, self.command.name == "bid", we)
        try:
            heard = hearing.hear(*given.regrouped)
        except ScorepadError as refusal:
            knows_less = isinstance(refusal, Unreadable) and not isinstance(fault, Unreadable)
            return Readings(fault if given.unknown_option or knows_less else refusal)
        if not given.unknown_option:
            return tried(heard, fault, self._tried_and_shown)
        return Readings(fault, tried(Graded(heard.meanings), fault, self._tried_and_shown).guesses)

    def _tried(self, statement: Statement) -> Reading[Statement]:
        answers = Answers(self.follows_up)
        answers.next_question(self.change(statement), self.draft.standings)
        return Reading(statement, tuple(answers.doubts))

    def _tried_and_shown(self, statement: Statement) -> Reading[Statement]:
        arguments = as_arguments(statement, statement.bidder or self.draft.deal.bidder, self.draft.table)
        game = "" if self.command.game is None else f" --game {for_a_shell(self.command.game)}"
        return self._tried(statement)._replace(command=f"scorepad {self.command.name} {arguments}{game}")

    def _with_the_figures_moved(self, statement: Statement) -> list[Reading[Statement]]:
        """The likelier meaning, where the bid moves to another side."""
        if moves_the_bid_alone(statement, self.draft.deal, self.draft.table):
            with suppress(ScorepadError):
                moved = self._tried(statement._replace(moves_figures=True))
                return [moved._replace(words="move them with the bid")]
        return []
