"""The club's desk: one prompt for the whole night."""

import re
from collections.abc import Callable, Iterable
from itertools import dropwhile
from pathlib import Path

from scorepad.club.desk.new_night import night_for_the_desk
from scorepad.club.desk.tonight import enter_slip, report_changes, undo_night
from scorepad.club.importing.roster import file_named
from scorepad.club.names import Roll
from scorepad.club.notation import Slip, slips_in
from scorepad.club.report import desk_heading
from scorepad.club.saved import nights, quietly
from scorepad.messages import Remark, ScorepadError, nearest, quoted
from scorepad.report.layout import bold, dim
from scorepad.sitting import Commands, Sitting
from scorepad.storage.keeper import Saved
from scorepad.terminal import console
from scorepad.terminal.prompt import Prompt, keep_asking, split_command, until_they_quit
from scorepad.terminal.saving import settle_any_loss

_AROUND_A_FILE = re.compile(r"(?i)((?:scorepad )?(?:club )?(?:import|export)|.* --from) +(?!--)(.+?)( --.*)?")
_HELP = """\
3 700 500          table 3's totals, in the order printed
Ann 700 Bob 500    the same, by any player of each pair
round 1 3 700 500  correct a slip of an earlier round
next               draw the next round
swap Ann Fay       those two changed places; swap 1 4 moves two tables
join Joe           a late arrival
leave Ann          someone goes early
score --clear Ann  take back that table's slip
standings          the tables and the ranking
edit --bye own     the club's own ways: see `help edit`
export night.html  a page to pin up
end                finish the night
back               take back the last change made here
quit               leave the desk; everything is saved
Any other club command works too, such as season or import.
In another window, `scorepad club --watch` is a screen for the room."""


def keep_the_desk(outer: Sitting, commands: Commands, name: str | None) -> None:
    if outer.is_a_prompt:
        raise ScorepadError("you are at a prompt already. Type quit to leave it.")
    sitting = Sitting(outer.asker, commands)
    with until_they_quit():
        first = night_for_the_desk(sitting, name)
        sitting.night = first
        console.say([dim("Every slip is saved. Type help, back or quit at any time.")])

        def next_step() -> Callable[[], None]:
            path = sitting.night or first
            settle_any_loss(sitting.asker, nights, path)
            return _Desk(sitting, commands, path).ask

        keep_asking(sitting.asker, next_step)
    if sitting.night:
        is_over = quietly(nights.load(sitting.night)).is_over
        then = "starts the next night" if is_over else "comes back here"
        console.say([f"Saved. `scorepad club desk` {then}."])


class _Desk(Prompt):
    """One line at the desk. The night is read afresh for each: anyone may have changed it."""

    def __init__(self, sitting: Sitting, commands: Commands, path: Path):
        self.sitting = sitting
        self.commands = commands
        self.path = path
        self.board = quietly(nights.load(path))

    def ask(self) -> None:
        console.say([bold(desk_heading(self.board))])
        line = self.sitting.asker.ask("Slip")
        if line.strip():
            self.take(line)

    def is_plainly_an_answer(self, line: str) -> bool:
        return self._slip_naming_players(line) is not None

    def answer(self, line: str) -> None:
        slip = self._slip_naming_players(line) or next(slips_in(line), None)
        if slip is None:
            guess = nearest(line.split()[0], self.commands.names)
            raise ScorepadError(
                f"{quoted(line)} is neither a slip nor a command.{guess}\n"
                "Type a table's number and its two totals (3 700 500), or help."
            )
        saved = enter_slip(self.sitting, self.path, slip)
        report_changes(self.sitting, saved)
        was_the_last_slip = quietly(saved.after).awaits_the_next and not self.board.awaits_the_next
        question = f"Every slip is in. Go on to round {len(self.board.night.rounds) + 1}?"
        if was_the_last_slip and self.sitting.asker.agrees(question, on_enter=True, also_yes="next"):
            self.sitting.run("next", [])

    def help(self) -> Iterable[str]:
        return [_HELP]

    def take_back(self) -> None:
        """The last change made at this desk; or with none, tonight's last."""
        match self.sitting.done_here:
            case []:
                undo_night(self.sitting, self.path, as_seen=self.board.night)
            case [*_, Saved() as last]:
                undo_night(self.sitting, last.path, as_seen=last.after)
            case _:
                what = self.sitting.done_here.pop()
                raise Remark(f"`back` cannot take back {what}. Type it again for the change before that.")

    def is_a_command(self, line: str) -> bool:
        name, _ = _command_in(line)
        return name in self.commands.names

    def run_command(self, line: str) -> None:
        self.sitting.run(*_command_in(line))

    def _slip_naming_players(self, line: str) -> Slip | None:
        roll = Roll(self.board.night.players)
        return next((slip for slip in slips_in(line) if all(map(roll.knows, slip.names))), None)


def _command_in(line: str) -> tuple[str, list[str]]:
    """The name and the arguments, with or without `scorepad club` before them."""
    match list(dropwhile(lambda word: word.lower() in ("scorepad", "club"), _words_in(line))):
        case [first, name, *_] if first.lower() == "help":
            return name.lower(), ["--help"]
        case [name, *arguments]:
            return name.lower(), arguments
    return "standings", []


def _words_in(line: str) -> list[str]:
    """An apostrophe is O'Brien's, and a file's name runs on to the next option."""
    if found := _AROUND_A_FILE.fullmatch(line.strip()):
        before, file, after = found.groups("")
        return [*split_command(before, quotes='"'), file_named(file), *split_command(after, quotes='"')]
    return split_command(line, quotes='"')
