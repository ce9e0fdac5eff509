"""Reading a command's arguments: as notation, else as sure speech, else as the command that was meant."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scorepad.conversation.recording import Recording, record
from scorepad.conversation.sitting import SecondTry, Sitting
from scorepad.entry.deals import Draft
from scorepad.entry.questions import Answers, GameChange, Unanswered
from scorepad.errors import Misuse, NotAsTyped, ScorepadError
from scorepad.notation.arguments import NOTATION, Typed, Values
from scorepad.notation.statement import Statement
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Who
from scorepad.storage.games import Change, games
from scorepad.wording import for_a_shell

if TYPE_CHECKING:  # a line that notation reads does not load speech
    from scorepad.speech.reasons import Grade


class DealCommand(NamedTuple):
    """A command whose arguments are about one deal."""

    name: str  # with any deal's number, as in "edit 2"
    game: str | None  # the value of --game
    draft: Callable[[Standings], Draft]
    read: Callable[[Typed, Sequence[str], Standings, Values], Statement]
    enter: Callable[[Standings, Statement, Answers], Game]

    @property
    def only_the_bid(self) -> bool:
        return self.name == "bid"

    def as_notation(self, typed: Typed, words: Sequence[str]) -> GameChange:
        return lambda now, answers: self.enter(now, self.read(typed, words, now, NOTATION), answers)

    def line(self, arguments: str) -> str:
        game = "" if self.game is None else f" --game {for_a_shell(self.game)}"
        return f"scorepad {self.name} {arguments}{game}"


def carry_out(
    sitting: Sitting, path: Path, command: DealCommand, typed: Typed, words: Sequence[str]
) -> Change:
    """Make the command's change. If it is refused as it was typed, the command is run a second time."""
    if sitting.second_try:
        return record(
            sitting, path, _meant(sitting, sitting.second_try, games.load(path), command, typed, words)
        )

    def change(now: Standings, answers: Answers) -> Game:
        return command.enter(now, _as_typed(sitting, now, command, typed, words), answers)

    try:
        recording = Recording(sitting, path, change)
    except Misuse:
        raise
    except ScorepadError as refusal:
        raise NotAsTyped(refusal) from None
    return recording.finish()


def _as_typed(
    sitting: Sitting, now: Standings, command: DealCommand, typed: Typed, words: Sequence[str]
) -> Statement:
    """Speech is loaded only where notation refuses."""
    try:
        return command.read(typed, words, now, NOTATION)
    except Misuse:
        raise
    except ScorepadError:
        from scorepad.conversation.we import speaks_of_we
        from scorepad.speech.arguments import hear_arguments

        def read(typed: Typed, words: Sequence[str], values: Values) -> Statement:
            return command.read(typed, words, now, values)

        if speaks_of_we(_all_of(typed, words), sitting, now.table):
            raise
        if heard := hear_arguments(read, typed, words, command.draft(now), command.only_the_bid):
            return heard
        raise


def _all_of(typed: Typed, words: Sequence[str]) -> str:
    return " ".join([*words, *typed.meld, *typed.tricks])


def _meant(
    sitting: Sitting,
    second_try: SecondTry,
    now: Standings,
    command: DealCommand,
    typed: Typed,
    words: Sequence[str],
) -> GameChange:
    from scorepad.conversation.meaning import accepted_command
    from scorepad.conversation.we import ask_who_we_are, may_hang_on_we, our_side

    table = command.draft(now).table

    def lines_if_we_are(side: Who) -> list[str]:
        with suppress(ScorepadError):
            return list(_tidied(now, command, typed, words, side)[0])
        return []

    if may_hang_on_we(_all_of(typed, words), sitting, table):
        first, *others = map(lines_if_we_are, table.sides)
        if any(other != first for other in others):
            ask_who_we_are(sitting, table)
    try:
        changes, grade = _tidied(now, command, typed, words, our_side(sitting, table))
    except ScorepadError:
        if second_try.has_unknown_option:
            raise second_try.refusal from None
        raise
    return changes[accepted_command(sitting, list(changes), grade, second_try.refusal)]


def _tidied(
    now: Standings, command: DealCommand, typed: Typed, words: Sequence[str], we: Who
) -> tuple[dict[str, GameChange], "Grade"]:
    """Each command line that may have been meant, with its change; and the grade of the first."""
    from scorepad.notation.writing import written
    from scorepad.speech.commands import Arguments, Tidier
    from scorepad.speech.reasons import Grade

    def read(arguments: Arguments) -> Statement:
        return command.read(*arguments, now, NOTATION)

    meant = Tidier(command.draft(now), read, command.only_the_bid, we).meant(typed, words)
    changes = {command.line(written(*each)): command.as_notation(*each) for each in meant.readings}
    lines = _those_allowed(changes, now)
    is_the_likeliest = lines[0] == next(iter(changes))
    return {line: changes[line] for line in lines}, meant.grade if is_the_likeliest else Grade.LOOSE


def _those_allowed(changes: dict[str, GameChange], now: Standings) -> list[str]:
    """The lines that notation and the rules accept. If there are none, the first one's refusal is raised."""
    allowed = []
    refusals = []
    for line, change in changes.items():
        try:
            Answers().run(change, now)
        except Unanswered:
            allowed.append(line)
        except ScorepadError as refusal:
            refusals.append(refusal)
        else:
            allowed.append(line)
    if not allowed:
        raise refusals[0]
    return allowed
